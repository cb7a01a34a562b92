import { catalogue } from '../../../i18n/catalogue.ts';

export const useText = catalogue({
  search: { en: 'Search', ar: 'ابحث' },
  searchHint: { en: 'Command, file, recipient…', ar: 'أمر، ملف، مستلم…' },
  filters: { en: 'Filter and group', ar: 'صفِّ وجمِّع' },
  remove: { en: 'Remove this filter:', ar: 'أزل هذه التصفية:' },
  counted: { en: '{name} ({count, number})', ar: '{name} (العدد: {count, number})' },
  groupBy: { en: 'Group by', ar: 'التجميع حسب' },
  noGrouping: { en: 'Nothing', ar: 'بلا تجميع' },
  groups: { en: 'Groups', ar: 'المجموعات' },
  noRun: { en: 'In no run', ar: 'خارج أي تشغيل' },
  selectGroup: { en: 'Select these', ar: 'حدّد هذه' },
  largestGroups: {
    en: 'These are the {count, number} largest groups. Filter or search to find another.',
    ar: 'هذه أكبر المجموعات ({count, number}). صفِّ أو ابحث لتجد غيرها.',
  },
  noMatch: { en: 'Nothing matches', ar: 'لا شيء يطابق' },
  noMatchDetail: { en: 'Try fewer words or filters.', ar: 'جرّب كلمات أو تصفيات أقل.' },
  noMatchYet: { en: 'Nothing matches so far', ar: 'لا شيء يطابق حتى الآن' },
  noMatchYetDetail: { en: 'The next page looks further back.', ar: 'تبحث الصفحة التالية في ما هو أقدم.' },
});
