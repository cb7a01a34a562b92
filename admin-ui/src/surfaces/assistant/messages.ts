import { catalogue } from '../../i18n/catalogue.ts';

export const useText = catalogue({
  close: { en: 'Close the assistant', ar: 'أغلق المساعد' },
  clear: { en: 'Clear the conversation', ar: 'امسح المحادثة' },
  conversation: { en: 'Conversation', ar: 'المحادثة' },
  intro: {
    en: 'Ask about this workspace. The assistant reads what you can read. For a change it offers the dialog, and you decide.',
    ar: 'اسأل عن مساحة العمل هذه. يقرأ المساعد ما يمكنك قراءته، وعند طلب تغيير يعرض عليك نافذته والقرار لك.',
  },
  'example.stopped': { en: 'What was stopped today, and why?', ar: 'ما الذي أُوقف اليوم، ولماذا؟' },
  'example.waiting': { en: 'What is waiting for me?', ar: 'ما الذي ينتظرني؟' },
  'example.pause': { en: 'Pause everything', ar: 'أوقف كل شيء' },
  question: { en: 'Your question', ar: 'سؤالك' },
  send: { en: 'Send', ar: 'أرسل' },
  stop: { en: 'Stop', ar: 'توقف' },
  working: { en: 'Working…', ar: 'جارٍ العمل…' },
  stopped: { en: 'You stopped this answer.', ar: 'أوقفتَ هذه الإجابة.' },
  limit: {
    en: 'The answer reached its limit. Try a narrower question.',
    ar: 'بلغت الإجابة حدّها. جرّب سؤالًا أضيق.',
  },
  saidNothing: { en: 'The model gave no answer.', ar: 'لم يقدّم النموذج إجابة.' },
  masked: {
    en: 'Your message held a credential. The model did not get it, but you should rotate it.',
    ar: 'احتوت رسالتك على بيانات اعتماد. لم تصل إلى النموذج، لكن ينبغي تبديلها.',
  },
  disclosure: {
    en: 'Answers come from a model at {host} and can be wrong. It cannot change anything.',
    ar: 'تأتي الإجابات من نموذج على {host} وقد تخطئ. لا يستطيع تغيير أي شيء.',
  },
  onlyProposed: {
    en: 'A suggestion. It happens only if you confirm it.',
    ar: 'هذا اقتراح، ولا يُنفَّذ إلا إذا أكّدته.',
  },
  review: { en: 'Review', ar: 'راجِع' },

  noModel: { en: 'The assistant needs a model', ar: 'يحتاج المساعد إلى نموذج' },
  howToAdd: {
    en: "An owner adds one with the address of any OpenAI-compatible API, hosted or on your own machine, the model's name and, if it needs one, a key.",
    ar: 'يضيفه أحد المالكين بعنوان أي واجهة متوافقة مع OpenAI، مستضافة أو على جهازك، مع اسم النموذج ومفتاح إن لزم.',
  },
  paletteWorks: {
    en: 'The command palette (Ctrl+K) works without one.',
    ar: 'تعمل لوحة الأوامر (Ctrl+K) دون نموذج.',
  },
  add: { en: 'Add a model', ar: 'أضف نموذجًا' },
  modelTitle: { en: "The assistant's model", ar: 'نموذج المساعد' },
  address: { en: 'Address', ar: 'العنوان' },
  addressHint: {
    en: 'Of an OpenAI-compatible API. It usually ends in /v1.',
    ar: 'عنوان واجهة متوافقة مع OpenAI، وآخره عادةً v1.',
  },
  model: { en: 'Model', ar: 'النموذج' },
  modelHint: {
    en: 'Its name there. It must be able to call tools.',
    ar: 'اسمه هناك. يجب أن يدعم استدعاء الأدوات.',
  },
  key: { en: 'Key', ar: 'المفتاح' },
  keyNew: {
    en: 'Optional. It is stored encrypted and never shown again.',
    ar: 'اختياري. يُخزَّن مشفّرًا ولا يُعرض مرة أخرى.',
  },
  keyKept: {
    en: 'A key was saved {when}. Leave this empty to keep it.',
    ar: 'حُفظ مفتاح {when}. اترك الحقل فارغًا للإبقاء عليه.',
  },
  keyCleared: {
    en: 'The saved key is never sent to a new address. Enter one if this address needs it.',
    ar: 'لا يُرسل المفتاح المحفوظ إلى عنوان جديد أبدًا. أدخل مفتاحًا إن احتاجه هذا العنوان.',
  },
  whatIsSent: {
    en: 'Every member can ask. Their questions and what the assistant reads, held payloads included, go to this address, with recognised credentials masked.',
    ar: 'يمكن لكل عضو أن يسأل. تُرسل أسئلتهم وما يقرؤه المساعد، ومنه محتوى الإجراءات المعلّقة، إلى هذا العنوان بعد حجب بيانات الاعتماد المعروفة.',
  },
  save: { en: 'Save', ar: 'احفظ' },
  remove: { en: 'Remove the model', ar: 'أزل النموذج' },
  removeDetail: {
    en: 'Its key is deleted, and the assistant stops answering until an owner adds another.',
    ar: 'يُحذف مفتاحه، ويتوقف المساعد عن الإجابة حتى يضيف أحد المالكين نموذجًا آخر.',
  },

  search: { en: 'Find a screen or a command', ar: 'ابحث عن شاشة أو أمر' },
  searching: { en: 'Loading commands…', ar: 'جارٍ تحميل الأوامر…' },
  noMatch: { en: 'Nothing matches.', ar: 'لا توجد نتائج.' },
  paletteHint: {
    en: 'Type to find an agent, a held action or a rung. A command only opens its dialog.',
    ar: 'اكتب للبحث عن وكيل أو إجراء معلّق أو درجة. الأمر يفتح نافذته فقط.',
  },
  goTo: { en: 'Go to {screen}', ar: 'اذهب إلى {screen}' },
  ask: { en: 'Ask the assistant', ar: 'اسأل المساعد' },

  'command.pause_workspace': { en: 'Pause workspace', ar: 'أوقف مساحة العمل' },
  'command.resume_workspace': { en: 'Resume workspace', ar: 'استأنف مساحة العمل' },
  'command.pause_scope': { en: 'Pause', ar: 'أوقف' },
  'command.resume_scope': { en: 'Resume', ar: 'استأنف' },
  'command.cancel_in_flight': { en: 'Cancel runs in flight', ar: 'ألغِ التشغيلات الجارية' },
  'command.approve_held_action': { en: 'Approve an action', ar: 'اعتمد إجراءً' },
  'command.reject_held_action': { en: 'Reject an action', ar: 'ارفض إجراءً' },
  'command.withdraw_approval': { en: 'Undo an approval', ar: 'تراجع عن اعتماد' },
  'command.settle_held_action': { en: 'Record an outcome', ar: 'سجّل نتيجة' },
  'command.answer_escalation': { en: 'Answer a question', ar: 'أجب عن سؤال' },
  'command.set_rung': { en: 'Set a rung', ar: 'عيّن درجة' },
  'command.clear_rung': { en: 'Clear a rung', ar: 'امسح درجة' },
});
