import { catalogue } from '../../i18n/catalogue.ts';

export const useText = catalogue({
  title: { en: 'Let this client act as an agent?', ar: 'هل تسمح لهذا العميل بالعمل كوكيل؟' },
  client: { en: 'Calls itself', ar: 'يسمّي نفسه' },
  returnsTo: { en: 'Returns to', ar: 'يعود إلى' },
  you: { en: 'Signed in as', ar: 'حسابك' },
  workspace: { en: 'Workspace', ar: 'مساحة العمل' },
  'goesTo.SITE': { en: 'Access goes to this site:', ar: 'يُمنح الوصول لهذا الموقع:' },
  'goesTo.DEVICE': {
    en: 'Access goes to a program on this device:',
    ar: 'يُمنح الوصول لبرنامج على هذا الجهاز:',
  },
  unverified: {
    en: 'A client can give itself any name. Allow it only if you have just started this yourself.',
    ar: 'يستطيع العميل أن يتخذ أي اسم. لا تسمح له إلا إن كنت قد بدأت هذا بنفسك للتو.',
  },
  agent: { en: 'Acts as', ar: 'يعمل باسم' },
  newAgent: { en: 'A new agent', ar: 'وكيل جديد' },
  newId: { en: 'Id of the new agent', ar: 'معرّف الوكيل الجديد' },
  newIdHint: { en: 'Such as desktop-chat.', ar: 'مثل desktop-chat.' },
  taken: {
    en: 'An agent already has this id. Pick it from the list, or type another.',
    ar: 'هذا المعرّف لوكيل موجود. اختره من القائمة أو اكتب غيره.',
  },
  may: {
    en: 'It can do what this agent may do, and can never approve or change a setting. You can revoke it among the agent’s keys.',
    ar: 'يمكنه فعل ما يُسمح به لهذا الوكيل، ولا يمكنه الاعتماد أو تغيير الإعدادات أبدًا. يمكنك إبطاله من مفاتيح الوكيل.',
  },
  askOwner: {
    en: 'Only an owner of this workspace can allow a client. Ask one to sign in on this device.',
    ar: 'لا يسمح لعميل إلا مالك في مساحة العمل هذه. اطلب من أحدهم تسجيل الدخول على هذا الجهاز.',
  },
  allow: { en: 'Allow', ar: 'اسمح' },
  deny: { en: 'Deny', ar: 'ارفض' },
  'given.allow': { en: 'You allowed the client', ar: 'سمحت للعميل' },
  'given.deny': { en: 'You denied the client', ar: 'رفضت العميل' },
  returning: {
    en: 'Returning you to it. Once it has opened, you can close this page.',
    ar: 'نعيدك إليه الآن. يمكنك إغلاق هذه الصفحة بعد أن يُفتح.',
  },
  cannot: { en: 'This client cannot sign in', ar: 'يتعذّر دخول هذا العميل' },
  retry: { en: 'Try again', ar: 'حاول مجددًا' },
  expired: {
    en: 'This request has expired or was changed. Start again from the MCP client.',
    ar: 'انتهت صلاحية هذا الطلب أو جرى تغييره. ابدأ من جديد من عميل MCP.',
  },
  'error.invalid_client': {
    en: 'Handrail does not know this client, or has forgotten it. Remove Handrail from the client’s servers, and add it again.',
    ar: 'لا يعرف Handrail هذا العميل أو لم يعد يحتفظ به. احذف Handrail من خوادم العميل ثم أضفه من جديد.',
  },
  'error.invalid_redirect': {
    en: 'It asked to return to an address that it did not register. Remove Handrail from the client’s servers, and add it again.',
    ar: 'طلب العودة إلى عنوان لم يسجّله. احذف Handrail من خوادم العميل ثم أضفه من جديد.',
  },
  'error.invalid_target': {
    en: 'It asked for access to another server. Give the client this Handrail’s address, followed by /mcp.',
    ar: 'طلب الوصول إلى خادم آخر. أعطِ العميل عنوان Handrail هذا متبوعًا بالمسار mcp.',
  },
  'error.invalid_request': {
    en: 'Its request is incomplete. A client must ask for a code and use PKCE with S256. Update it, or give it a key instead.',
    ar: 'طلبه ناقص. على العميل أن يطلب رمزًا وأن يستخدم PKCE مع S256. حدّثه أو أعطه مفتاحًا بدلًا من ذلك.',
  },
  'error.server_error': {
    en: 'Handrail could not check the request. Start again from the MCP client.',
    ar: 'تعذّر على Handrail التحقق من الطلب. ابدأ من جديد من عميل MCP.',
  },
});
