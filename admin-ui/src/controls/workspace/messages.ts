import { catalogue } from '../../i18n/catalogue.ts';

export const useText = catalogue({
  title: { en: 'Settings', ar: 'الإعدادات' },
  intro: {
    en: 'What applies to this whole workspace, and to the installation.',
    ar: 'ما يسري على مساحة العمل كلها، وعلى المنصة.',
  },
  id: { en: 'Id', ar: 'المعرّف' },
  unclassified: { en: 'A tool with no category', ar: 'الأداة التي بلا فئة' },
  'policy.REFUSE': { en: 'Is refused', ar: 'تُرفض' },
  'policy.WARN': { en: 'Goes ahead, and is counted', ar: 'تمضي وتُحتسب' },
  warnDetail: {
    en: 'For a roll-out only. Such a tool meets the other rails and skips the ladder, so nobody is asked first.',
    ar: 'للإطلاق التدريجي فقط. تخضع الأداة للضوابط الأخرى وتتخطى السلّم، فلا يُستأذن أحد.',
  },
  undo: { en: 'Undo delay', ar: 'مهلة التراجع' },
  undoField: { en: 'Undo delay, in seconds', ar: 'مهلة التراجع بالثواني' },
  undoHint: {
    en: 'How long an approval waits, and can be withdrawn, before it runs.',
    ar: 'المدة التي ينتظرها الاعتماد، ويمكن سحبه خلالها، قبل التنفيذ.',
  },
  seconds: {
    en: '{count, plural, =0 {None} one {# second} other {# seconds}}',
    ar: '{count, plural, =0 {لا مهلة} other {# ثانية}}',
  },
  platform: { en: 'Platform stop', ar: 'إيقاف المنصة' },
  platformDetail: {
    en: 'Pauses every workspace of this installation.',
    ar: 'يوقف كل مساحات العمل في هذه المنصة مؤقتًا.',
  },
  workspaces: { en: 'Workspaces', ar: 'مساحات العمل' },
  workspacesDetail: {
    en: 'Each has its own agents, settings and record. The operator is a new one’s first owner.',
    ar: 'لكل منها وكلاؤها وإعداداتها وسجلها. المشغّل هو أول مالك للمساحة الجديدة.',
  },
  newWorkspace: { en: 'Create a workspace', ar: 'أنشئ مساحة عمل' },
  rotation: { en: 'Encryption key', ar: 'مفتاح التشفير' },
  rotationDetail: {
    en: 'After the server is restarted with a new key, move the stored values to it.',
    ar: 'بعد إعادة تشغيل الخادم بمفتاح جديد، انقل القيم المحفوظة إليه.',
  },
  reencrypt: { en: 'Re-encrypt', ar: 'أعد التشفير' },
  current: { en: 'Every stored value uses the newest key.', ar: 'كل القيم المحفوظة تستخدم أحدث مفتاح.' },
  outdated: {
    en: '{count, plural, one {# value still uses} other {# values still use}} an older key. Keep that key for now.',
    ar: 'قيم ما زالت تستخدم مفتاحًا أقدم: {count, number}. احتفظ بذلك المفتاح حاليًا.',
  },
  moving: {
    en: 'Re-encrypting: {count, number} left. Keep the old key until it has finished.',
    ar: 'جارٍ إعادة التشفير. المتبقي: {count, number}. احتفظ بالمفتاح القديم حتى الانتهاء.',
  },
});
