import { catalogue } from '../../i18n/catalogue.ts';

export const useText = catalogue({
  title: { en: 'Rules and caps', ar: 'القواعد والحدود' },
  intro: {
    en: 'Limits that hold whatever the ladder says. Each can only tighten.',
    ar: 'قيود تسري مهما قال السلّم، ولا يمكن لأي منها إلا أن يضيّق.',
  },
  problems: {
    en: '{count, plural, one {# saved value does} other {# saved values do}} not work as written',
    ar: 'قيم محفوظة لا تعمل كما كُتبت: {count, number}',
  },
  'place.GRANTS': { en: 'Grants', ar: 'الأذونات' },
  'place.RULE': { en: 'Rule', ar: 'القاعدة' },
  'place.CLASSIFICATION': { en: 'Classification', ar: 'التصنيف' },
  'place.MANIFEST': { en: 'Manifest', ar: 'البيان' },
  rules: { en: 'Rules', ar: 'القواعد' },
  rulesDetail: {
    en: 'Each checks what an agent sends. If a rule names fields and a call has none of them, the call is refused.',
    ar: 'تفحص كل قاعدة ما يرسله الوكيل. إن سمّت القاعدة حقولًا وخلا الاستدعاء منها كلها رُفض.',
  },
  noRules: {
    en: 'No rules yet. Add one to protect a branch, limit recipients or bound an amount.',
    ar: 'لا قواعد بعد. أضف قاعدة لحماية فرع أو تقييد المستلمين أو تحديد مبلغ.',
  },
  addRule: { en: 'Add a rule', ar: 'أضف قاعدة' },
  editRule: { en: 'Edit the rule', ar: 'عدّل القاعدة' },
  removeRule: {
    en: 'Actions that this rule stops will meet only the other rails.',
    ar: 'الإجراءات التي توقفها هذه القاعدة ستخضع للضوابط الأخرى فقط.',
  },
  nameHint: {
    en: 'The agent sees it when the rule stops something.',
    ar: 'يراه الوكيل حين توقف القاعدة إجراءً.',
  },
  check: { en: 'Checks', ar: 'الفحص' },
  'kind.RECIPIENT_DOMAINS': { en: 'Only these recipient domains', ar: 'نطاقات المستلمين هذه فقط' },
  'kind.PROTECTED_BRANCHES': { en: 'Protected branches', ar: 'الفروع المحمية' },
  'kind.PROTECTED_PATHS': { en: 'Protected paths', ar: 'المسارات المحمية' },
  'kind.PROTECTED_COMMANDS': { en: 'Protected commands', ar: 'الأوامر المحمية' },
  'kind.MAX_AMOUNT': { en: 'Largest amount', ar: 'أكبر مبلغ' },
  valuesHint: {
    en: 'Press Enter after each; * matches anything. For example: {example}',
    ar: 'اضغط Enter بعد كل واحد، والرمز * يطابق أي شيء. مثال: {example}',
  },
  field: { en: 'Payload field', ar: 'حقل الحمولة' },
  fieldHint: {
    en: 'A key or a dotted path, such as {example}. Put commas between several.',
    ar: 'اسم أو مسار منقّط، مثل {example}. افصل بين عدة حقول بفواصل.',
  },
  optionalFieldHint: {
    en: 'Leave it empty to cover every one that Handrail finds. Or give fields such as {example}, with commas between.',
    ar: 'اتركه فارغًا ليشمل كل ما يجده Handrail. أو اذكر حقولًا مثل {example} وبينها فواصل.',
  },
  valuesWithExceptionsHint: {
    en: 'Press Enter after each; * matches anything, and a leading ! makes an exception. For example: {example}',
    ar: 'اضغط Enter بعد كل واحد. الرمز * يطابق أي شيء، والرمز ! في البداية يصنع استثناءً. مثال: {example}',
  },
  wherever: { en: 'wherever they are found', ar: 'أينما وُجدت' },
  gapTitle: {
    en: '{count, plural, one {# tool is} other {# tools are}} not known to send this field, and every call without it is refused',
    ar: 'أدوات لا يُعرف أنها ترسل هذا الحقل، وكل استدعاء يخلو منه يُرفض: {count, number}',
  },
  gapAdvice: {
    en: 'Narrow the rule’s tools, or add the fields that these use.',
    ar: 'ضيّق أدوات القاعدة، أو أضف الحقول التي تستخدمها هذه الأدوات.',
  },
  gapAdviceOptional: {
    en: 'Leave the field empty, or narrow the rule’s tools.',
    ar: 'اترك الحقل فارغًا، أو ضيّق أدوات القاعدة.',
  },
  trySample: { en: 'Try a sample before saving', ar: 'جرّب مثالًا قبل الحفظ' },
  draftName: { en: 'This rule', ar: 'هذه القاعدة' },
  tools: { en: 'Tools', ar: 'الأدوات' },
  toolsHint: { en: 'Names or globs. * is every tool.', ar: 'أسماء أو أنماط. الرمز * يعني كل الأدوات.' },
  appliesTo: { en: 'Applies to', ar: 'يسري على' },
  effect: { en: 'On a breach', ar: 'عند المخالفة' },
  'effect.REFUSE': { en: 'Refuse', ar: 'الرفض' },
  'effect.HOLD': { en: 'Hold for a person', ar: 'التعليق لقرار شخص' },
  caps: { en: 'Caps', ar: 'الحدود' },
  capsDetail: {
    en: 'Hard stops on credits or calls. Days and months are in UTC.',
    ar: 'حدود صارمة على الرصيد أو الاستدعاءات. الأيام والأشهر بالتوقيت العالمي.',
  },
  agentCapsDetail: {
    en: 'This agent’s caps, and the workspace’s, which it shares with the others.',
    ar: 'حدود هذا الوكيل، وحدود مساحة العمل التي يشترك فيها مع غيره.',
  },
  noCaps: { en: 'No caps yet, so nothing limits spending.', ar: 'لا حدود بعد، فلا شيء يقيّد الإنفاق.' },
  addCap: { en: 'Add a cap', ar: 'أضف حدًا' },
  editCap: { en: 'Change the limit', ar: 'غيّر الحد' },
  removeCap: {
    en: 'Actions will no longer be counted against this limit, or stopped by it.',
    ar: 'لن تُحتسب الإجراءات على هذا الحد ولن يوقفها.',
  },
  cap: { en: 'Cap', ar: 'الحد' },
  'cap.CREDITS.DAY': {
    en: '{limit, plural, one {# credit} other {# credits}} a day',
    ar: 'الرصيد اليومي: {limit, number}',
  },
  'cap.CREDITS.MONTH': {
    en: '{limit, plural, one {# credit} other {# credits}} a month',
    ar: 'الرصيد الشهري: {limit, number}',
  },
  'cap.CALLS.DAY': {
    en: '{limit, plural, one {# call} other {# calls}} a day',
    ar: 'الاستدعاءات اليومية: {limit, number}',
  },
  'cap.CALLS.MONTH': {
    en: '{limit, plural, one {# call} other {# calls}} a month',
    ar: 'الاستدعاءات الشهرية: {limit, number}',
  },
  wholeWorkspace: { en: 'The whole workspace', ar: 'مساحة العمل كلها' },
  unit: { en: 'Counts', ar: 'يحتسب' },
  'unit.CREDITS': { en: 'Credits', ar: 'الرصيد' },
  'unit.CALLS': { en: 'Calls', ar: 'الاستدعاءات' },
  period: { en: 'Starts again', ar: 'يبدأ من جديد' },
  'period.DAY': { en: 'Every day', ar: 'كل يوم' },
  'period.MONTH': { en: 'Every month', ar: 'كل شهر' },
  limit: { en: 'Limit', ar: 'الحد الأقصى' },
  limitHint: {
    en: 'What this period has already used counts towards it.',
    ar: 'يُحتسب عليه ما استُهلك في هذه الفترة.',
  },
  replacesCap: {
    en: 'This cap exists, with a limit of {limit, number}. Saving changes it.',
    ar: 'هذا الحد موجود وقيمته {limit, number}. الحفظ يغيّره.',
  },
  used: { en: 'Used', ar: 'المستهلك' },
  usedOf: { en: '{used, number} of {limit, number}', ar: '{used, number} من {limit, number}' },
  reached: { en: 'Reached', ar: 'بلغ الحد' },
  grants: { en: 'Grants', ar: 'الأذونات' },
  grantsDetail: {
    en: 'The tools that any agent may ask for. Deny wins over allow.',
    ar: 'الأدوات التي يجوز لأي وكيل طلبها. المنع يغلب السماح.',
  },
  agentGrantsDetail: {
    en: 'These narrow the workspace’s grants: a tool must pass both.',
    ar: 'تضيّق هذه أذونات مساحة العمل: يجب أن تجتاز الأداة الاثنين.',
  },
  allow: { en: 'Allow', ar: 'السماح' },
  deny: { en: 'Deny', ar: 'المنع' },
  everyTool: { en: 'Every tool', ar: 'كل الأدوات' },
  nothing: { en: 'Nothing', ar: 'لا شيء' },
  allowHint: {
    en: 'Names or globs, with Enter or a comma after each. Letter case must match. Leave it empty to allow every tool.',
    ar: 'أسماء أو أنماط، وبعد كل واحد Enter أو فاصلة. يجب أن تتطابق حالة الأحرف. اتركه فارغًا للسماح بكل الأدوات.',
  },
  denyHint: {
    en: 'Names or globs, with Enter or a comma after each.',
    ar: 'أسماء أو أنماط، وبعد كل واحد Enter أو فاصلة.',
  },
});
