import { catalogue } from '../../i18n/catalogue.ts';

export const useText = catalogue({
  title: { en: 'People', ar: 'الأشخاص' },
  intro: {
    en: 'Who can see this workspace, and who decides. People join by invitation only.',
    ar: 'من يرى مساحة العمل هذه ومن يقرر فيها. الانضمام بالدعوة فقط.',
  },
  members: { en: 'Members', ar: 'الأعضاء' },
  person: { en: 'Person', ar: 'الشخص' },
  email: { en: 'Email', ar: 'البريد الإلكتروني' },
  role: { en: 'Role', ar: 'الدور' },
  joined: { en: 'Joined', ar: 'انضم' },
  you: { en: 'You', ar: 'أنت' },
  confirmed: { en: 'Address confirmed', ar: 'عنوان مؤكَّد' },
  'can.MEMBER': { en: 'Reads the workspace, and changes nothing.', ar: 'يقرأ مساحة العمل ولا يغيّر شيئًا.' },
  'can.APPROVER': {
    en: 'Reads the workspace, and decides held actions.',
    ar: 'يقرأ مساحة العمل ويبتّ في الإجراءات المعلّقة.',
  },
  'can.OWNER': {
    en: 'Does everything, which includes raising rungs, issuing keys and removing other owners.',
    ar: 'يفعل كل شيء، ومن ذلك رفع الدرجات وإصدار المفاتيح وإزالة المالكين الآخرين.',
  },
  changeRole: { en: 'Change role', ar: 'غيّر الدور' },
  roleOf: { en: 'The role of {name}', ar: 'دور {name}' },
  ownRole: {
    en: 'This is your own role. Only another owner can make you an owner again.',
    ar: 'هذا دورك أنت. لن يعيدك مالكًا إلا مالك آخر.',
  },
  lastOwner: {
    en: 'The last owner must stay one. Make someone else an owner first.',
    ar: 'يجب أن يبقى آخر مالك مالكًا. اجعل شخصًا آخر مالكًا أولًا.',
  },
  remove: { en: 'Remove', ar: 'أزل' },
  removal: {
    en: 'They lose access at once, and the invitations that they made stop working. What they decided stays in the record.',
    ar: 'يفقد الوصول فورًا وتتوقف الدعوات التي أنشأها. تبقى قراراته في السجل.',
  },
  revokeKeys: { en: 'Revoke the keys that this person issued', ar: 'ألغِ المفاتيح التي أصدرها هذا الشخص' },
  revokeKeysHint: {
    en: 'They may have a copy of each. A ticked key stops working at once, for any agent that uses it too. An unticked key keeps working.',
    ar: 'قد يحتفظ بنسخة من كل منها. يتوقف المفتاح المحدَّد فورًا، حتى لدى أي وكيل يستخدمه. ويظل غير المحدَّد يعمل.',
  },
  tickAll: { en: 'Tick all', ar: 'حدّد الكل' },
  untickAll: { en: 'Untick all', ar: 'أزل تحديد الكل' },
  noKeys: {
    en: 'This person has issued no key that still works.',
    ar: 'لم يصدر هذا الشخص مفتاحًا ما زال يعمل.',
  },
  leave: { en: 'Leave', ar: 'غادر' },
  leaving: {
    en: 'You lose access at once, and need a new invitation to come back.',
    ar: 'ستفقد الوصول فورًا، وستحتاج إلى دعوة جديدة للعودة.',
  },
  invitations: { en: 'Open invitations', ar: 'الدعوات المفتوحة' },
  invitationsHint: {
    en: 'If a link is lost, invite the same address again. The old link then stops working.',
    ar: 'إن ضاع رابط فادعُ العنوان نفسه مجددًا، فيتوقف الرابط القديم.',
  },
  noInvitations: { en: 'No invitation is waiting.', ar: 'لا دعوات بانتظار القبول.' },
  expires: { en: 'Expires', ar: 'تنتهي' },
  revoke: { en: 'Revoke', ar: 'ألغِ الدعوة' },
  revocation: { en: 'Its link stops working at once.', ar: 'يتوقف رابطها عن العمل فورًا.' },
  invite: { en: 'Invite someone', ar: 'ادعُ شخصًا' },
  makeLink: { en: 'Make the link', ar: 'أنشئ الرابط' },
  sendInvitation: { en: 'Email the invitation', ar: 'أرسل الدعوة بالبريد' },
  emailed: { en: 'The invitation was emailed', ar: 'أُرسلت الدعوة بالبريد' },
  emailedHint: {
    en: 'If it does not arrive, pass this link on privately. It works once, for 7 days, and is not shown again.',
    ar: 'إن لم تصل فمرّر هذا الرابط بسرّية. يعمل مرة واحدة خلال 7 أيام ولن يُعرض مجددًا.',
  },
  emailFailed: { en: 'The email could not be sent', ar: 'تعذّر إرسال البريد' },
  notEmailed: {
    en: 'No email was sent, because email is not set up',
    ar: 'لم يُرسل بريد، لأن البريد غير مُعدّ',
  },
  linkFor: { en: 'The link for {email}', ar: 'رابط {email}' },
  linkHint: {
    en: 'Send it to them yourself, privately: whoever opens it can join in their name. It works once, for 7 days, and is not shown again.',
    ar: 'أرسله إليه بنفسك وبسرّية: من يفتحه يستطيع الانضمام باسمه. يعمل مرة واحدة خلال 7 أيام ولن يُعرض مجددًا.',
  },
});
