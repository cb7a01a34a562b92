import { catalogue } from '../../i18n/catalogue.ts';

export const useText = catalogue({
  title: { en: 'Refusals', ar: 'سجل الرفض' },
  intro: {
    en: 'Everything that was held or refused, and by which rail. The log holds no payloads and no credentials.',
    ar: 'كل ما عُلّق أو رُفض، وأي حاجز فعل ذلك. لا يحوي السجل حمولات ولا بيانات اعتماد.',
  },
  chart: { en: 'By day (UTC) and rail', ar: 'حسب اليوم (UTC) والحاجز' },
  export: { en: 'Export CSV', ar: 'صدّر CSV' },
  log: { en: 'Log', ar: 'السجل' },
  rail: { en: 'Rail', ar: 'الحاجز' },
  category: { en: 'Kind of action', ar: 'نوع الإجراء' },
  agent: { en: 'Agent', ar: 'الوكيل' },
  from: { en: 'From', ar: 'من' },
  to: { en: 'To', ar: 'إلى' },
  all: { en: 'All', ar: 'الكل' },
  clear: { en: 'Clear filters', ar: 'امسح عوامل التصفية' },
  what: { en: 'What happened', ar: 'ما حدث' },
  when: { en: 'When', ar: 'متى' },
  held: { en: 'Held', ar: 'معلّق' },
  refused: { en: 'Refused', ar: 'مرفوض' },
  requested: { en: 'Requested', ar: 'المطلوب' },
  allowed: { en: 'Allowed', ar: 'المسموح' },
  compare: { en: 'Requested against allowed', ar: 'المطلوب مقابل المسموح' },
  openHeld: { en: 'Open in the inbox', ar: 'افتح في الوارد' },
  group: { en: 'Show all {count, number} like this', ar: 'اعرض كل المشابه ({count, number})' },
  inGroup: {
    en: 'Showing one group: the same rail, agent, kind of action and day.',
    ar: 'تُعرض مجموعة واحدة: الحاجز والوكيل ونوع الإجراء واليوم نفسها.',
  },
  empty: { en: 'Nothing has been held or refused', ar: 'لم يُعلَّق شيء ولم يُرفض' },
  noMatch: { en: 'Nothing matches these filters', ar: 'لا شيء يطابق عوامل التصفية هذه' },
});
