import { manualDeadline } from '@handrail/testing/deadlines';
import { startSmtpReceiver } from '@handrail/testing/receivers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Outbound } from '../../../platform/outbound/index.ts';
import { securedMailUrl } from '../../../platform/outbound/mail-security.ts';
import { deliverEmail, emailProblem } from './smtp.ts';

const email = { to: 'customer@example.com', subject: 'Grüße 👋', body: 'First line\n.\nLast line' };
const refusal = (responseCode) => Object.assign(new Error('Not here'), { responseCode });

async function send({ server = {}, target = {}, payload = email, via = new Outbound('loopback') }) {
  const receiver = await startSmtpReceiver(server);
  onTestFinished(receiver.close);
  const { host, port } = receiver;
  const to = { host, port, security: 'NONE', from: 'Support <support@example.org>', ...target };
  const delivery = await deliverEmail(via, to, { id: 'hold-1', agentId: 'a', tool: 'send', payload });
  return { delivery, messages: receiver.messages };
}

test('the server receives exactly what was asked, and blind copies stay blind', async () => {
  const payload = { ...email, cc: [' sales@example.com '], bcc: 'audit@example.com', html: '<p>Hello</p>' };
  const { delivery, messages } = await send({ payload });
  const recipients = ['customer@example.com', 'sales@example.com', 'audit@example.com'];
  const messageId = '<hold-1@example.org>';
  expect(delivery).toEqual({ status: 'done', result: { messageId, accepted: recipients, rejected: [] } });
  expect(messages).toMatchObject([
    { recipients, messageId, sender: 'support@example.org', subject: email.subject, text: email.body },
  ]);
  expect(messages[0].html).toContain('<p>Hello</p>');
  expect(messages[0].raw).not.toContain('audit@');
});

test('a stored login without encryption is not sent to another machine', async () => {
  // The socket goes to the test's own server, and only reports another machine's address.
  const via = new Outbound('loopback');
  const connect = via.connect.bind(via);
  via.connect = async (host, port) =>
    Object.defineProperty(await connect(host, port), 'remoteAddress', { value: '192.0.2.1' });
  const logins = [];
  const onAuth = (auth, _session, done) => done(null, { user: logins.push(auth) });
  const { delivery } = await send({ via, server: { onAuth }, target: { username: 'a', password: 'b' } });
  expect(delivery.error).toContain('never sent unencrypted');
  expect(logins).toEqual([]);
});

test.each([
  ['smtp://a:b@mail.example.com?ignoreTLS=true&requireTLS=false&opportunisticTLS=true', '?requireTLS=true'],
  ['smtp://mail.example.com:465', '?secure=true'],
  ['smtp://mail.example.com', ''],
  ['smtp://a:b@[::1]:25', ''],
])("the operator's %s gets the options '%s'", (url, options) => {
  expect(securedMailUrl(url).search).toBe(options);
});

test('"text" stands for "body"', async () => {
  const { messages } = await send({ payload: { to: email.to, subject: 'Hi', text: 'Hello', cc: null } });
  expect(messages).toMatchObject([{ text: 'Hello' }]);
});

test.each([
  ['right', 'done', 1],
  ['wrong', 'failed', 0],
  [null, 'failed', 0],
])('signing in with the password %s is %s', async (password, status, count) => {
  const onAuth = (auth, _session, done) =>
    auth.password === 'right' ? done(null, { user: auth.username }) : done(refusal(535));
  const { delivery, messages } = await send({
    server: { authOptional: false, onAuth },
    target: { username: 'support', password },
  });
  expect(delivery.status).toBe(status);
  expect(messages).toHaveLength(count);
});

test('a partly refused email names who got it and who did not', async () => {
  const { delivery, messages } = await send({
    server: { onRcptTo: ({ address }, _session, done) => done(address.startsWith('gone') && refusal(550)) },
    payload: { ...email, cc: 'gone@example.com' },
  });
  expect(messages).toMatchObject([{ recipients: [email.to] }]);
  expect(delivery).toMatchObject({
    status: 'failed',
    error: expect.stringMatching(/sent to customer@example.com, but .* refused gone@example.com \(550/),
    result: { accepted: [email.to], rejected: ['gone@example.com'] },
  });
});

const afterData = (answer) => (stream, _session, done) => stream.resume().on('end', () => answer(done));

test.each([
  ['a busy greeting', { onConnect: (_session, done) => done(refusal(421)) }, 'undelivered'],
  ['a deferred recipient', { onRcptTo: (_to, _session, done) => done(refusal(450)) }, 'undelivered'],
  ['a refused recipient', { onRcptTo: (_to, _session, done) => done(refusal(550)) }, 'failed'],
  ['a deferred message', { onData: afterData((done) => done(refusal(451))) }, 'undelivered'],
  ['a refused message', { onData: afterData((done) => done(refusal(554))) }, 'failed'],
])('%s', async (_name, server, status) => {
  expect((await send({ server })).delivery.status).toBe(status);
});

test.each([
  ['before the message', (expire) => ({ onRcptTo: expire }), 'undelivered'],
  ['after the message', (expire) => ({ onData: afterData(expire) }), 'unknown'],
])('silence %s', async (_name, silentServer, status) => {
  const { timeoutMs, expire } = manualDeadline();
  const receiver = await startSmtpReceiver(silentServer(expire));
  const target = { ...receiver, security: 'NONE', from: 'support@example.org' };
  const via = new Outbound('loopback', { timeoutMs });
  const delivery = await deliverEmail(via, target, { id: 'hold-1', payload: email });
  await receiver.close();
  expect(delivery.status).toBe(status);
});

test.each([
  ['STARTTLS is not offered', { target: { security: 'STARTTLS' } }, 'failed', /STARTTLS/],
  ['the server does not speak TLS', { target: { security: 'TLS' } }, 'undelivered', /not sent/],
  [
    'the certificate is not trusted',
    { server: { secure: true }, target: { security: 'TLS' } },
    'undelivered',
    /certificate/,
  ],
  ['the address is private', { via: new Outbound('none') }, 'failed', /not a public address/],
  ['the payload is not an email', { payload: { ...email, raw: 'x' } }, 'failed', /"raw"/],
])('nothing is sent when %s', async (_name, options, status, error) => {
  const { delivery, messages } = await send(options);
  expect(delivery).toMatchObject({ status, error: expect.stringMatching(error) });
  expect(messages).toEqual([]);
});

test('a refused connection is undelivered', async () => {
  const closed = await startSmtpReceiver();
  await closed.close();
  expect((await send({ target: { port: closed.port } })).delivery.status).toBe('undelivered');
});

describe('emailProblem', () => {
  test.each([{ to: ["o'brien+news@mail.example.com", 'OPS@Example.com'] }, { cc: [], bcc: '', html: null }])(
    'accepts %j',
    (change) => expect(emailProblem({ ...email, ...change })).toBeNull(),
  );

  test.each([
    [{ to: undefined }, 'payload.to'],
    [{ to: [] }, 'payload.to'],
    [{ to: 'a@example.com, b@example.net' }, 'payload.to'],
    [{ to: '"a@example.com" <b@example.net>' }, 'payload.to'],
    [{ to: 'a%example.net@example.com' }, 'payload.to'],
    [{ to: 'a@exаmple.com' }, 'payload.to'],
    [{ cc: 'a@example.com\r\nBcc: b@example.net' }, 'payload.cc'],
    [{ bcc: [{ address: 'a@example.com' }] }, 'payload.bcc'],
    [{ subject: 'Hi\r\nBcc: b@example.net' }, 'payload.subject'],
    [{ subject: '=?utf-8?B?SGk=?=' }, 'payload.subject'],
    [{ body: { path: 'notes.txt' } }, 'payload.body'],
    [{ body: undefined }, 'payload.body'],
    [{ text: 'another body' }, 'payload.body'],
    [{ html: { href: 'https://example.com' } }, 'payload.html'],
    [{ envelope: { to: 'b@example.net' } }, '"envelope"'],
  ])('refuses %j', (change, named) => expect(emailProblem({ ...email, ...change })).toContain(named));

  test('refuses what is not an object', () => expect(emailProblem('hello')).toMatch(/must be an object/));
});
