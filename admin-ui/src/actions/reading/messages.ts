import { catalogue } from '../../i18n/catalogue.ts';

export const useText = catalogue({
  parts: { en: 'What each part does', ar: 'ما يفعله كل جزء' },
  allParts: { en: 'Show all {count, number} parts', ar: 'اعرض كل الأجزاء ({count, number})' },
  fewerParts: { en: 'Show fewer', ar: 'اعرض أقل' },
  title: { en: 'Try a call', ar: 'جرّب استدعاءً' },
  detail: {
    en: 'See what the gate would answer. Nothing runs, and nothing is stored or charged.',
    ar: 'اعرف بماذا ستجيب البوابة. لا يُنفَّذ شيء ولا يُحفظ ولا يُحتسب.',
  },
  askedBy: { en: 'Asked by', ar: 'الطالب' },
  anyAgent: { en: 'An agent with no settings of its own', ar: 'وكيل بلا إعدادات خاصة' },
  tool: { en: 'Tool to try', ar: 'الأداة المراد تجربتها' },
  folder: { en: 'Project folder (optional)', ar: 'مجلد المشروع (اختياري)' },
  'sample.command': { en: 'Command', ar: 'الأمر' },
  'sample.path': { en: 'Path', ar: 'المسار' },
  'sample.patch': { en: 'Patch', ar: 'الرقعة' },
  'sample.value': { en: 'Sample value', ar: 'قيمة للتجربة' },
  'sample.json': { en: 'Arguments, as JSON', ar: 'المعاملات بصيغة JSON' },
  sentAs: {
    en: 'Sent as {field}. Or give all the arguments as a JSON object.',
    ar: 'يُرسل في {field}. أو اكتب كل المعاملات ككائن JSON.',
  },
  notJson: { en: 'Write a JSON object, such as {example}', ar: 'اكتب كائن JSON، مثل {example}' },
  'outcome.ALLOW': { en: 'It would go ahead', ar: 'سيمضي' },
  'outcome.HOLD': { en: 'It would wait for a person', ar: 'سينتظر قرار شخص' },
  'outcome.REFUSE': { en: 'It would be refused', ar: 'سيُرفض' },
  'mark.HOLD': { en: 'Why it would wait', ar: 'سبب الانتظار' },
  'mark.REFUSE': { en: 'Why it would be refused', ar: 'سبب الرفض' },
  finishRule: {
    en: 'Fill in the rule’s tools, field and values to try it.',
    ar: 'املأ أدوات القاعدة وحقلها وقيمها لتجربتها.',
  },
});
