import { catalogue } from '../../i18n/catalogue.ts';

export const useText = catalogue({
  agentKeys: { en: 'Keys', ar: 'المفاتيح' },
  agentKeysDetail: {
    en: 'A key asks the gate as this agent. It can never approve or change a setting.',
    ar: 'يسأل المفتاح البوابة باسم هذا الوكيل، ولا يمكنه الاعتماد أو تغيير الإعدادات أبدًا.',
  },
  sharedKeys: { en: 'Service and ladder-read keys', ar: 'مفاتيح الخدمة وقراءة السلّم' },
  sharedKeysDetail: {
    en: 'For a host platform, a queue worker or a gateway. Never give one to an agent.',
    ar: 'لمنصة مضيفة أو عامل طابور أو بوابة ربط. لا تعطِ أيًا منها لوكيل.',
  },
  none: { en: 'No keys yet.', ar: 'لا مفاتيح بعد.' },
  issue: { en: 'Issue a key', ar: 'أصدر مفتاحًا' },
  label: { en: 'What it is for', ar: 'الغرض منه' },
  kind: { en: 'Kind', ar: 'النوع' },
  issued: { en: 'Issued', ar: 'تاريخ الإصدار' },
  'scope.AGENT': { en: 'Agent key', ar: 'مفتاح وكيل' },
  'scope.SERVICE': { en: 'Service key', ar: 'مفتاح خدمة' },
  'scope.LADDER_READ': { en: 'Ladder-read key', ar: 'مفتاح قراءة السلّم' },
  viaOAuth: { en: 'OAuth sign-in', ar: 'دخول عبر OAuth' },
  'may.AGENT': {
    en: 'Asks the gate as this agent, and reads its own holds and ladder.',
    ar: 'يسأل البوابة باسم هذا الوكيل، ويقرأ سلّمه وإجراءاته المعلّقة.',
  },
  'may.SERVICE': {
    en: 'Registers agents, acts for any of them and reads the whole workspace.',
    ar: 'يسجّل الوكلاء ويتصرف باسم أي منهم ويقرأ مساحة العمل كلها.',
  },
  'may.LADDER_READ': {
    en: 'Reads ladders, the pause and safe mode, and nothing else.',
    ar: 'يقرأ السلالم والإيقاف المؤقت والوضع الآمن، ولا شيء سواها.',
  },
  copyNow: { en: 'Copy the key now', ar: 'انسخ المفتاح الآن' },
  shownOnce: {
    en: 'This is the only time that it is shown. If you lose it, revoke it and issue another.',
    ar: 'لن يُعرض مرة أخرى. إن فقدته فأبطله وأصدر غيره.',
  },
  revoke: { en: 'Revoke', ar: 'أبطل' },
  revokeClientDetail: {
    en: 'The client stops working at once, and cannot renew its token. To come back, it needs an owner’s consent again.',
    ar: 'يتوقف العميل عن العمل فورًا ولا يمكنه تجديد رمزه. ولكي يعود يحتاج إلى موافقة مالك من جديد.',
  },
  revokeDetail: {
    en: 'The key stops working at once, and its open sockets close. This cannot be undone.',
    ar: 'يتوقف المفتاح عن العمل فورًا وتُغلق اتصالاته المفتوحة. لا يمكن التراجع عن ذلك.',
  },
});
