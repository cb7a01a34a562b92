import { catalogue } from '../../i18n/catalogue.ts';

export const useText = catalogue({
  unchecked: {
    en: 'The record has not been verified yet. That happens once a day.',
    ar: 'لم يجرِ التحقق من السجل بعد. يحدث ذلك مرة كل يوم.',
  },
  whole: {
    en: 'Verified {when}: {count, plural, one {# entry is as it was} other {# entries are as they were}} sealed.',
    ar: 'جرى التحقق {when}. القيود المطابقة لما خُتم: {count, number}.',
  },
  overdue: {
    en: 'The daily check is overdue. Is a worker running?',
    ar: 'تأخر التحقق اليومي. هل هناك عامل قيد التشغيل؟',
  },
  broken: { en: 'The record differs from what was sealed', ar: 'السجل يختلف عمّا خُتم' },
  'fault.ALTERED': { en: 'Entry {entry, number} was altered.', ar: 'عُدّل القيد {entry, number}.' },
  'fault.REMOVED': { en: 'Entry {entry, number} was removed.', ar: 'حُذف القيد {entry, number}.' },
  'fault.INSERTED': { en: 'Entry {entry, number} was inserted.', ar: 'أُقحم القيد {entry, number}.' },
  'fault.REORDERED': { en: 'Entry {entry, number} was moved.', ar: 'نُقل القيد {entry, number} من موضعه.' },
  'fault.UNSIGNED': {
    en: 'Entry {entry, number} has no valid signature.',
    ar: 'ليس للقيد {entry, number} توقيع صالح.',
  },
  outsider: { en: 'It holds an entry that Handrail did not write.', ar: 'فيه قيد لم يكتبه Handrail.' },
  found: {
    en: 'Found {when}. Tell whoever runs Handrail: {command} gives the details.',
    ar: 'اكتُشف ذلك {when}. أبلغ من يشغّل Handrail، فالأمر {command} يعرض التفاصيل.',
  },
  verify: { en: 'Verify now', ar: 'تحقق الآن' },
});
