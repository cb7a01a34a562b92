import { randomBytes } from 'node:crypto';
import { startWebhookReceiver } from '@handrail/testing/receivers';
import { Webhook } from 'standardwebhooks';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { Outbound } from '../../../platform/outbound/index.ts';
import { deliverWebhook, signingSecretProblem } from './webhook.ts';

const outbound = new Outbound('loopback');
afterAll(() => outbound.close());

const base64 = randomBytes(24).toString('base64');
const SECRET = `whsec_${base64}`;
const call = { id: 'hold-1', agentId: 'writer', tool: 'publish', payload: { title: 'Grüße 👋' } };

async function deliver(answer, { signingSecret = SECRET, via = outbound } = {}) {
  const receiver = await startWebhookReceiver(() => answer);
  onTestFinished(receiver.close);
  return { receiver, delivery: await deliverWebhook(via, { url: receiver.url, signingSecret }, call) };
}

test.each([
  ['a whsec_ secret', SECRET, new Webhook(SECRET)],
  ['a pasted line break', ` ${SECRET}\r\n`, new Webhook(SECRET)],
  ['bare base64, decoded', base64, new Webhook(base64)],
  ['bare base64, as raw text', base64, new Webhook(base64, { format: 'raw' })],
  ['a phrase', 'a long phrase, not base64', new Webhook('a long phrase, not base64', { format: 'raw' })],
])('a receiver verifies the signature made with %s', async (_name, signingSecret, verifier) => {
  const { receiver, delivery } = await deliver({ body: { url: '/posts/1' } }, { signingSecret });
  const { rawBody, headers } = await receiver.next();
  expect(verifier.verify(rawBody, headers)).toEqual({ type: 'action.execute', data: call });
  expect(headers['webhook-id']).toBe(call.id);
  expect(delivery).toEqual({ status: 'done', result: { url: '/posts/1' } });
});

test.each([
  [{ body: 'thanks' }, { status: 'done', result: 'thanks' }],
  [{ status: 204 }, { status: 'done', result: null }],
  [{ body: '{"id":9007199254740993}' }, { status: 'done', result: '{"id":9007199254740993}' }],
  [{ status: 401 }, { status: 'failed' }],
  [
    { status: 422, body: { why: 'no title' } },
    { status: 'failed', result: { why: 'no title' } },
  ],
  [{ status: 503 }, { status: 'unknown' }],
  [{ status: 307, headers: { location: '/elsewhere' } }, { status: 'unknown' }],
  ['drop', { status: 'unknown' }],
])('the answer %j is %j, after one request', async (answer, expected) => {
  const { receiver, delivery } = await deliver(answer);
  expect(delivery).toMatchObject(expected);
  expect(receiver.requests).toHaveLength(1);
});

test('no answer in time is unknown', async () => {
  const { delivery } = await deliver('hang', { via: new Outbound('loopback', { timeoutMs: 100 }) });
  expect(delivery).toMatchObject({ status: 'unknown', error: expect.stringContaining('0.1 s') });
});

test('a success with too large a body is still done', async () => {
  const via = new Outbound('loopback', { maxResponseBytes: 10 });
  const { delivery } = await deliver({ body: 'x'.repeat(11) }, { via });
  expect(delivery).toEqual({ status: 'done', result: { unreadableResponse: expect.stringContaining('10') } });
});

test('a refused connection is undelivered', async () => {
  const receiver = await startWebhookReceiver();
  await receiver.close();
  const delivery = await deliverWebhook(outbound, { url: receiver.url, signingSecret: SECRET }, call);
  expect(delivery).toMatchObject({ status: 'undelivered', error: expect.stringContaining('ECONNREFUSED') });
});

test.each([{ via: new Outbound('none') }, { signingSecret: 'short' }])(
  'a target that cannot be used fails with nothing sent (%#)',
  async (options) => {
    const { receiver, delivery } = await deliver({}, options);
    expect(delivery.status).toBe('failed');
    expect(receiver.requests).toEqual([]);
  },
);

test('a signing secret needs 16 characters of its own', () => {
  expect(signingSecretProblem('x'.repeat(16))).toBeNull();
  expect(signingSecretProblem(` ${'x'.repeat(15)} `)).toMatch(/16 characters/);
  expect(signingSecretProblem(`whsec_${'x'.repeat(12)}`)).toMatch(/16 characters/);
});
