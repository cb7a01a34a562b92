import { catalogue } from '../../i18n/catalogue.ts';

export const useText = catalogue({
  title: { en: 'Manifests', ar: 'البيانات' },
  detail: {
    en: 'A manifest gives a whole set of tools their categories in one step.',
    ar: 'يعطي البيان مجموعة كاملة من الأدوات فئاتها في خطوة واحدة.',
  },
  none: { en: 'No manifest is in force.', ar: 'لا بيان ساري.' },
  suggested: {
    en: 'The shipped manifest “{name}” fits this server’s tools.',
    ar: 'البيان المرفق «{name}» يناسب أدوات هذا الخادم.',
  },
  add: { en: 'Use a manifest', ar: 'استخدم بيانًا' },
  accept: { en: 'Accept the manifest', ar: 'اقبل البيان' },
  which: { en: 'Manifest', ar: 'البيان' },
  own: { en: 'Write my own', ar: 'أكتب بياني' },
  text: { en: 'YAML or JSON', ar: 'نص YAML أو JSON' },
  acceptsTools: {
    en: 'This also accepts the new tools that it names exactly.',
    ar: 'يقبل هذا أيضًا الأدوات الجديدة التي يسمّيها بالضبط.',
  },
  tools: { en: 'Tools', ar: 'الأدوات' },
  entries: { en: '{count, plural, one {# entry} other {# entries}}', ar: 'المدخلات: {count, number}' },
  accepted: { en: 'Accepted', ar: 'القبول' },
  removeDetail: {
    en: 'Its tools keep only the categories that owners gave them.',
    ar: 'تحتفظ أدواته بالفئات التي أعطاها المالكون فقط.',
  },
});
