import { catalogue } from '../../i18n/catalogue.ts';

export const useText = catalogue({
  title: { en: 'Exactly what runs', ar: 'ما يُنفَّذ بالضبط' },
  asJson: { en: 'Show as JSON', ar: 'اعرض بصيغة JSON' },
  editAsJson: { en: 'Edit as JSON', ar: 'عدّل بصيغة JSON' },
  json: { en: 'Payload', ar: 'الحمولة' },
  badJson: {
    en: 'This is not JSON that can be sent: {problem}',
    ar: 'هذا ليس JSON صالحًا للإرسال: {problem}',
  },
  tooManyDigits: {
    en: '{path} is a number with too many digits, and would be rounded. Put it in quotes.',
    ar: '{path} عدد فيه أرقام أكثر مما يمكن حفظه، وسيُقرَّب. ضعه بين علامتي اقتباس.',
  },
  onePerLine: { en: 'One on each line.', ar: 'واحد في كل سطر.' },
  severalRecipients: { en: 'Separate several addresses with commas.', ar: 'افصل بين العناوين بفواصل.' },
  jsonOnly: { en: 'To change these fields, edit as JSON.', ar: 'لتغيير هذه الحقول، عدّل بصيغة JSON.' },
  'email.from': { en: 'From', ar: 'من' },
  'email.to': { en: 'To', ar: 'إلى' },
  'email.cc': { en: 'Cc', ar: 'نسخة' },
  'email.bcc': { en: 'Bcc', ar: 'نسخة مخفية' },
  'email.subject': { en: 'Subject', ar: 'الموضوع' },
  'email.body': { en: 'Body', ar: 'النص' },
  html: {
    en: 'HTML version, as source. Most recipients see this instead of the text.',
    ar: 'نسخة HTML كمصدر. يراها معظم المستلمين بدل النص.',
  },
  hidden: { en: 'This contains hidden characters', ar: 'يحتوي هذا على محارف مخفية' },
  hiddenDetail: {
    en: 'Invisible and direction-changing characters are shown as escapes. They are sent as they are, and can make text read differently from what it does.',
    ar: 'تُعرض المحارف غير المرئية والمغيّرة للاتجاه كرموز. تُرسل كما هي، وقد تجعل النص يُقرأ على غير حقيقته.',
  },
  noChanges: { en: 'Nothing has been changed.', ar: 'لم يتغير شيء.' },
  whole: { en: 'The whole payload', ar: 'الحمولة كلها' },
  'email.html': { en: 'HTML version', ar: 'نسخة HTML' },
  'leftBehind.html': { en: 'The HTML version does not have your change', ar: 'نسخة HTML لا تتضمن تغييرك' },
  'leftBehind.text': {
    en: 'The text version does not have your change',
    ar: 'النسخة النصية لا تتضمن تغييرك',
  },
  'leftBehindDetail.html': {
    en: 'Most recipients see it instead of the text. Edit it too, or leave it out.',
    ar: 'يراها معظم المستلمين بدل النص. عدّلها أيضًا أو احذفها.',
  },
  'leftBehindDetail.text': {
    en: 'Some recipients see it instead of the HTML. Edit it too, or leave it out.',
    ar: 'يراها بعض المستلمين بدل HTML. عدّلها أيضًا أو احذفها.',
  },
  'drop.html': { en: 'Send only the text', ar: 'أرسل النص فقط' },
  'drop.text': { en: 'Send only the HTML', ar: 'أرسل HTML فقط' },
});
