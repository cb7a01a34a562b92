import { catalogue } from '../../i18n/catalogue.ts';

export const useText = catalogue({
  addTitle: { en: 'Add a REST API', ar: 'أضف واجهة REST' },
  editTitle: { en: 'Edit a REST API', ar: 'عدّل واجهة REST' },
  intro: {
    en: 'Agents get exactly the routes that you tick, each as a tool behind the gate.',
    ar: 'يحصل الوكلاء على المسارات التي تحدّدها فقط، كلٌّ منها أداة خلف البوابة.',
  },
  back: { en: 'Tools and connections', ar: 'الأدوات والاتصالات' },
  backToConnection: { en: 'Back to the connection', ar: 'العودة إلى الاتصال' },
  notFound: { en: 'This workspace has no such connection', ar: 'لا يوجد هذا الاتصال في مساحة العمل' },
  documentTitle: { en: 'Document', ar: 'المستند' },
  document: { en: 'OpenAPI document', ar: 'مستند OpenAPI' },
  documentHint: {
    en: 'Paste version 3.0 or 3.1, as JSON or YAML. References to other files are not followed.',
    ar: 'الصق الإصدار 3.0 أو 3.1 بصيغة JSON أو YAML. لا تُتبع الإحالات إلى ملفات أخرى.',
  },
  documentKept: {
    en: 'Leave it empty to keep the stored one.',
    ar: 'اتركه فارغًا للإبقاء على المستند المحفوظ.',
  },
  whitelist: { en: 'Whitelist (optional)', ar: 'قائمة السماح (اختيارية)' },
  whitelistHint: { en: 'Paste one to replace the ticks.', ar: 'الصق قائمة لتحلّ محل التحديدات.' },
  read: { en: 'Read the routes', ar: 'اقرأ المسارات' },
  routes: { en: 'Routes', ar: 'المسارات' },
  ticked: {
    en: '{count, number} of {total, number} ticked.',
    ar: 'المحدَّد: {count, number} من {total, number}.',
  },
  filter: { en: 'Find a route', ar: 'ابحث عن مسار' },
  noMatch: { en: 'No route matches.', ar: 'لا مسار مطابق.' },
  more: { en: 'Show more ({count, number} left)', ar: 'اعرض المزيد (المتبقي {count, number})' },
  remarks: { en: 'Found in the whitelist when it was read', ar: 'ما وُجد في قائمة السماح عند قراءتها' },
  'decision.HUMAN_ONLY': { en: 'For people only', ar: 'للبشر فقط' },
  'decision.NOT_EXPOSED': { en: 'Kept from agents', ar: 'محجوب عن الوكلاء' },
  'decision.SECRET': { en: 'Carries a secret', ar: 'يحمل سرًّا' },
  'decision.UNSUPPORTED': { en: 'Not supported', ar: 'غير مدعوم' },
  choose: { en: 'Choose one', ar: 'اختر فئة' },
  overridden: {
    en: 'An owner classified this tool as “{category}”, which is on {rung}. That comes before the whitelist.',
    ar: 'صنّف مالك هذه الأداة ضمن «{category}» ودرجتها {rung}. وهذا يسبق قائمة السماح.',
  },
  reclassify: { en: 'Change the category', ar: 'غيّر الفئة' },
  fallback: { en: 'Category if that classification is removed', ar: 'الفئة إن أُزيل ذلك التصنيف' },
  toolName: { en: 'Tool name', ar: 'اسم الأداة' },
  optional: {
    en: 'Optional arguments that agents may send',
    ar: 'المعاملات الاختيارية التي يجوز للوكلاء إرسالها',
  },
  only: { en: '{name} may only be:', ar: 'القيم المسموحة لـ {name}:' },
  withheld: { en: 'Always left out, as the document asks:', ar: 'يُستبعد دائمًا كما يطلب المستند:' },
  service: { en: 'Service', ar: 'الخدمة' },
  serviceAdd: {
    en: 'Agents can call the tools as soon as you save.',
    ar: 'يستطيع الوكلاء استدعاء الأدوات فور الحفظ.',
  },
  serviceEdit: {
    en: 'After you save, new and changed tools wait until you review and accept them.',
    ar: 'بعد الحفظ تنتظر الأدوات الجديدة والمتغيّرة حتى تراجعها وتقبلها.',
  },
  nameHint: { en: 'Each tool’s name starts with it.', ar: 'يبدأ به اسم كل أداة.' },
  baseUrl: { en: 'Base URL', ar: 'العنوان الأساسي' },
  baseUrlHint: { en: 'Check it: the credential is sent there.', ar: 'تحقّق منه: تُرسل إليه بيانات الاعتماد.' },
  baseUrlEdit: {
    en: 'A new address clears the credentials and discards open held actions.',
    ar: 'العنوان الجديد يمسح بيانات الاعتماد ويُهمل الإجراءات المعلّقة المفتوحة.',
  },
  header: { en: 'Credential header', ar: 'ترويسة بيانات الاعتماد' },
  secret: { en: 'Its value', ar: 'قيمتها' },
  secretHint: {
    en: 'In full, with “Bearer” if it needs that. It can never be read back.',
    ar: 'كاملة، مع Bearer إن لزمت. لا يمكن قراءتها لاحقًا.',
  },
  idempotent: {
    en: 'The service ignores a repeated Idempotency-Key, so an unknown outcome may be retried',
    ar: 'تتجاهل الخدمة تكرار Idempotency-Key، فيجوز إعادة المحاولة إن كانت النتيجة مجهولة',
  },
  readFirst: {
    en: 'The pasted text has changed. Read the routes again.',
    ar: 'تغيّر النص الملصق. اقرأ المسارات من جديد.',
  },
  tickFirst: { en: 'Tick at least one route.', ar: 'حدّد مسارًا واحدًا على الأقل.' },
  chooseFirst: {
    en: '{count, plural, one {# ticked route needs} other {# ticked routes need}} a category.',
    ar: 'مسارات محدَّدة تنقصها فئة: {count, number}.',
  },
  showWhitelist: { en: 'Show the whitelist as a file', ar: 'اعرض قائمة السماح ملفًا' },
  expose: {
    en: 'Save {count, plural, one {# tool} other {# tools}}',
    ar: 'احفظ الأدوات ({count, number})',
  },
});
