import { catalogue } from '../../i18n/catalogue.ts';

export const useText = catalogue({
  gap: {
    en: 'The record may have a gap from {from} to {until}.',
    ar: 'قد تكون في السجل فجوة من {from} إلى {until}.',
  },
  'gap.UNREACHABLE': {
    en: 'The database was not answering. Refusals and reads were recorded late, and some may be missing.',
    ar: 'لم تكن قاعدة البيانات تستجيب. سُجّلت حالات الرفض والقراءات متأخرة، وقد يكون بعضها مفقودًا.',
  },
  'gap.READ_ONLY': {
    en: 'The database was read-only. Refusals and reads were recorded late, and some may be missing.',
    ar: 'كانت قاعدة البيانات للقراءة فقط. سُجّلت حالات الرفض والقراءات متأخرة، وقد يكون بعضها مفقودًا.',
  },
  'gap.DISK_FULL': {
    en: 'The database’s disk was full. Refusals and reads were recorded late, and some may be missing.',
    ar: 'كان قرص قاعدة البيانات ممتلئًا. سُجّلت حالات الرفض والقراءات متأخرة، وقد يكون بعضها مفقودًا.',
  },
  'gap.UNCLEAN_STOP': {
    en: 'A Handrail process went silent without a clean stop. Its last refusals may be missing, and so may reads that it allowed and pauses that it held in safe mode.',
    ar: 'انقطعت إحدى عمليات Handrail دون توقف سليم. قد تكون آخر حالات رفضها مفقودة، وكذلك ما سمحت به من قراءات وما احتفظت به من إيقافات في الوضع الآمن.',
  },
  'gap.ROWS_DROPPED': {
    en: 'Some refusals or reads could not be kept, and are missing.',
    ar: 'تعذّر حفظ بعض حالات الرفض أو القراءات، وهي مفقودة.',
  },
  'gap.TIMELINE_CHANGED': {
    en: 'The database was recovered to an earlier moment, or failed over. Anything from this time may be missing, including pauses, revocations and changes of settings. Open actions need a new approval.',
    ar: 'استُعيدت قاعدة البيانات إلى لحظة سابقة، أو انتقلت إلى خادم بديل. قد يكون أي شيء من هذه الفترة مفقودًا، ومنه الإيقافات والإلغاءات وتغييرات الإعدادات. تحتاج الإجراءات المفتوحة إلى موافقة جديدة.',
  },
  was: { en: 'was', ar: 'كان' },
  now: { en: 'now', ar: 'أصبح' },
});
