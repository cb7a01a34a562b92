import { catalogue } from '../../i18n/catalogue.ts';

export const useItemText = catalogue({
  title: { en: 'Prompts, resources and instructions', ar: 'الموجّهات والموارد والتعليمات' },
  detail: {
    en: 'Agents get only those that an owner has read and accepted. Each read meets the rails, and one that would need a person is refused.',
    ar: 'لا يحصل الوكلاء إلا على ما قرأه مالك وقبله. تخضع كل قراءة للضوابط، وتُرفض القراءة التي تحتاج إلى موافقة شخص.',
  },
  incomplete: { en: 'This list is incomplete', ar: 'هذه القائمة ناقصة' },
  name: { en: 'Name or address', ar: 'الاسم أو العنوان' },
  'kind.INSTRUCTIONS': { en: 'Instructions', ar: 'التعليمات' },
  'kind.PROMPT': { en: 'Prompt', ar: 'موجّه' },
  'kind.RESOURCE': { en: 'Resource', ar: 'مورد' },
  'kind.TEMPLATE': { en: 'Resource template', ar: 'قالب موارد' },
  template: {
    en: 'Agents will be able to read every resource whose address fits this pattern, unless the address names a secret or a protected path.',
    ar: 'سيتمكن الوكلاء من قراءة كل مورد يطابق عنوانه هذا النمط، ما لم يشر العنوان إلى سر أو مسار محمي.',
  },
  reviewAll: { en: 'Review {count, number}', ar: 'راجع {count, number}' },
  reviewTitle: { en: 'Review what the server offers', ar: 'راجع ما يعرضه الخادم' },
  reviewDetail: {
    en: 'The server wrote this text, and your agents’ models will read it. What a prompt or resource contains is fetched each time, and is not shown here.',
    ar: 'كتب الخادم هذا النص وستقرؤه نماذج وكلائك. أما محتوى الموجّه أو المورد فيُجلب في كل مرة، ولا يُعرض هنا.',
  },
  all: { en: 'All', ar: 'الكل' },
  accept: { en: 'Accept {count, number}', ar: 'اقبل {count, number}' },
  withdraw: { en: 'Withdraw', ar: 'اسحب' },
  withdrawDetail: {
    en: 'Agents lose it at once, unless an accepted template also covers it. You can accept it again later.',
    ar: 'يفقده الوكلاء فورًا، ما لم يشمله قالب مقبول أيضًا. يمكنك قبوله مجددًا لاحقًا.',
  },
});
