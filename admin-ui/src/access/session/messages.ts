import { catalogue } from '../../i18n/catalogue.ts';

export const useText = catalogue({
  tagline: { en: 'Agents ask first. People decide.', ar: 'الوكلاء يستأذنون أولًا، والناس يقررون.' },
  signIn: { en: 'Sign in', ar: 'تسجيل الدخول' },
  signOut: { en: 'Sign out', ar: 'تسجيل الخروج' },
  email: { en: 'Email', ar: 'البريد الإلكتروني' },
  password: { en: 'Password', ar: 'كلمة المرور' },
  continueWith: { en: 'Continue with {provider}', ar: 'تابع عبر {provider}' },
  orPassword: { en: 'or with a password', ar: 'أو بكلمة مرور' },
  forgotten: {
    en: 'Forgot your password? Ask whoever runs this Handrail for a recovery link.',
    ar: 'نسيت كلمة المرور؟ اطلب رابط استرداد ممن يشغّل Handrail هذا.',
  },
  wrongPassword: {
    en: 'That email and password do not match an account.',
    ar: 'البريد الإلكتروني وكلمة المرور لا يطابقان أي حساب.',
  },
  tooManyTries: {
    en: 'Too many attempts. Wait a minute and try again.',
    ar: 'محاولات كثيرة. انتظر دقيقة ثم أعد المحاولة.',
  },
  setupNeeded: {
    en: 'Nobody has set up this Handrail yet. Open the set-up link that the server printed when it started.',
    ar: 'لم يُعدّ أحد Handrail هذا بعد. افتح رابط الإعداد الذي طبعه الخادم عند بدء تشغيله.',
  },
  setup: { en: 'Set up Handrail', ar: 'إعداد Handrail' },
  setupIntro: {
    en: 'You will own the first workspace and operate this installation.',
    ar: 'ستملك أول مساحة عمل وتتولى تشغيل هذا التثبيت.',
  },
  setupDone: {
    en: 'Handrail is already set up, so this link no longer works.',
    ar: 'تم إعداد Handrail من قبل، فلم يعد هذا الرابط صالحًا.',
  },
  name: { en: 'Your name', ar: 'اسمك' },
  passwordHint: { en: 'At least {count, number} characters.', ar: '{count, number} أحرف على الأقل.' },
  workspaceName: { en: 'Workspace name', ar: 'اسم مساحة العمل' },
  create: { en: 'Create the workspace', ar: 'أنشئ مساحة العمل' },
  noWorkspace: { en: 'No workspace yet', ar: 'لا مساحة عمل بعد' },
  noWorkspaceDetail: {
    en: '{email} belongs to no workspace. Ask an owner to invite you.',
    ar: 'لا ينتمي {email} إلى أي مساحة عمل. اطلب من مالك أن يدعوك.',
  },
  notYours: { en: 'You are not in that workspace', ar: 'لست عضوًا في مساحة العمل هذه' },
  notYoursDetail: {
    en: 'Ask one of its owners to invite you, or sign in with another account.',
    ar: 'اطلب من أحد مالكيها أن يدعوك، أو سجّل الدخول بحساب آخر.',
  },
  openMine: { en: 'Open my workspace', ar: 'افتح مساحة عملي' },
  unavailable: { en: 'Handrail is not available', ar: 'Handrail غير متاح' },
  retry: { en: 'Try again', ar: 'أعد المحاولة' },
  'needs.APPROVER': { en: 'Only an approver or an owner can do this.', ar: 'لا يفعل هذا إلا معتمِد أو مالك.' },
  'needs.OWNER': { en: 'Only an owner can do this.', ar: 'لا يفعل هذا إلا مالك.' },
  'needs.OPERATOR': {
    en: 'Only the operator of this installation can do this.',
    ar: 'لا يفعل هذا إلا مشغّل هذا التثبيت.',
  },
});
