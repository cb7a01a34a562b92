import { catalogue } from '../../i18n/catalogue.ts';

export const useText = catalogue({
  title: { en: 'Agents', ar: 'الوكلاء' },
  intro: {
    en: 'An agent starts with the workspace’s rails. You can narrow them for it, and never widen them.',
    ar: 'يبدأ الوكيل بضوابط مساحة العمل. يمكنك تضييقها له، ولا يمكن توسيعها أبدًا.',
  },
  all: { en: 'All agents', ar: 'كل الوكلاء' },
  add: { en: 'Add an agent', ar: 'أضف وكيلًا' },
  connect: { en: 'Connect an agent', ar: 'اربط وكيلًا' },
  find: { en: 'Find an agent', ar: 'ابحث عن وكيل' },
  empty: { en: 'No agents yet', ar: 'لا وكلاء بعد' },
  emptyDetail: {
    en: 'An agent appears here when you add it, or when a host first asks for it.',
    ar: 'يظهر الوكيل هنا حين تضيفه، أو حين يسأل مضيف باسمه أول مرة.',
  },
  noMatch: { en: 'No agent matches.', ar: 'لا وكيل يطابق البحث.' },
  notFound: { en: 'This workspace has no such agent', ar: 'لا يوجد هذا الوكيل في مساحة العمل' },
  id: { en: 'Id', ar: 'المعرّف' },
  idHint: {
    en: 'The id that your own system knows it by. It cannot change.',
    ar: 'المعرّف الذي يعرفه به نظامك. لا يمكن تغييره.',
  },
  idTaken: { en: 'An agent already has this id.', ar: 'هذا المعرّف مستخدم لوكيل آخر.' },
  rename: { en: 'Rename', ar: 'أعد التسمية' },
  status: { en: 'Status', ar: 'الحالة' },
  active: { en: 'Active', ar: 'نشط' },
  paused: { en: 'Paused', ar: 'متوقف مؤقتًا' },
  limits: { en: 'Narrowed by', ar: 'مضيّق بـ' },
  sameAsWorkspace: { en: 'Same as the workspace', ar: 'مثل مساحة العمل' },
  needsApproval: { en: 'Needs approval', ar: 'يحتاج إلى موافقة' },
  ownRungs: {
    en: '{count, plural, one {# lower rung} other {# lower rungs}}',
    ar: 'درجات أدنى: {count, number}',
  },
  ownGrants: { en: 'Own grants', ar: 'أذونات خاصة' },
  registered: { en: 'Added', ar: 'تاريخ الإضافة' },
  inbox: { en: 'Its held actions', ar: 'إجراءاته المعلّقة' },
  runs: { en: 'Runs and receipts', ar: 'التشغيلات والإيصالات' },
  refusals: { en: 'Refusals', ar: 'سجل الرفض' },
  hookSeen: { en: 'Hook last heard from:', ar: 'آخر اتصال من الخطّاف:' },
  hookNotSeen: { en: 'No hook heard from', ar: 'لم يتصل أي خطّاف' },
  guardrails: { en: 'Guardrails', ar: 'حواجز الحماية' },
  guardrailsOn: {
    en: 'On. Everything but reads waits for a person, whatever the ladder says.',
    ar: 'مفعّلة. كل ما عدا القراءة ينتظر شخصًا، مهما قال السلّم.',
  },
  guardrailsOff: {
    en: 'Off. This agent follows its ladder. Turn them on to have everything but reads wait for a person.',
    ar: 'معطّلة. يتبع هذا الوكيل سلّمه. فعّلها لينتظر كل ما عدا القراءة شخصًا.',
  },
  require: { en: 'Require approval', ar: 'اشترط الموافقة' },
  release: { en: 'Stop requiring approval', ar: 'أوقف اشتراط الموافقة' },
  releaseDetail: {
    en: 'Whatever is on Auto in this agent’s ladder will go ahead unasked again. Nothing already held is released.',
    ar: 'كل ما هو على «تلقائي» في سلّم هذا الوكيل سيمضي دون استئذان من جديد. لن يُفرج عن شيء معلّق.',
  },
  ladder: { en: 'Ladder', ar: 'السلّم' },
  ladderDetail: {
    en: 'The rung that applies to this agent, and which setting decided it.',
    ar: 'الدرجة التي تسري على هذا الوكيل، والإعداد الذي حدّدها.',
  },
});
