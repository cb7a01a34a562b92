import { catalogue } from '../../i18n/catalogue.ts';

export const useText = catalogue({
  title: { en: 'Connect an agent', ar: 'اربط وكيلًا' },
  intro: {
    en: 'From nothing to an action that you have approved. Each step ticks itself off.',
    ar: 'من الصفر إلى إجراء اعتمدته بنفسك. تُعلَّم كل خطوة تلقائيًا حين تكتمل.',
  },
  coding: { en: 'A coding agent, in one command', ar: 'وكيل برمجة، بأمر واحد' },
  codingDetail: {
    en: 'Run this where the agent runs, and confirm on the page that it opens. Everyday commands can then pass, and a push waits for you.',
    ar: 'شغّل هذا حيث يعمل الوكيل، ثم أكّد في الصفحة التي يفتحها. عندها يمكن أن تمر الأوامر اليومية، وينتظرك الدفع إلى المستودع.',
  },
  other: { en: 'Any other agent, step by step', ar: 'أي وكيل آخر، خطوة بخطوة' },
  done: { en: 'Done', ar: 'تمت' },
  key: { en: 'Give an agent a key', ar: 'أعطِ وكيلًا مفتاحًا' },
  keyDetail: {
    en: 'The key says which agent is asking. It can never approve anything.',
    ar: 'يحدد المفتاح الوكيل الذي يسأل، ولا يمكنه اعتماد أي شيء.',
  },
  agentId: { en: 'Agent id', ar: 'معرّف الوكيل' },
  keyLabel: { en: 'First key', ar: 'المفتاح الأول' },
  issue: { en: 'Issue a key', ar: 'أصدر مفتاحًا' },
  tool: { en: 'Give a tool a category', ar: 'أعطِ أداة فئة' },
  toolDetail: {
    en: 'A tool with no category is refused. To try things out, file run_command under “Run commands”, which by default waits for a person.',
    ar: 'الأداة التي بلا فئة تُرفض. للتجربة، صنّف run_command ضمن «تشغيل الأوامر»، وهي تنتظر شخصًا افتراضيًا.',
  },
  classify: { en: 'Classify run_command', ar: 'صنّف run_command' },
  ask: { en: 'Ask the gate', ar: 'اسأل البوابة' },
  askDetail: {
    en: 'Run one of these where your agent runs. docs/guides/your-own-agent.md says how to install the SDK, and has a Python example.',
    ar: 'شغّل أحد هذه حيث يعمل وكيلك. يشرح الملف docs/guides/your-own-agent.md تثبيت SDK، وفيه مثال بلغة Python.',
  },
  ways: { en: 'Ways to ask', ar: 'طرق السؤال' },
  'way.curl': {
    en: 'The first answer is HOLD, and nothing is run. Once you have approved, paste it again: it runs the command and reports the outcome.',
    ar: 'الجواب الأول هو HOLD، ولا يُنفَّذ شيء. بعد أن تعتمد، الصقه مرة أخرى: فينفّذ الأمر ويبلّغ بالنتيجة.',
  },
  'way.SDK': {
    en: 'The wrapped function runs only once Handrail allows it or a person approves.',
    ar: 'لا تعمل الدالة المغلّفة إلا حين يسمح Handrail أو يعتمدها شخص.',
  },
  'way.MCP': {
    en: 'Add this to your MCP client’s configuration. It then offers the tools of your connections, each behind the gate.',
    ar: 'أضف هذا إلى إعدادات عميل MCP لديك، فيعرض أدوات اتصالاتك، وكل منها خلف البوابة.',
  },
  decide: { en: 'Decide it', ar: 'اتخذ قرارك' },
  decideDetail: {
    en: 'The held action waits in the inbox, showing exactly what would run.',
    ar: 'ينتظر الإجراء المعلّق في الوارد، ويعرض بالضبط ما سيُنفَّذ.',
  },
  openInbox: { en: 'Open the inbox', ar: 'افتح الوارد' },
  refused: { en: 'The last call was refused', ar: 'رُفض الطلب الأخير' },
  needsKey: {
    en: 'Handrail cannot show a key again. Put yours in place of {placeholder}, or issue another above.',
    ar: 'لا يستطيع Handrail عرض المفتاح مرة أخرى. ضع مفتاحك مكان {placeholder}، أو أصدر مفتاحًا آخر أعلاه.',
  },
});
