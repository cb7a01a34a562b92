import { catalogue } from '../../i18n/catalogue.ts';

export const useText = catalogue({
  title: { en: 'Activity', ar: 'النشاط' },
  intro: {
    en: 'Every decision, execution and change of a setting. Nothing here can be edited or deleted.',
    ar: 'كل قرار وتنفيذ وتغيير في الإعدادات. لا يمكن تعديل شيء هنا أو حذفه.',
  },
  record: { en: 'Record', ar: 'السجل' },
  area: { en: 'Show', ar: 'اعرض' },
  'area.decisions': { en: 'Decisions', ar: 'القرارات' },
  'area.executions': { en: 'Executions', ar: 'عمليات التنفيذ' },
  'area.pauses': { en: 'Pauses', ar: 'الإيقافات' },
  'area.rails': { en: 'Ladder, rules and caps', ar: 'السلّم والقواعد والحدود' },
  'area.tools': { en: 'Tools and connections', ar: 'الأدوات والاتصالات' },
  'area.access': { en: 'People and keys', ar: 'الأشخاص والمفاتيح' },
  'area.workspace': { en: 'Workspace', ar: 'مساحة العمل' },
  about: { en: 'Only what concerns {subject}', ar: 'ما يخص {subject} فقط' },
  clear: { en: 'Show everything', ar: 'اعرض كل شيء' },
  empty: { en: 'Nothing has been recorded', ar: 'لم يُسجَّل شيء' },
  what: { en: 'What happened', ar: 'ما حدث' },
  who: { en: 'Who', ar: 'من' },
  system: { en: 'Handrail', ar: 'النظام' },
  openHeld: { en: 'Open the action', ar: 'افتح الإجراء' },
  was: { en: 'was', ar: 'كان' },
  now: { en: 'now', ar: 'أصبح' },
});
