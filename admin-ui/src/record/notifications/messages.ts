import { catalogue } from '../../i18n/catalogue.ts';

export const useText = catalogue({
  title: { en: 'Notifications', ar: 'الإشعارات' },
  intro: {
    en: 'What you hear of in this workspace, and where. No message carries a way to approve.',
    ar: 'ما تُبلَّغ به في مساحة العمل هذه، وأين. لا تحمل أي رسالة وسيلة للموافقة.',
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
  'said.RECORD_BROKEN': { en: 'The record failed its verification', ar: 'لم يجتز السجل التحقق' },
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
  'kind.RECORD_BROKEN': { en: 'The record fails verification', ar: 'فشل التحقق من السجل' },
  'kind.PAUSED': { en: 'A pause', ar: 'إيقاف مؤقت' },
  'kind.RESUMED': { en: 'A resume', ar: 'استئناف' },
  'channel.IN_APP': { en: 'Here', ar: 'هنا' },
  'channel.PUSH': { en: 'Push', ar: 'الجهاز' },
  'channel.EMAIL': { en: 'Email', ar: 'البريد' },
  'channel.WEBHOOK': { en: 'Webhook', ar: 'الويب هوك' },

  noneTicked: {
    en: 'No event is ticked for this channel, so nothing is sent to it.',
    ar: 'لم يُحدَّد أي حدث لهذه القناة، فلن يُرسل إليها شيء.',
  },

  push: { en: 'Push to your phone or computer', ar: 'إشعارات فورية على هاتفك أو حاسوبك' },
  pushHint: {
    en: 'It arrives while Handrail is closed, and a tap opens the hold. It names the agent and the tool, and nothing that the action contains.',
    ar: 'يصل الإشعار وHandrail مغلق، والنقر عليه يفتح الإجراء المعلّق. يذكر الوكيل والأداة، ولا شيء من محتوى الإجراء.',
  },
  turnOnHere: { en: 'Turn on push on this device', ar: 'فعّل الإشعارات على هذا الجهاز' },
  turnOn: { en: 'Turn on', ar: 'فعّل' },
  deviceName: { en: 'A name for this device', ar: 'اسم لهذا الجهاز' },
  deviceHint: {
    en: 'It hears from all of your workspaces, until you remove it or sign out here.',
    ar: 'تصله إشعارات كل مساحات عملك، حتى تزيله أو تسجّل الخروج منه.',
  },
  myPhone: { en: 'My phone', ar: 'هاتفي' },
  myComputer: { en: 'My computer', ar: 'حاسوبي' },
  thisDevice: { en: 'This device', ar: 'هذا الجهاز' },
  deviceRemoval: {
    en: 'It gets no more pushes, from any of your workspaces.',
    ar: 'لن تصله إشعارات بعد الآن من أي من مساحات عملك.',
  },
  pushBlocked: {
    en: 'The browser has no permission to show notifications. Allow them in its settings for this site, and try again.',
    ar: 'لا يملك المتصفح إذنًا بعرض الإشعارات. اسمح بها في إعداداته لهذا الموقع ثم أعد المحاولة.',
  },
  pushFailed: {
    en: 'The browser could not subscribe to its push service. Check that it is online, that the window is not private, and that its settings allow push.',
    ar: 'تعذّر على المتصفح الاشتراك في خدمة الإشعارات. تأكد من اتصاله، وأن النافذة ليست خاصة، وأن إعداداته تسمح بالإشعارات.',
  },
  pushUnsupported: {
    en: 'This browser offers no push here. On an iPhone or iPad, choose Share, then Add to Home Screen, and open Handrail from there.',
    ar: 'لا يتيح هذا المتصفح الإشعارات هنا. على iPhone أو iPad اختر «مشاركة» ثم «إضافة إلى الشاشة الرئيسية»، وافتح Handrail منها.',
  },
  pushNeedsHttps: {
    en: 'Browsers offer push only over HTTPS. Ask the operator for an https:// address.',
    ar: 'لا تتيح المتصفحات الإشعارات إلا عبر HTTPS. اطلب من المشغّل عنوانًا آمنًا.',
  },
  pushDropped: {
    en: 'Your latest push was not delivered, and you have no device left. Turn push on again.',
    ar: 'لم يُسلَّم آخر إشعار، ولم يبقَ لك جهاز. فعّل الإشعارات مجددًا.',
  },

  shared: { en: 'Shared channel', ar: 'القناة المشتركة' },
  sharedHint: {
    en: 'One Slack channel or webhook for the whole workspace. Owners set it.',
    ar: 'قناة Slack أو ويب هوك واحد لمساحة العمل كلها. يضبطه المالكون.',
  },
  addShared: { en: 'Add a shared channel', ar: 'أضف قناة مشتركة' },
  replaceAddress: { en: 'Replace its address', ar: 'استبدل عنوانها' },
  choose: { en: 'Choose what it is told', ar: 'اختر ما تُبلَّغ به' },
  sharedChoices: { en: 'What the shared channel is told', ar: 'ما تُبلَّغ به القناة المشتركة' },
  events: { en: 'Events', ar: 'الأحداث' },
  allEvents: { en: 'All', ar: 'كلها' },
  headlines: { en: 'Headlines', ar: 'ملخصات الإجراءات' },
  included: { en: 'Included', ar: 'مضمَّنة' },
  leftOut: { en: 'Left out', ar: 'غير مضمَّنة' },
  includeHeadlines: { en: 'Include each hold’s headline', ar: 'ضمّن ملخص كل إجراء معلّق' },
  headlinesHint: {
    en: 'One line, such as the command, the file, the recipient or the amount. Credentials that Handrail recognises are masked. Everyone who reads the channel sees the rest.',
    ar: 'سطر واحد، كالأمر أو الملف أو المستلم أو المبلغ. تُحجب بيانات الاعتماد التي يتعرّف عليها Handrail، ويرى الباقي كل من يقرأ القناة.',
  },
  secret: { en: 'Saved. This is its signing secret', ar: 'حُفظ. هذا سرّ التوقيع' },
  secretHint: {
    en: 'Give it to the receiver, which checks each request with a Standard Webhooks library. It is not shown again.',
    ar: 'أعطه للمستقبِل ليتحقق من كل طلب بمكتبة Standard Webhooks. لن يُعرض مجددًا.',
  },

  emailTo: { en: 'Messages go to {email}.', ar: 'يُرسل إلى {email}.' },
  noEmail: {
    en: 'This Handrail sends no email yet. Its operator turns email on by setting {variables}.',
    ar: 'لا يرسل Handrail هذا بريدًا بعد. يفعّله المشغّل بضبط {variables}.',
  },
  webhook: { en: 'Your own webhook or Slack', ar: 'ويب هوك أو Slack خاص بك' },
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
