import { catalogue } from '../../i18n/catalogue.ts';

export const useText = catalogue({
  title: { en: 'Sign-in', ar: 'تسجيل الدخول' },
  'state.NONE': { en: 'Not signed in', ar: 'لم يُسجَّل الدخول' },
  'state.NEEDED': { en: 'Needs a sign-in', ar: 'يحتاج إلى تسجيل دخول' },
  'state.CONNECTED': { en: 'Signed in', ar: 'تم تسجيل الدخول' },
  'state.LAPSED': { en: 'Sign-in lapsed', ar: 'انتهى تسجيل الدخول' },
  'detail.NONE': {
    en: 'Only for a server that uses OAuth.',
    ar: 'للخوادم التي تستخدم OAuth فقط.',
  },
  'detail.NEEDED': {
    en: 'Press Connect and sign in. Agents will act as that account. If the server takes a key instead, add it as a credential.',
    ar: 'اضغط «اتصل» وسجّل الدخول. سيعمل الوكلاء باسم ذلك الحساب. إن كان الخادم يقبل مفتاحًا بدل ذلك فأضفه إلى بيانات الاعتماد.',
  },
  'detail.CONNECTED': {
    en: 'Agents act as the account that signed in. Handrail renews its tokens, and never shows them.',
    ar: 'يعمل الوكلاء باسم الحساب الذي سجّل الدخول. يجدّد Handrail رموزه ولا يعرضها أبدًا.',
  },
  'detail.LAPSED': {
    en: 'Approved actions wait. They run as soon as you connect again, as the account that you sign in with.',
    ar: 'الإجراءات الموافق عليها تنتظر. ستُنفَّذ فور اتصالك من جديد، باسم الحساب الذي تسجّل الدخول به.',
  },
  connect: { en: 'Connect', ar: 'اتصل' },
  reconnect: { en: 'Connect again', ar: 'اتصل من جديد' },
  disconnect: { en: 'Disconnect', ar: 'اقطع الاتصال' },
  disconnectDetail: {
    en: 'Handrail forgets the tokens, and approved actions wait. To revoke them too, remove Handrail from your account at that service.',
    ar: 'ينسى Handrail الرموز، وتنتظر الإجراءات الموافق عليها. لإبطالها أيضًا أزل Handrail من حسابك في تلك الخدمة.',
  },
  options: { en: 'Client ID and scopes', ar: 'معرّف العميل والنطاقات' },
  optionsDetail: {
    en: 'If the server does not let Handrail register itself, register an OAuth app with it, with this redirect address:',
    ar: 'إن لم يسمح الخادم لـ Handrail بتسجيل نفسه فسجّل لديه تطبيق OAuth بعنوان إعادة التوجيه هذا:',
  },
  clientId: { en: 'Client ID', ar: 'معرّف العميل' },
  clientSecret: { en: 'Client secret', ar: 'سرّ العميل' },
  scope: { en: 'Scopes', ar: 'النطاقات' },
  scopeHint: {
    en: 'Separated by spaces. Leave it empty to ask for what the server suggests.',
    ar: 'تفصل بينها مسافات. اتركه فارغًا لطلب ما يقترحه الخادم.',
  },
  expired: {
    en: 'That sign-in was too old, already used, or begun in another browser. Open the connection and press Connect.',
    ar: 'تسجيل الدخول هذا قديم أو استُخدم من قبل أو بدأ في متصفح آخر. افتح الاتصال واضغط «اتصل».',
  },
});
