import { catalogue } from '../../i18n/catalogue.ts';

export const useText = catalogue({
  account: { en: 'Your account', ar: 'حسابك' },
  accountIntro: { en: 'One account serves all of your workspaces.', ar: 'حساب واحد لكل مساحات عملك.' },
  profile: { en: 'Profile', ar: 'الملف الشخصي' },
  name: { en: 'Name', ar: 'الاسم' },
  workspaces: { en: 'Workspaces', ar: 'مساحات العمل' },
  changeHint: {
    en: 'Changing it signs you out everywhere else.',
    ar: 'تغييرها يسجّل خروجك من كل مكان آخر.',
  },
  currentPassword: { en: 'Current password', ar: 'كلمة المرور الحالية' },
  newPassword: { en: 'New password', ar: 'كلمة المرور الجديدة' },
  change: { en: 'Change the password', ar: 'غيّر كلمة المرور' },
  changed: { en: 'Your password is changed.', ar: 'تم تغيير كلمة مرورك.' },
  noPassword: {
    en: 'You use single sign-on, and have no password here. If you need one, ask the operator for a recovery link.',
    ar: 'تستخدم الدخول الموحّد وليست لك كلمة مرور هنا. إن احتجت إليها فاطلب رابط استرداد من المشغّل.',
  },
  invitation: { en: 'Your invitation', ar: 'دعوتك' },
  invitationGone: {
    en: 'This invitation has been used, revoked or has expired, or its link is incomplete. Ask an owner for a new one.',
    ar: 'استُخدمت هذه الدعوة أو أُلغيت أو انتهت، أو أن رابطها ناقص. اطلب دعوة جديدة من أحد المالكين.',
  },
  workspace: { en: 'Workspace', ar: 'مساحة العمل' },
  role: { en: 'Role', ar: 'الدور' },
  join: { en: 'Join the workspace', ar: 'انضم إلى مساحة العمل' },
  hasAccount: {
    en: 'This address already has an account. If you did not make it, or somebody else chose its password, do not sign in with that password: use single sign-on, or ask the operator for a recovery link.',
    ar: 'لهذا العنوان حساب من قبل. إن لم تنشئه أنت أو اختار غيرك كلمة مروره فلا تدخل بها: استخدم الدخول الموحّد أو اطلب رابط استرداد من المشغّل.',
  },
  recover: { en: 'Set a new password', ar: 'عيّن كلمة مرور جديدة' },
  recoverIntro: {
    en: 'This signs the account out everywhere, and removes its notification webhooks.',
    ar: 'يسجّل هذا خروج الحساب من كل مكان ويزيل عناوين webhook الخاصة بإشعاراته.',
  },
  recoverSubmit: { en: 'Set it and sign in', ar: 'عيّنها وسجّل الدخول' },
  recoveryGone: {
    en: 'This recovery link has been used, replaced or has expired, or it is incomplete. Ask the operator for a new one.',
    ar: 'استُخدم رابط الاسترداد هذا أو استُبدل أو انتهى، أو أنه ناقص. اطلب رابطًا جديدًا من المشغّل.',
  },
  failed: { en: 'You are not signed in', ar: 'لم يتم تسجيل دخولك' },
  notInvited: {
    en: 'No invitation or account here has an address that your provider has verified for you. Ask an owner to invite the address that you use there.',
    ar: 'لا دعوة ولا حساب هنا بعنوان وثّقه لك مزوّد الدخول. اطلب من مالك أن يدعو العنوان الذي تستخدمه هناك.',
  },
  notVerified: {
    en: 'Your provider says that your email address is not verified. Verify it there, or tell the operator: some providers say this of everyone until they are set up.',
    ar: 'يقول مزوّد الدخول إن بريدك الإلكتروني غير موثّق. وثّقه هناك أو أبلغ المشغّل: بعض المزوّدين يقولون ذلك عن الجميع إلى أن يُضبط إعدادهم.',
  },
  verificationMissing: {
    en: 'Your provider did not say whether your email address is verified. Ask the operator to have it send email_verified, or xms_edov in Entra ID.',
    ar: 'لم يذكر مزوّد الدخول هل بريدك الإلكتروني موثّق. اطلب من المشغّل ضبطه ليرسل email_verified، أو xms_edov في Entra ID.',
  },
  noAddress: {
    en: 'Your provider sent no email address for you. Ask the operator to check that your account there has one, and that Handrail may read it.',
    ar: 'لم يرسل مزوّد الدخول بريدًا إلكترونيًا لك. اطلب من المشغّل التحقق من أن لحسابك هناك بريدًا وأن قراءته مسموحة لـ Handrail.',
  },
  userinfoFailed: {
    en: 'Handrail could not read your details from your provider. Try again, and tell the operator if it keeps happening.',
    ar: 'تعذّر على Handrail قراءة بياناتك من مزوّد الدخول. أعد المحاولة، وأبلغ المشغّل إن تكرر ذلك.',
  },
  providerDenied: {
    en: 'The sign-in was cancelled or refused at your provider. If you did not cancel it, ask to be given access to Handrail there.',
    ar: 'أُلغي الدخول أو رُفض لدى مزوّد الدخول. إن لم تلغه أنت فاطلب منحك الوصول إلى Handrail هناك.',
  },
  exchangeFailed: {
    en: 'Your provider did not confirm the sign-in to Handrail. Try again. If it keeps happening, ask the operator to check the log and the client secret.',
    ar: 'لم يؤكد مزوّد الدخول العملية لـ Handrail. أعد المحاولة، وإن تكرر ذلك فاطلب من المشغّل مراجعة السجل وسرّ العميل.',
  },
  tokenRefused: {
    en: 'Handrail could not verify what your provider sent. Ask the operator to check the issuer and the provider’s signing key.',
    ar: 'تعذّر على Handrail التحقق مما أرسله مزوّد الدخول. اطلب من المشغّل مراجعة جهة الإصدار ومفتاح التوقيع لدى المزوّد.',
  },
  staleAttempt: {
    en: 'This sign-in took too long, was already used, or began in another browser or at another address. Start it again.',
    ar: 'استغرقت محاولة الدخول هذه وقتًا طويلًا، أو استُخدمت من قبل، أو بدأت في متصفح آخر أو على عنوان آخر. ابدأها من جديد.',
  },
  unfinished: {
    en: 'Single sign-on did not finish. Try again, and tell the operator if it keeps happening.',
    ar: 'لم يكتمل الدخول الموحّد. أعد المحاولة، وأبلغ المشغّل إن تكرر ذلك.',
  },
  toSignIn: { en: 'Go to sign-in', ar: 'اذهب إلى تسجيل الدخول' },
});
