import { catalogue } from '../i18n/catalogue.ts';

export const useText = catalogue({
  cancel: { en: 'Cancel', ar: 'إلغاء' },
  close: { en: 'Close', ar: 'إغلاق' },
  discardTitle: { en: 'Discard your changes?', ar: 'هل تريد تجاهل تغييراتك؟' },
  keepEditing: { en: 'Keep editing', ar: 'تابع التعديل' },
  discard: { en: 'Discard', ar: 'تجاهل' },
  loading: { en: 'Loading…', ar: 'جارٍ التحميل…' },
  retry: { en: 'Try again', ar: 'أعد المحاولة' },
  loadFailed: { en: 'This could not be loaded', ar: 'تعذّر تحميل هذا الجزء' },
  outOfDate: { en: 'This may be out of date', ar: 'قد لا يكون هذا محدّثًا' },
  drawFailed: {
    en: 'This part of the page failed. The rest still works.',
    ar: 'تعطّل هذا الجزء من الصفحة. بقية الصفحة تعمل.',
  },
  unreachable: {
    en: 'Handrail did not answer. Check your connection, and look at what changed before you try again.',
    ar: 'لم يستجب Handrail. تحقق من اتصالك وراجع ما تغيّر قبل إعادة المحاولة.',
  },
  required: { en: 'Fill in this field.', ar: 'املأ هذا الحقل.' },
  badEmail: { en: 'Enter an email address.', ar: 'أدخل عنوان بريد إلكتروني.' },
  tooShort: { en: 'Use at least {count, number} characters.', ar: 'استخدم {count, number} أحرف على الأقل.' },
  wholeNumber: {
    en: 'Enter a whole number in digits, such as 100.',
    ar: 'أدخل عددًا صحيحًا بالأرقام اللاتينية، مثل 100.',
  },
  decimalNumber: {
    en: 'Enter a number in digits, such as 99.5.',
    ar: 'أدخل عددًا بالأرقام اللاتينية، مثل 99.5.',
  },
  atMost: { en: 'Enter {most, number} or less.', ar: 'أدخل {most, number} أو أقل.' },
  removeEntry: { en: 'Remove {entry}', ar: 'أزل {entry}' },
  actions: { en: 'Actions', ar: 'الإجراءات' },
  copySnippet: { en: 'Copy', ar: 'انسخ' },
  snippetCopied: { en: 'Copied.', ar: 'تم النسخ.' },
  snippetNotCopied: {
    en: 'The browser would not copy it. Select the text and copy it yourself.',
    ar: 'رفض المتصفح النسخ. حدّد النص وانسخه بنفسك.',
  },
  firstPage: { en: 'Back to the start', ar: 'العودة إلى البداية' },
  nextPage: { en: 'Next page', ar: 'الصفحة التالية' },
  justNow: { en: 'just now', ar: 'الآن' },
  export: { en: 'Export CSV', ar: 'صدّر CSV' },
  from: { en: 'From', ar: 'من' },
  to: { en: 'To', ar: 'إلى' },
  datesReversed: {
    en: 'The last day is before the first, so nothing can match.',
    ar: 'اليوم الأخير يسبق الأول، فلا شيء يطابق.',
  },
  timeZone: {
    en: 'Days and times are in your time zone, {zone}.',
    ar: 'الأيام والأوقات بحسب منطقتك الزمنية، {zone}.',
  },
});
