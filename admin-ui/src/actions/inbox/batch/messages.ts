import { catalogue } from '../../../i18n/catalogue.ts';

export const useText = catalogue({
  select: { en: 'Select {name}', ar: 'حدّد {name}' },
  selectAll: { en: 'Select all', ar: 'حدّد الكل' },
  selectMatching: { en: 'Select all that match', ar: 'حدّد كل ما يطابق' },
  cannotTick: { en: 'Why this cannot be ticked', ar: 'لماذا لا يمكن تحديد هذا' },
  'cannotTick.draft': {
    en: 'A Draft is read in full and approved by itself, so it cannot be ticked. To reject many, select all.',
    ar: 'المسودة تُقرأ كاملة وتُعتمد وحدها، فلا يمكن تحديدها. لرفض عدد منها حدّد الكل.',
  },
  'cannotTick.stale': {
    en: 'This is stale, so it cannot be ticked. Open it to see what has changed.',
    ar: 'هذا متقادم، فلا يمكن تحديده. افتحه لترى ما تغيّر.',
  },
  leftOut: {
    en: '{count, number} left out: Drafts and stale actions are approved one by one.',
    ar: 'المستثنى: {count, number}. المسودات والإجراءات المتقادمة تُعتمد واحدًا واحدًا.',
  },
  leftOutBar: { en: 'Left out of the selection', ar: 'المستثنى من التحديد' },
  rejectLeftOut: { en: 'Reject those…', ar: 'ارفض المستثنى…' },
  bar: { en: 'Selection', ar: 'التحديد' },
  selecting: { en: 'Selecting…', ar: 'جارٍ التحديد…' },
  selected: { en: '{count, number} selected', ar: 'المحدد: {count, number}' },
  clear: { en: 'Clear', ar: 'امسح' },
  dismiss: { en: 'Dismiss', ar: 'أخفِ' },
  details: { en: 'Details', ar: 'التفاصيل' },

  'open.approve': { en: 'Approve…', ar: 'اعتمد…' },
  'open.reject': { en: 'Reject…', ar: 'ارفض…' },
  'open.withdraw': { en: 'Undo…', ar: 'تراجع…' },
  'title.approve': {
    en: 'Approve {count, plural, one {# action} other {# actions}}',
    ar: 'اعتماد الإجراءات ({count, number})',
  },
  'title.reject': {
    en: 'Reject {count, plural, one {# action} other {# actions}}',
    ar: 'رفض الإجراءات ({count, number})',
  },
  'title.withdraw': {
    en: 'Undo {count, plural, one {# approval} other {# approvals}}',
    ar: 'التراجع عن الاعتمادات ({count, number})',
  },
  'detail.approve': {
    en: 'Only these are approved, as they were when you selected them. Anything that arrives meanwhile keeps waiting.',
    ar: 'تُعتمد هذه وحدها كما كانت حين حددتها. وما يصل في الأثناء يبقى منتظرًا.',
  },
  'detail.reject': {
    en: 'Only these are rejected. Anything that arrives meanwhile keeps waiting.',
    ar: 'تُرفض هذه وحدها. وما يصل في الأثناء يبقى منتظرًا.',
  },
  'detail.withdraw': {
    en: 'Those that have not begun will not run, and their agents are told that a person withdrew the approval. One that still waits for others only loses your approval.',
    ar: 'ما لم يبدأ منها لن يُنفَّذ، ويُبلَّغ وكلاؤها بأن شخصًا سحب الاعتماد. وما زال ينتظر آخرين يفقد اعتمادك فقط.',
  },
  list: { en: 'Actions in this batch', ar: 'إجراءات هذه الدفعة' },
  drop: { en: 'Drop {name}', ar: 'استبعد {name}' },
  more: { en: 'Show more ({count, number} left)', ar: 'اعرض المزيد (المتبقي: {count, number})' },
  careful: {
    en: '{count, plural, one {# needs} other {# need}} a closer look, and {count, plural, one {is} other {are}} listed first.',
    ar: 'ما يحتاج إلى نظرة أدق ({count, number}) مذكور أولًا.',
  },
  'warning.hidden': { en: 'Hidden characters', ar: 'محارف مخفية' },
  'warning.repeat': { en: 'A repeat', ar: 'تكرار' },
  'warning.widening': { en: 'Claims permission', ar: 'يدّعي الإذن' },
  changed: {
    en: 'This was edited after you selected it. A batch will not approve it.',
    ar: 'عُدِّل هذا بعد أن حددته، ولن تعتمده الدفعة.',
  },
  progress: { en: '{done, number} of {count, number}…', ar: '{done, number} من {count, number}…' },

  'result.approve': { en: '{count, number} approved', ar: 'المعتمد: {count, number}' },
  'result.reject': { en: '{count, number} rejected', ar: 'المرفوض: {count, number}' },
  'result.withdraw': { en: '{count, number} undone', ar: 'المتراجَع عنه: {count, number}' },
  'result.waiting': {
    en: '{count, number} waiting for another approval',
    ar: 'بانتظار اعتماد آخر: {count, number}',
  },
  'result.skipped': { en: '{count, number} skipped', ar: 'المتخطّى: {count, number}' },
  'result.unconfirmed': { en: '{count, number} not confirmed', ar: 'غير المؤكد: {count, number}' },
  'result.unsent': { en: '{count, number} not sent', ar: 'غير المرسل: {count, number}' },
  'about.waiting': {
    en: 'Your approval counts. It waits for another.',
    ar: 'حُسب اعتمادك، وهو ينتظر اعتمادًا آخر.',
  },
  'about.unconfirmed': {
    en: 'No answer came, so this may or may not have been decided. Trying again is safe.',
    ar: 'لم يصل رد، فربما بُتّ في هذا وربما لا. إعادة المحاولة آمنة.',
  },
  'about.unsent': { en: 'The batch stopped before this one.', ar: 'توقفت الدفعة قبل هذا.' },
});
