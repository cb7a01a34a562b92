import { catalogue } from '../../i18n/catalogue.ts';

export const useText = catalogue({
  title: { en: 'Connect a coding agent', ar: 'اربط وكيل برمجة' },
  titleFor: { en: 'Connect {name}', ar: 'اربط {name}' },
  intro: {
    en: 'Once connected, the agent asks Handrail before each tool call.',
    ar: 'بعد الربط، يسأل الوكيل Handrail قبل كل استدعاء لأداة.',
  },
  run: { en: 'Run one command', ar: 'شغّل أمرًا واحدًا' },
  runDetail: {
    en: 'Run it where the agent runs. It opens a page here for an owner to confirm, and then adds the hook to the agent’s settings.',
    ar: 'شغّله حيث يعمل الوكيل. يفتح صفحة هنا ليؤكدها أحد المالكين، ثم يضيف الخطّاف إلى إعدادات الوكيل.',
  },
  which: { en: 'Coding agent', ar: 'وكيل البرمجة' },
  fromClone: {
    en: 'In a clone, write “node dist/handrail.js” in place of “handrail”.',
    ar: 'في نسخة مستنسخة، اكتب «node dist/handrail.js» مكان «handrail».',
  },
  badLink: {
    en: 'This link is incomplete. Copy all of it from the terminal, or run the command again.',
    ar: 'هذا الرابط ناقص. انسخه كاملًا من الطرفية، أو شغّل الأمر مرة أخرى.',
  },
  askOwner: {
    en: 'Only an owner can confirm this. Send one the link, and tell them the code.',
    ar: 'لا يؤكد هذا إلا مالك. أرسل الرابط إلى أحد المالكين، وأخبره بالرمز.',
  },
  code: { en: 'Check the code', ar: 'تحقّق من الرمز' },
  codeDetail: {
    en: 'Whoever ran the command gets a key. Go on only if you, or someone you trust, just ran it and the terminal shows this code.',
    ar: 'من شغّل الأمر يحصل على مفتاح. لا تتابع إلا إذا شغّلته للتو أنت أو شخص تثق به، وكانت الطرفية تعرض هذا الرمز.',
  },
  machine: { en: 'Computer, as the link names it', ar: 'الحاسوب كما يسمّيه الرابط' },
  workspace: { en: 'Workspace', ar: 'مساحة العمل' },
  agentId: { en: 'Agent id', ar: 'معرّف الوكيل' },
  agentIdHint: {
    en: 'Computers that share an id share its permissions, pause and record.',
    ar: 'الحواسيب التي تتشارك معرّفًا تتشارك أذوناته وإيقافه وسجلّه.',
  },
  manifest: { en: 'Its tools', ar: 'أدواته' },
  manifestDetail: {
    en: 'Confirming accepts this manifest for the workspace. It gives each tool a category, and a call’s arguments can only tighten that.',
    ar: 'التأكيد يقبل هذا البيان لمساحة العمل. يعطي البيان كل أداة فئة، ولا يمكن لمعاملات الاستدعاء إلا تشديدها.',
  },
  manifestInForce: {
    en: 'This manifest is already in force, and stays as it is.',
    ar: 'هذا البيان سارٍ بالفعل، ويبقى كما هو.',
  },
  everyday: { en: 'Everyday commands', ar: 'الأوامر اليومية' },
  everydayDetail: {
    en: 'Looking, searching, building, testing and local git inside the project. This does not cover pushing, publishing, deleting work, secrets or unknown programs.',
    ar: 'الاطلاع والبحث والبناء والاختبار وأوامر git المحلية داخل المشروع. لا يشمل هذا الدفع والنشر وحذف العمل والأسرار والبرامج المجهولة.',
  },
  grant: {
    en: 'Let this agent run them without asking (recommended)',
    ar: 'اسمح لهذا الوكيل بتشغيلها دون استئذان (موصى به)',
  },
  typeName: { en: 'Type “{name}” to confirm', ar: 'اكتب «{name}» للتأكيد' },
  withoutEveryday: {
    en: 'By default each command then waits for a person, even “ls”. Any permission that the agent already has stays.',
    ar: 'عندها ينتظر كل أمر شخصًا افتراضيًا، حتى «ls». ويبقى أي إذن لدى الوكيل من قبل.',
  },
  waiting: { en: 'Confirmed. Waiting for the command', ar: 'تم التأكيد. في انتظار الأمر' },
  waitingDetail: {
    en: 'It has two minutes to collect its key. If it has stopped, run it again.',
    ar: 'أمامه دقيقتان لاستلام مفتاحه. إن كان قد توقف، فشغّله مرة أخرى.',
  },
  claimed: { en: 'The command has its key', ar: 'استلم الأمر مفتاحه' },
  claimedDetail: {
    en: 'Go back to the terminal. It shows the self-test, and anything that is left to do.',
    ar: 'عد إلى الطرفية. فهي تعرض الاختبار الذاتي وما بقي عليك فعله.',
  },
  gone: { en: 'This key has ended', ar: 'انتهى هذا المفتاح' },
  goneDetail: {
    en: 'It was revoked, or was not collected in time. Run the command again.',
    ar: 'أُلغي، أو لم يُستلم في الوقت المحدد. شغّل الأمر مرة أخرى.',
  },
  openAgent: { en: 'Open the agent’s page', ar: 'افتح صفحة الوكيل' },
});
