import { catalogue } from '../../i18n/catalogue.ts';

export const useText = catalogue({
  title: { en: 'Approvals', ar: 'الموافقات' },
  count: {
    en: '{given, number} of {needed, plural, one {# approval} other {# approvals}}',
    ar: 'الموافقات: {given, number} من {needed, number}',
  },
  shortCount: { en: '{given, number} of {needed, number}', ar: '{given, number} من {needed, number}' },
  awaitsOthers: { en: 'Awaits others', ar: 'ينتظر غيرك' },
  anyOne: { en: 'One approval is enough', ar: 'تكفي موافقة واحدة' },
  given: { en: 'Given by', ar: 'منحها' },
  awaited: { en: 'Waiting for', ar: 'في انتظار' },
  anyOf: { en: 'Any {count, number} of: {people}', ar: 'أي {count, number} من: {people}' },
  unreachable: {
    en: 'Too few people can approve this. An owner must change the policy or add an approver.',
    ar: 'عدد من يمكنهم الموافقة غير كافٍ. على أحد المالكين تغيير السياسة أو إضافة موافِق.',
  },
  needsRelease: {
    en: 'The policies were loosened, and it now has enough approvals. It still waits until someone presses Approve.',
    ar: 'خُفّفت السياسات وصارت موافقاته كافية. يبقى منتظرًا حتى يضغط أحدهم زر الموافقة.',
  },
  editedTooSoon: {
    en: 'This was edited, and a policy now forbids edits. It can only be rejected.',
    ar: 'عُدّل هذا الإجراء، وهناك الآن سياسة تمنع التعديل. لا يمكن إلا رفضه.',
  },
  yoursCounts: {
    en: 'Your approval is counted. It will not run until others give theirs.',
    ar: 'احتُسبت موافقتك. لن يُنفَّذ حتى يمنح الآخرون موافقتهم.',
  },
  takeBack: { en: 'Take mine back', ar: 'سحب موافقتي' },
  notNamed: {
    en: 'It waits for the people whom its policy names. You can still reject it.',
    ar: 'ينتظر الأشخاص الذين تسمّيهم سياسته. ما زال بإمكانك رفضه.',
  },
  noEdits: { en: 'The policy “{name}” forbids edits.', ar: 'السياسة «{name}» تمنع التعديل.' },
  editRestarts: {
    en: 'An edit starts the count again with your approval, and meets the policies again.',
    ar: 'يعيد التعديل العدّ من جديد بدءًا بموافقتك، ويُعرض على السياسات مرة أخرى.',
  },
  'kind.APPROVE': { en: '{name} gave an approval {when}', ar: 'منح {name} موافقة {when}' },
  'kind.REJECT': { en: '{name} rejected it {when}', ar: 'رفضه {name} {when}' },
  'kind.WITHDRAW': { en: '{name} stopped it {when}', ar: 'أوقفه {name} {when}' },
  'lapsed.EDITED': { en: 'No longer counts: the action was edited.', ar: 'لم تعد تُحتسب: عُدّل الإجراء.' },
  'lapsed.STALE': {
    en: 'No longer counts: something that it depends on changed.',
    ar: 'لم تعد تُحتسب: تغيّر شيء يعتمد عليه.',
  },
  'lapsed.PERSON_LEFT': {
    en: 'No longer counts: they stopped being an approver.',
    ar: 'لم تعد تُحتسب: فقد صاحبها صفة الموافِق.',
  },
  'lapsed.TAKEN_BACK': { en: 'No longer counts: they took it back.', ar: 'لم تعد تُحتسب: سحبها صاحبها.' },
});
