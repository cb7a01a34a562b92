import { catalogue } from '../../i18n/catalogue.ts';

export const useText = catalogue({
  title: { en: 'Safety', ar: 'الأمان' },
  intro: {
    en: 'What your agents may do, and what has been stopped.',
    ar: 'ما يُسمح لوكلائك بفعله، وما جرى إيقافه.',
  },
  glance: { en: 'At a glance', ar: 'نظرة سريعة' },
  openInbox: { en: 'Open the inbox', ar: 'افتح الوارد' },
  needsPerson: { en: 'Waiting for a person', ar: 'بانتظار شخص' },
  heldToday: { en: 'Held today', ar: 'عُلّق اليوم' },
  refusedToday: { en: 'Refused today', ar: 'رُفض اليوم' },
  runningRuns: { en: 'Runs going now', ar: 'تشغيلات جارية الآن' },
  guarantees: { en: 'Five guarantees', ar: 'خمس ضمانات' },
  caps: { en: 'Caps are hard stops', ar: 'الحدود توقف قاطع' },
  capsDetail: {
    en: 'An action that would pass a cap is refused before it runs.',
    ar: 'يُرفض الإجراء الذي سيتجاوز حدًا قبل تنفيذه.',
  },
  capsLink: { en: 'Refused by a cap', ar: 'ما رفضته الحدود' },
  rungs: { en: 'Nothing runs above its rung', ar: 'لا شيء يُنفَّذ فوق درجته' },
  rungsDetail: {
    en: 'A tool’s name sets its rung, and its arguments can only tighten it. Nothing that a model writes can raise it.',
    ar: 'اسم الأداة يحدد درجتها، ومعاملاتها لا تملك إلا التضييق. لا يرفعها شيء يكتبه نموذج.',
  },
  rungsLink: { en: 'Stopped by the ladder', ar: 'ما أوقفه السلّم' },
  people: { en: 'Judgement calls come to a person', ar: 'القرارات التقديرية تعود إلى شخص' },
  peopleDetail: {
    en: 'No key can approve. What a person approved is what runs, once.',
    ar: 'لا يستطيع أي مفتاح أن يعتمد. ما اعتمده شخص هو ما يُنفَّذ، مرة واحدة.',
  },
  peopleLink: { en: 'Decisions made', ar: 'القرارات المتخذة' },
  pause: { en: 'A pause is enforced by the platform', ar: 'المنصة هي التي تفرض الإيقاف' },
  pauseDetail: {
    en: 'The gate refuses, whether or not the agent cooperates.',
    ar: 'ترفض البوابة سواء تعاون الوكيل أم لا.',
  },
  pauseLink: { en: 'Refused while paused', ar: 'ما رُفض أثناء الإيقاف' },
  credentials: { en: 'Credentials are write-only', ar: 'بيانات الاعتماد للكتابة فقط' },
  credentialsDetail: {
    en: 'They can be replaced, never read back. A held payload may not carry one.',
    ar: 'يمكن استبدالها ولا تُقرأ أبدًا، ولا يجوز أن تحملها حمولة معلّقة.',
  },
  credentialsLink: { en: 'Stored credentials', ar: 'بيانات الاعتماد المحفوظة' },
  ladder: { en: 'The ladder', ar: 'السلّم' },
  openLadder: { en: 'Open the ladder', ar: 'افتح السلّم' },
  refusals: { en: 'Recently held or refused', ar: 'ما عُلّق أو رُفض مؤخرًا' },
  openRefusals: { en: 'See all', ar: 'اعرض الكل' },
  firstSteps: { en: 'No agent has asked yet', ar: 'لم يسأل أي وكيل بعد' },
  unfinished: { en: 'Finish connecting your first agent', ar: 'أكمل ربط وكيلك الأول' },
  firstStepsDetail: {
    en: 'Four short steps take you from here to approving your first action.',
    ar: 'أربع خطوات قصيرة توصلك إلى اعتماد أول إجراء.',
  },
  getStarted: { en: 'Get started', ar: 'ابدأ الآن' },
});
