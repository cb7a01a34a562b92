import { catalogue } from '../../i18n/catalogue.ts';

export const useText = catalogue({
  title: { en: 'Tools and connections', ar: 'الأدوات والاتصالات' },
  intro: {
    en: 'A tool’s name gives its category, and its arguments can only tighten. Through a connection Handrail performs it, and the agent never holds the credential.',
    ar: 'اسم الأداة يحدد فئتها، ومعاملاتها لا تملك إلا التضييق. عبر الاتصال ينفّذها Handrail، فلا يحمل الوكيل بيانات الاعتماد أبدًا.',
  },
  classifications: { en: 'Classifications', ar: 'التصنيفات' },
  classificationsDetail: {
    en: 'These come before any manifest. An exact name beats a glob.',
    ar: 'تسبق هذه أي بيان. الاسم المطابق يغلب النمط.',
  },
  none: { en: 'No tool has been classified by an owner yet.', ar: 'لم يصنّف أي مالك أداة بعد.' },
  classify: { en: 'Classify a tool', ar: 'صنّف أداة' },
  classifyThis: { en: 'Classify', ar: 'صنّف' },
  patternHint: {
    en: 'Its exact name, or a glob such as github__list_*',
    ar: 'اسمها بالضبط، أو نمط مثل github__list_*',
  },
  choose: { en: 'Choose a category', ar: 'اختر فئة' },
  performer: { en: 'Performed by', ar: 'المنفّذ' },
  ownProcess: { en: 'The agent’s own process', ar: 'عملية الوكيل نفسه' },
  eachPerformer: { en: 'Depends on the tool', ar: 'بحسب الأداة' },
  cost: { en: 'Least cost of a call, in credits', ar: 'أدنى تكلفة للاستدعاء، بالرصيد' },
  rungNow: {
    en: '{covers}. This workspace has it on {rung}.',
    ar: '{covers}. درجتها في مساحة العمل: {rung}.',
  },
  removeDetail: {
    en: 'A glob or a manifest applies to it instead. If none does, the tool has no category.',
    ar: 'يسري عليها نمط أو بيان بدلًا من ذلك. إن لم يوجد بقيت الأداة بلا فئة.',
  },
  unclassified: {
    en: 'Agents asked for {tool}, which has no category.',
    ar: 'طلب الوكلاء {tool}، وهي بلا فئة.',
  },
  typeName: {
    en: 'This raises a tool’s rung, or stops an argument from being read. Type “{name}” to confirm',
    ar: 'هذا يرفع درجة أداة أو يوقف قراءة أحد معاملاتها. اكتب «{name}» للتأكيد',
  },
  replaces: {
    en: 'This tool is already in “{category}”. Saving replaces its category, connection and cost.',
    ar: 'هذه الأداة مصنّفة ضمن «{category}». الحفظ يستبدل فئتها واتصالها وتكلفتها.',
  },
  roles: { en: 'Read its arguments', ar: 'اقرأ معاملاتها' },
  rolesDetail: {
    en: 'Say which argument holds what, such as {example}. Arguments can only tighten: a push or a secret adds its own category.',
    ar: 'حدّد ما يحمله كل معامل، مثل {example}. المعاملات لا تملك إلا التضييق: الدفع إلى مستودع أو لمس سرّ يضيف فئته.',
  },
  'role.shell': { en: 'Shell command', ar: 'أمر الصدفة' },
  'role.powershell': { en: 'PowerShell script', ar: 'أمر PowerShell' },
  'role.patch': { en: 'Patch', ar: 'الرقعة' },
  'role.search': { en: 'Pattern it searches for', ar: 'النمط الذي تبحث عنه' },
  'role.workdir': { en: 'Folder it runs in', ar: 'مجلد التنفيذ' },
  'role.reads': { en: 'Paths it reads', ar: 'مسارات تقرؤها' },
  'role.writes': { en: 'Paths it writes', ar: 'مسارات تكتبها' },
  'role.moves': { en: 'Paths it moves away', ar: 'مسارات تنقلها' },
});
