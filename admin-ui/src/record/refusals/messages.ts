import { catalogue } from '../../i18n/catalogue.ts';

export const useText = catalogue({
  title: { en: 'Refusals', ar: 'سجل الرفض' },
  intro: {
    en: 'Everything that was held or refused, and by which rail.',
    ar: 'كل ما عُلّق أو رُفض، وأي حاجز فعل ذلك.',
  },
  chart: { en: 'By day and rail', ar: 'حسب اليوم والحاجز' },
  log: { en: 'Log', ar: 'السجل' },
  rail: { en: 'Rail', ar: 'الحاجز' },
  category: { en: 'Kind of action', ar: 'نوع الإجراء' },
  agent: { en: 'Agent', ar: 'الوكيل' },
  all: { en: 'All', ar: 'الكل' },
  clear: { en: 'Clear filters', ar: 'امسح عوامل التصفية' },
  what: { en: 'What happened', ar: 'ما حدث' },
  when: { en: 'When', ar: 'متى' },
  held: { en: 'Held', ar: 'معلّق' },
  refused: { en: 'Refused', ar: 'مرفوض' },
  openHeld: { en: 'Open in the inbox', ar: 'افتح في الوارد' },
  group: { en: 'Show all {count, number} like this', ar: 'اعرض كل المشابه ({count, number})' },
  empty: { en: 'Nothing has been held or refused', ar: 'لم يُعلَّق شيء ولم يُرفض' },
  noMatch: { en: 'Nothing matches these filters', ar: 'لا شيء يطابق عوامل التصفية هذه' },
  inGroup: {
    en: 'Showing one group: the same agent, tool and cause.',
    ar: 'تُعرض مجموعة واحدة: الوكيل والأداة والسبب نفسها.',
  },
  leaveGroup: { en: 'Back to the log', ar: 'عُد إلى السجل' },
  matchedRule: {
    en: 'It matches {entry}, which the rule forbids.',
    ar: 'يطابق {entry}، وهو ما تمنعه القاعدة.',
  },
  matchedGrants: {
    en: 'It matches {entry}, which the grants deny.',
    ar: 'يطابق {entry}، وهو ما تمنعه الصلاحيات.',
  },
  'list.allowedDomains': { en: 'Domains that the rule allows', ar: 'النطاقات التي تسمح بها القاعدة' },
  'list.protectedBranches': { en: 'Branches that the rule protects', ar: 'الفروع التي تحميها القاعدة' },
  'list.protectedPaths': { en: 'Paths that the rule protects', ar: 'المسارات التي تحميها القاعدة' },
  'list.protectedCommands': { en: 'Commands that the rule forbids', ar: 'الأوامر التي تمنعها القاعدة' },
});
