import { catalogue } from '../../i18n/catalogue.ts';

export const useText = catalogue({
  title: { en: 'Notifications', ar: 'الإشعارات' },
  intro: {
    en: 'Yours alone, for this workspace. A notification never carries a payload or a way to approve.',
    ar: 'لك وحدك في مساحة العمل هذه. لا يحمل الإشعار محتوى الإجراء ولا وسيلة للموافقة عليه.',
  },
  recent: { en: 'Recent', ar: 'الأحدث' },
  markAll: { en: 'Mark all read', ar: 'علّم الكل مقروءًا' },
  unread: { en: 'Unread:', ar: 'غير مقروء:' },
  none: { en: 'Nothing yet', ar: 'لا شيء بعد' },
  noneDetail: {
    en: 'What you have chosen to hear of appears here as it happens.',
    ar: 'يظهر هنا ما اخترت متابعته فور حدوثه.',
  },
  latest: { en: 'Latest:', ar: 'آخرها:' },
  'said.HELD': {
    en: '{count, plural, one {An action was} other {# actions were}} held for a decision',
    ar: '{count, plural, one {عُلّق إجراء بانتظار قرار} other {إجراءات عُلّقت بانتظار قرار: #}}',
  },
  'said.REMINDER': {
    en: '{count, plural, one {A held action still waits for a decision} other {# reminders of held actions that still wait}}',
    ar: '{count, plural, one {إجراء معلّق ما زال ينتظر قرارًا} other {تذكيرات بإجراءات ما زالت تنتظر: #}}',
  },
  'said.EXPIRING': {
    en: '{count, plural, one {A held action} other {# held actions}} will expire within 7 days',
    ar: '{count, plural, one {إجراء معلّق ينتهي خلال 7 أيام} other {إجراءات معلّقة تنتهي خلال 7 أيام: #}}',
  },
  'said.FAILED': {
    en: '{count, plural, one {An approved action} other {# approved actions}} failed',
    ar: '{count, plural, one {فشل إجراء معتمَد} other {إجراءات معتمَدة فشلت: #}}',
  },
  'said.UNKNOWN': {
    en: '{count, plural, one {An action} other {# actions}} may or may not have run',
    ar: '{count, plural, one {إجراء لا يُعرف هل نُفّذ} other {إجراءات لا يُعرف هل نُفّذت: #}}',
  },
  'said.ESCALATION': {
    en: '{count, plural, one {A question needs} other {# questions need}} a person',
    ar: '{count, plural, one {سؤال يحتاج إلى شخص} other {أسئلة تحتاج إلى شخص: #}}',
  },
  'said.CAP_REACHED': {
    en: 'A cap refused {count, plural, one {an action} other {# actions}}',
    ar: '{count, plural, one {رُفض إجراء لبلوغ حدّ} other {إجراءات رُفضت لبلوغ حدّ: #}}',
  },
  'said.WIDENING_ATTEMPT': {
    en: '{count, plural, one {A request claimed a permission that it does} other {# requests claimed a permission that they do}} not have',
    ar: '{count, plural, one {طلب ادّعى إذنًا لا يملكه} other {طلبات ادّعت إذنًا لا تملكه: #}}',
  },
  'said.PAUSED': { en: 'Paused: {scope}', ar: 'أُوقف مؤقتًا: {scope}' },
  'said.RESUMED': { en: 'Resumed: {scope}', ar: 'استُؤنف: {scope}' },

  preferences: { en: 'What you are told', ar: 'ما تُبلَّغ به' },
  preferencesHint: {
    en: 'Changes are saved as you make them. Events that come close together share one message.',
    ar: 'تُحفظ التغييرات فور إجرائها. الأحداث المتقاربة تُجمع في رسالة واحدة.',
  },
  event: { en: 'Event', ar: 'الحدث' },
  'kind.HELD': { en: 'An action is held', ar: 'تعليق إجراء' },
  'kind.REMINDER': { en: 'A hold goes unanswered', ar: 'بقاء إجراء معلّق دون رد' },
  'kind.EXPIRING': { en: 'A hold nears expiry', ar: 'اقتراب انتهاء إجراء معلّق' },
  'kind.FAILED': { en: 'An action fails', ar: 'فشل إجراء' },
  'kind.UNKNOWN': { en: 'An outcome is unknown', ar: 'نتيجة مجهولة' },
  'kind.ESCALATION': { en: 'An escalation', ar: 'تصعيد' },
  'kind.CAP_REACHED': { en: 'A cap is reached', ar: 'بلوغ حدّ' },
  'kind.WIDENING_ATTEMPT': { en: 'A claim of more permission', ar: 'ادّعاء إذن أوسع' },
  'kind.PAUSED': { en: 'A pause', ar: 'إيقاف مؤقت' },
  'kind.RESUMED': { en: 'A resume', ar: 'استئناف' },
  'channel.IN_APP': { en: 'Here', ar: 'هنا' },
  'channel.EMAIL': { en: 'Email', ar: 'البريد' },
  'channel.WEBHOOK': { en: 'Webhook', ar: 'الويب هوك' },

  emailTo: { en: 'Messages go to {email}.', ar: 'يُرسل إلى {email}.' },
  noEmail: {
    en: 'This Handrail sends no email yet. Its operator turns email on by setting {variables}.',
    ar: 'لا يرسل Handrail هذا بريدًا بعد. يفعّله المشغّل بضبط {variables}.',
  },
  webhook: { en: 'Webhook or Slack', ar: 'ويب هوك أو Slack' },
  noWebhook: {
    en: 'Add an address to be told in Slack, or in a system of your own.',
    ar: 'أضف عنوانًا لتصلك الإشعارات في Slack أو في نظام خاص بك.',
  },
  address: { en: 'Address', ar: 'العنوان' },
  addressHint: {
    en: 'It is stored encrypted, and never shown again.',
    ar: 'يُخزَّن مشفّرًا ولا يُعرض مجددًا.',
  },
  format: { en: 'Format', ar: 'الصيغة' },
  'format.SLACK': { en: 'A Slack message', ar: 'رسالة Slack' },
  'format.JSON': { en: 'JSON', ar: 'بيانات JSON' },
  savedAt: { en: 'Saved', ar: 'حُفظ' },
  add: { en: 'Add a webhook', ar: 'أضف ويب هوك' },
  replace: { en: 'Replace', ar: 'استبدل' },
  save: { en: 'Save', ar: 'احفظ' },
  remove: { en: 'Remove', ar: 'أزل' },
  removal: {
    en: 'Nothing more is sent to it, and its address is erased.',
    ar: 'لن يُرسل إليه شيء بعد الآن، ويُمحى عنوانه.',
  },
  test: { en: 'Send a test', ar: 'أرسل رسالة تجريبية' },
  testSent: { en: 'The test message was accepted.', ar: 'قُبلت الرسالة التجريبية.' },
  lastFailed: { en: 'The latest message was not delivered', ar: 'لم تُسلَّم آخر رسالة' },
});
