import { startHandrail, startSmtpReceiver, startWebhookReceiver } from '@handrail/testing';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';

const SETTINGS = '{ safetyNotificationSettings { emailProblem webhookFormat webhookProblem } }';
const SAVE = `mutation ($input: SafetyNotificationWebhookInput!) { setSafetyNotificationWebhook(input: $input) { webhookFormat } }`;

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
        `update notification_message set due_at = due_at - make_interval(mins => $2), started_at = started_at - make_interval(mins => $2)
         where workspace_id = $1`,
        [workspace.id, minutes],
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

test('a storm is one message at once and one after the quiet time', async () => {
  const { agent, hook, mails, catchUp } = await scene();
  await agent.ask('deploy');
  await catchUp();
  for (const wave of [1, 2, 3]) {
    await Promise.all(Array.from({ length: 20 }, (_, index) => agent.ask('deploy', { wave, index })));
    await catchUp(1);
  }
  expect([hook.requests.length, mails().length]).toEqual([1, 1]);
  await catchUp(2);
  await catchUp(60);
  expect(hook.requests.map(({ body }) => body.data.count)).toEqual([1, 60]);
  expect(mails().map(({ subject }) => /\] (\w+)/.exec(subject)[1])).toEqual(['An', '60']);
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
  for (const version of [1, 2]) {
    await agent.ask('deploy', { version });
    await catchUp();
  }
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
