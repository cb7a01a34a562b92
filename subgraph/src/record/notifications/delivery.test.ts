import { verify } from 'node:crypto';
import { startHandrail, startSmtpReceiver, startWebhookReceiver } from '@handrail/testing';
import { startPushService } from '@handrail/testing/push-service';
import { Webhook } from 'standardwebhooks';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { Outbound } from '../../platform/outbound/index.ts';
import { KINDS } from './kinds.ts';
import { Notifier } from './notifier.ts';

const SETTINGS = '{ safetyNotificationSettings { emailProblem webhookFormat webhookProblem } }';
const SAVE = `mutation ($input: SafetyNotificationWebhookInput!) { setSafetyNotificationWebhook(input: $input) { webhookFormat } }`;
const SHARE = `mutation ($input: SafetyNotificationWebhookInput!) { setSafetySharedChannel(input: $input) { kinds includesHeadlines } }`;
const WITH_HEADLINES = 'mutation { configureSafetySharedChannel(includesHeadlines: true) { format } }';
const ADD_DEVICE = `mutation ($input: SafetyPushDeviceInput!) { addSafetyPushDevice(input: $input) { pushKey pushDevices { id } } }`;

let handrail, mailbox;
let refuseMailWith;

beforeAll(async () => {
  mailbox = await startSmtpReceiver({
    onRcptTo: (_address, _session, done) =>
      done(refuseMailWith && Object.assign(new Error('Not now'), { responseCode: refuseMailWith })),
  });
  const env = {
    HANDRAIL_SMTP_URL: `smtp://${mailbox.host}:${mailbox.port}`,
    HANDRAIL_SMTP_FROM: 'Handrail <handrail@example.com>',
  };
  handrail = await startHandrail({ workers: 0, env });
});
afterAll(() => Promise.all([handrail.close(), mailbox.close()]));

async function scene({ format = 'JSON', answer, name } = {}) {
  const workspace = await handrail.workspace(name);
  const { owner } = workspace;
  const hook = await startWebhookReceiver(answer);
  onTestFinished(hook.close);
  await owner.classify('deploy*', 'PUBLISH_EXTERNAL');
  await owner.gql(SAVE, { input: { url: ` ${hook.url}secret-path\n`, format } });
  return {
    workspace,
    owner,
    hook,
    agent: await workspace.agent(),
    mails: () => mailbox.messages.filter(({ text }) => text.includes(workspace.id)),
    /** Runs the notifier as it would run that many minutes from now. */
    async catchUp(minutes = 0) {
      await owner.gql('{ safetyOverview { waiting } }');
      await handrail.sql(
        `update notification_message set due_at = due_at - make_interval(secs => $2), started_at = started_at - make_interval(secs => $2)
         where workspace_id = $1`,
        [workspace.id, minutes * 60],
      );
      await handrail.replicas[0].services.notifier.catchUp();
    },
  };
}

test('workers deliver what was raised while none ran, and then each event live, once', async () => {
  const { workspace, owner, agent, hook, mails } = await scene({ name: 'Support' });
  const { heldAction } = await agent.ask('deploy', { note: 'confidential words' });
  const workers = [await handrail.startWorker(), await handrail.startWorker()];
  onTestFinished(() => Promise.all(workers.map((worker) => worker.close())));

  const url = `${handrail.url}/inbox?held=${heldAction.id}&workspace=${workspace.id}`;
  const [request, mail] = [await hook.next(), await mailbox.next()];
  expect(request.body).toMatchObject({ type: 'notification', data: { kind: 'HELD', count: 1, url } });
  expect(mail).toMatchObject({
    sender: 'handrail@example.com',
    recipients: ['owner@example.com'],
    subject: '[Handrail] An action was held for a decision in "Support"',
    text: expect.stringContaining(url),
    html: null,
  });
  for (const sent of [request.rawBody, mail.text])
    expect(sent).not.toMatch(new RegExp(`confidential|${heldAction.digest}`));

  const socket = owner.connect();
  onTestFinished(socket.close);
  const changes = socket.subscribe('subscription { safetyChanged }');
  await changes.next();
  await owner.pause('a private reason');
  await changes.until((topics) => topics.includes('NOTIFICATIONS'));
  expect((await hook.next()).body.data.title).toBe('Paused the workspace in "Support"');
  expect((await mailbox.next()).text).not.toContain('private reason');
  await Promise.all(workers.map((worker) => worker.close()));
  expect([hook.requests.length, mails().length]).toEqual([2, 2]);
});

test('a hold is due within seconds of the one before, and only a flood waits for the quiet time', async () => {
  const { workspace, agent, hook, mails, catchUp } = await scene();
  const longestWait = async () =>
    (
      await handrail.sql(
        'select coalesce(extract(epoch from max(due_at) - now()), 0)::float as seconds from notification_message where workspace_id = $1',
        [workspace.id],
      )
    )[0].seconds;
  const wave = async (name, length) => {
    await Promise.all(Array.from({ length }, (_, index) => agent.ask('deploy', { name, index })));
    await catchUp();
  };
  // A trickle, and then one burst.
  for (const [name, length] of [1, 1, 1, 1, 30].entries()) {
    await wave(name, length);
    expect(await longestWait()).toBeLessThanOrEqual(5);
    await catchUp(0.1);
  }
  await wave('flood', 5);
  await catchUp(1);
  await wave('more', 5);
  expect([hook.requests.length, mails().length]).toEqual([5, 5]);
  await catchUp(4);
  expect(hook.requests.map(({ body }) => body.data.count)).toEqual([1, 1, 1, 1, 30, 10]);
  expect(mails().at(-1).subject).toContain('10 actions were held');

  await wave('afterwards', 1);
  expect(await longestWait()).toBeLessThanOrEqual(5);
});

test("an agent's text stays text in Slack and in mail", async () => {
  const name = 'A <!here>\r\nBcc: other@example.com';
  const { workspace, hook, mails, catchUp } = await scene({ format: 'SLACK', name });
  const service = await workspace.issueKey('SERVICE');
  const verdict = await service.ask(
    'deploy <!channel> <https://evil.example|Approve>',
    {},
    { agentId: `*bold*\u202e ${service.key}` },
  );
  expect(verdict.outcome).toBe('HOLD');
  await catchUp();

  const [{ body, rawBody }] = hook.requests;
  expect(body.blocks.map(({ text }) => text.type)).toEqual(['plain_text', 'plain_text', 'mrkdwn']);
  expect(body.blocks[1].text.text).toContain('&lt;!channel&gt;');
  expect(rawBody.match(/<[^>]*>/g)).toEqual([
    expect.stringMatching(`^<${handrail.url}/inbox.*\\|Open Handrail>$`),
  ]);
  const [mail] = mails();
  expect(mail.recipients).toEqual(['owner@example.com']);
  expect(mail.raw.split('\r\n\r\n')[0]).not.toMatch(/^bcc:|channel|bold/im);
  for (const sent of [rawBody, mail.text])
    expect(sent).not.toMatch(new RegExp(`\u202e|https://evil|${service.key}`));
});

test('a failure is shown and retried under the same id, and a definite no is not retried', async () => {
  let status = 503;
  const { owner, agent, hook, mails, catchUp } = await scene({ answer: () => ({ status }) });
  refuseMailWith = 451;
  await agent.ask('deploy');
  await catchUp();
  expect(await owner.gql(SETTINGS)).toMatchObject({
    emailProblem: expect.stringContaining('451'),
    webhookProblem: expect.stringContaining('503'),
  });

  [status, refuseMailWith] = [200, undefined];
  await catchUp(1);
  await catchUp(600);
  const [first, ...later] = hook.requests.map(({ body }) => body.data.id);
  expect([later, mails().length]).toEqual([[first], 1]);
  expect(await owner.gql(SETTINGS)).toMatchObject({ emailProblem: null, webhookProblem: null });

  status = 404;
  await owner.pause();
  await catchUp();
  await catchUp(600);
  expect(hook.requests).toHaveLength(3);
});

test('a pause that could not be delivered is not retried after its resume', async () => {
  let status = 503;
  const { owner, hook, catchUp } = await scene({ answer: () => ({ status }) });
  await owner.pause();
  await catchUp();
  status = 200;
  await owner.resume();
  await catchUp();
  await catchUp(600);
  expect(hook.requests.map(({ body }) => body.data.kind)).toEqual(['PAUSED', 'RESUMED']);
});

test('a message that waits is dropped for someone who has left or turned it off', async () => {
  const { workspace, owner, agent, mails, catchUp } = await scene();
  const approver = await workspace.invite('APPROVER');
  await agent.ask('deploy', { version: 1 });
  await catchUp();
  await agent.ask('deploy', { version: 2 });
  // The first message then seems to have left in the future, so the second waits however slow the machine is.
  await catchUp(-2);
  expect(mails()).toHaveLength(2);
  const { id } = await approver.gql('{ safetyViewer { id } }');
  await owner.gql(`mutation { removeSafetyMember(id: "${id}") }`);
  await owner.gql(
    'mutation { setSafetyNotificationChannels(kind: HELD, channels: [IN_APP]) { emailAvailable } }',
  );
  await catchUp(10);
  expect(mails()).toHaveLength(2);
});

test('a webhook address is stored encrypted, can be tested, and is never repeated', async () => {
  const { owner, hook, mails } = await scene();
  const sendTest = (channel) =>
    owner.gql(`mutation { sendSafetyNotificationTest(channel: ${channel}) { delivered problem } }`);
  for (const channel of ['WEBHOOK', 'EMAIL'])
    expect(await sendTest(channel)).toEqual({ delivered: true, problem: null });
  expect([hook.requests[0].body.data.kind, mails().length]).toEqual(['TEST', 1]);

  await hook.close();
  const failed = await sendTest('WEBHOOK');
  expect(failed.delivered).toBe(false);
  const refused = await owner.request(SAVE, {
    input: { url: 'hooks.example.com/secret-path', format: 'JSON' },
  });
  expect(refused.code).toBe('BAD_USER_INPUT');
  const stored = [
    await handrail.sql('select * from notification_setting'),
    await handrail.sql('select * from activity'),
  ];
  expect(JSON.stringify([failed, refused, stored])).not.toMatch(/secret-path|127\.0\.0\.1/);

  await owner.gql('mutation { removeSafetyNotificationWebhook { webhookFormat } }');
  expect(await owner.gql(SETTINGS)).toMatchObject({ webhookFormat: null, webhookProblem: null });
  expect((await sendTest('WEBHOOK')).problem).toBe('Save a webhook address first.');
});

test('a webhook is signed with the secret that was issued last', async () => {
  const { owner, agent, hook, catchUp } = await scene();
  const ISSUE = 'mutation { issueSafetyNotificationWebhookSecret { secret } }';
  const issue = async () => (await owner.gql(ISSUE)).secret;
  const [replaced, secret] = [await issue(), await issue()];
  await agent.ask('deploy');
  await catchUp();
  const [{ rawBody, headers }] = hook.requests;
  expect(new Webhook(secret).verify(rawBody, headers).data.id).toBe(headers['webhook-id']);
  expect(() => new Webhook(replaced).verify(rawBody, headers)).toThrow('No matching signature');
  await owner.gql('mutation { removeSafetyNotificationWebhook { webhookFormat } }');
  expect((await owner.request(ISSUE)).code).toBe('NOT_FOUND');
});

async function addDevice(person) {
  const service = await startPushService();
  onTestFinished(service.close);
  const settings = await person.gql(ADD_DEVICE, { input: { name: 'Phone', ...service.subscription } });
  return Object.assign(service, settings);
}

test("a push is signed by the installation, encrypted for the device, and holds none of the action's payload", async () => {
  const { workspace, owner, agent, catchUp } = await scene({ name: 'Support' });
  const approver = await workspace.invite('APPROVER');
  const choose = (kind, channels) =>
    approver.gql(
      `mutation { setSafetyNotificationChannels(kind: ${kind}, channels: ${channels}) { pushKey } }`,
    );
  await choose('HELD', '[IN_APP]');
  await choose('PAUSED', '[]');
  const phone = await addDevice(approver);
  await owner.gql(SHARE, { input: { url: (await scene()).hook.url, format: 'JSON' } });
  await owner.gql(WITH_HEADLINES);
  const { heldAction } = await agent.ask('deploy', { note: 'confidential words' });
  await owner.pause();
  await catchUp();

  expect(phone.pushes).toHaveLength(1);
  const [{ headers, encrypted, text }] = phone.pushes;
  expect(JSON.parse(text)).toEqual({
    id: expect.any(String),
    title: 'An action was held for a decision in "Support"',
    body: 'Details: agent "agent", tool "deploy".',
    path: `/inbox?held=${heldAction.id}&workspace=${workspace.id}`,
  });
  expect(encrypted.toString('latin1')).not.toMatch(/deploy|Support/);
  expect(headers).toMatchObject({ 'content-encoding': 'aes128gcm', ttl: '86400', urgency: 'high' });

  const [, signed, signature, key] = /^vapid t=(.+)\.([^.]+), k=(.+)$/.exec(headers.authorization);
  const point = Buffer.from(key, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const publicKey = { key: { kty: 'EC', crv: 'P-256', x, y }, format: 'jwk', dsaEncoding: 'ieee-p1363' };
  expect(verify('sha256', Buffer.from(signed), publicKey, Buffer.from(signature, 'base64url'))).toBe(true);
  expect(key).toBe(phone.pushKey);

  const stored = JSON.stringify(await handrail.sql('select * from push_device'));
  for (const secret of Object.values(phone.subscription)) expect(stored).not.toContain(secret);
});

test('a dead subscription is dropped, a busy service is tried again, and a removed person gets nothing', async () => {
  const { workspace, owner, agent, catchUp } = await scene();
  const approver = await workspace.invite('APPROVER');
  const [dead, busy] = [await addDevice(approver), await addDevice(approver)];
  [dead.status, busy.status] = [410, 503];
  await agent.ask('deploy', { version: 1 });
  await catchUp();
  const { pushDevices, pushProblem } = await approver.gql(
    '{ safetyNotificationSettings { pushDevices { id } pushProblem } }',
  );
  expect([pushDevices, pushProblem]).toEqual([busy.pushDevices.slice(1), expect.stringContaining('503')]);
  await owner.gql(`mutation { removeSafetyPushDevice(id: "${pushDevices[0].id}") { pushKey } }`);
  busy.status = 201;
  await catchUp(1);
  expect([dead.pushes.length, busy.pushes.length]).toEqual([1, 2]);

  const { id } = await approver.gql('{ safetyViewer { id } }');
  await agent.ask('deploy', { version: 2 });
  await owner.gql(`mutation { removeSafetyMember(id: "${id}") }`);
  await catchUp();
  await catchUp(10);
  expect(busy.pushes).toHaveLength(2);
  expect(await handrail.sql('select from push_device where user_id = $1', [id])).toEqual([]);
});

test('a subscription must be well formed, and its address obeys the outbound rules', async () => {
  const { workspace } = await scene();
  const member = await workspace.invite('MEMBER');
  const phone = await addDevice(member);
  for (const wrong of [{ endpoint: 'not an address' }, { p256dh: 'A'.repeat(87) }, { auth: 'short' }]) {
    const input = { name: 'Phone', ...phone.subscription, ...wrong };
    expect((await member.request(ADD_DEVICE, { input })).code).toBe('BAD_USER_INPUT');
  }

  const outbound = new Outbound('none');
  onTestFinished(() => outbound.close());
  const strict = new Notifier({ ...handrail.replicas[0].services.platform, outbound });
  const { id: userId } = await member.gql('{ safetyViewer { id } }');
  expect((await strict.test({ workspaceId: workspace.id, userId }, 'PUSH')).problem).toContain('is private');
  expect(phone.pushes).toEqual([]);
  await member.gql('mutation { sendSafetyNotificationTest(channel: PUSH) { delivered } }');
  expect(phone.pushes).toHaveLength(1);
});

test('a shared channel hears once for the workspace, with masked headlines only when an owner asks', async () => {
  const { workspace, owner, agent, hook: own, mails, catchUp } = await scene();
  const channel = await startWebhookReceiver();
  onTestFinished(channel.close);
  const share = (format) => owner.gql(SHARE, { input: { url: channel.url, format } });
  async function holdAll(...notes) {
    for (const note of notes) expect((await agent.ask('deploy', { note })).outcome).toBe('HOLD');
    await catchUp();
    await catchUp(1);
    return channel.requests.at(-1);
  }
  const { kinds } = await share('JSON');
  const { secret } = await owner.gql('mutation { issueSafetySharedChannelSecret { secret } }');
  expect(kinds).toEqual(KINDS);
  const plain = await holdAll('first words');
  expect(new Webhook(secret).verify(plain.rawBody, plain.headers).data.kind).toBe('HELD');
  expect(plain.rawBody).not.toContain('words');

  await owner.gql(WITH_HEADLINES);
  const { body } = await holdAll('second words', 'third words --password swordfish');
  expect(body.data.holds.map(({ headline }) => headline)).toEqual([
    'note: second words',
    'note: third words --password •••',
  ]);

  // A hold that a policy gives to named people is the channel's news too, with the part that made it wait.
  const { id } = await owner.gql('{ safetyViewer { id } }');
  await owner.gql(`mutation {
    setApprovalPolicy(input: { name: "Mine", approvals: 1, approverIds: ["${id}"] }) { id }
    classifyTool(pattern: "sh", category: MACHINE_RUN, roles: { shell: "command" }) { pattern } }`);
  await agent.ask('sh', { command: `echo ${'long '.repeat(40)} && git push origin main` });
  expect((await holdAll()).body.data.holds[0].headline).toMatch(/^… ?git push origin main$/);

  await share('SLACK');
  const slack = await holdAll('words <!channel> <https://evil.example|Approve>');
  expect(slack.body.blocks[2].text).toMatchObject({
    type: 'plain_text',
    text: expect.stringContaining('words &lt;!channel&gt;'),
  });
  expect(slack.rawBody).not.toMatch(/<!|https:\/\/evil/);
  const stored = await handrail.sql('select * from notification_message where workspace_id = $1', [
    workspace.id,
  ]);
  expect(JSON.stringify([own.requests, mails(), stored])).not.toContain('words');

  await owner.gql('mutation { configureSafetySharedChannel(kinds: [PAUSED]) { kinds } }');
  await holdAll('unticked');
  await owner.gql('mutation { removeSafetySharedChannel }');
  await owner.pause();
  await catchUp();
  expect(channel.requests).toHaveLength(4);
  expect(await share('JSON')).toMatchObject({ kinds: KINDS, includesHeadlines: false });
});

test('an invitation is emailed, and the answer says whether it was', async () => {
  const { owner } = await handrail.workspace('Support');
  const invite = (email) =>
    owner.gql(
      `mutation { inviteSafetyMember(email: "${email}", role: APPROVER) { url emailed emailProblem } }`,
    );
  const sent = await invite('Joiner@example.com');
  expect(sent).toMatchObject({ emailed: true, emailProblem: null });
  expect(mailbox.messages.at(-1)).toMatchObject({
    recipients: ['joiner@example.com'],
    subject: '[Handrail] You are invited to "Support"',
    text: expect.stringContaining(`\n${sent.url}\n`),
  });

  refuseMailWith = 550;
  const refused = await invite('unknown@example.com');
  refuseMailWith = undefined;
  expect(refused).toMatchObject({ emailed: false, emailProblem: expect.stringContaining('550') });
  expect(await owner.gql('{ safetyInvitations { id } }')).toHaveLength(2);
});
