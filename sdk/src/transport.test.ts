import { once } from 'node:events';
import { startWebhookReceiver, useHandrail } from '@handrail/testing';
import { manualDeadline } from '@handrail/testing/deadlines';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocketServer } from 'ws';
import { agentWorld } from '../test/agent-world.ts';
import { Handrail } from './index.ts';

const installation = useHandrail();

/** Accepts any key, then does this with each operation in place of answering. */
async function faultyServer(onOperation) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close());
  server.on('connection', (socket) =>
    socket.on('message', (data) => {
      const { type, id } = JSON.parse(data);
      if (type === 'connection_init') socket.send(JSON.stringify({ type: 'connection_ack' }));
      if (type === 'subscribe') onOperation(socket, id);
    }),
  );
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

test.each([
  ['closes normally', (socket) => socket.close(1000)],
  ['drops the connection', (socket) => socket.terminate()],
  ['never answers', (_socket, expire) => expire()],
])('if the server %s, the tool does not run and the ask is not sent again', async (_, fault) => {
  const { timeoutMs, expire } = manualDeadline();
  const onOperation = vi.fn((socket) => fault(socket, expire));
  const handrail = new Handrail({ url: await faultyServer(onOperation), key: 'key', timeoutMs });
  onTestFinished(() => handrail.close());
  const execute = vi.fn();
  const lookUp = handrail.guard({ name: 'look_up', execute });
  await expect(lookUp({})).rejects.toMatchObject({ verdict: null, cause: { code: 'UNREACHABLE' } });
  expect(await handrail.admit({ kind: 'TRIGGER' })).toMatchObject({ admitted: false });
  expect(onOperation).toHaveBeenCalledTimes(2);
  expect(execute).not.toHaveBeenCalled();
});

test.each([
  [400, 'a proxy is dropping WebSockets'],
  [200, 'a proxy is dropping WebSockets'],
  [301, 'the address that it redirects to'],
])(
  'HTTP %i in place of a WebSocket is explained, to a call and to a subscription',
  async (status, advice) => {
    const proxy = await startWebhookReceiver(() => ({ status }));
    onTestFinished(proxy.close);
    const onError = vi.fn();
    const handrail = new Handrail({ url: proxy.url, key: 'key', onError });
    onTestFinished(() => handrail.close());
    const explained = { code: 'UNREACHABLE', message: expect.stringContaining(advice) };
    await expect(handrail.evaluate({ tool: 'look_up', payload: {} })).rejects.toMatchObject(explained);
    handrail.performApproved();
    await expect.poll(() => proxy.requests.length).toBeGreaterThan(3);
    expect(onError.mock.calls).toMatchObject([[explained]]);
  },
);

test('calls fail closed while Handrail is down, and everything carries on when it is back', async () => {
  const replica = await installation.startReplica();
  const { owner, agent, handrail, errors } = await agentWorld(installation, { url: replica.url });
  const lookUp = handrail.guard({ name: 'look_up', execute: () => 'found' });
  handrail.register({ name: 'deploy', execute: () => 'deployed' });
  const { heldAction } = await handrail.evaluate({ tool: 'deploy', payload: {} });
  const loop = handrail.performApproved();

  await replica.close();
  await expect(lookUp({})).rejects.toThrow('look_up was not performed');
  await owner.approve(heldAction);
  await installation.startReplica(replica.port);
  expect(await agent.holdReaches(heldAction.id, 'EXECUTED')).toMatchObject({ result: 'deployed' });
  expect(await lookUp({})).toBe('found');
  await loop.stop();
  expect(errors).toEqual([]);
});

test('an outcome is reported across a restart', async () => {
  const replica = await installation.startReplica();
  const { owner, handrail, holds } = await agentWorld(installation, { url: replica.url });
  async function execute() {
    await replica.close();
    void installation.startReplica(replica.port);
  }
  await handrail.guard({ name: 'deploy', execute }, { onHold: (hold) => owner.approve(hold) })({});
  expect(await holds()).toMatchObject([{ state: 'EXECUTED' }]);
});

test('settings are read as people type them, and a bad one is named', async () => {
  const { agent, connect } = await agentWorld(installation);
  const ask = (options) => connect(options).evaluate({ tool: 'look_up', payload: {} });
  for (const url of [` ${installation.url}/ `, `${installation.url}/graphql`])
    expect(await ask({ url, key: `${agent.key}\r\n` })).toMatchObject({ outcome: 'ALLOW' });
  await expect(ask({ key: 'wrong' })).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  expect(() => connect({ url: 'localhost:4000' })).toThrow('must begin with http://');
  expect(() => connect({ key: ' ' })).toThrow('HANDRAIL_KEY');
});

/** Refuses the first operation with this code, and answers the rest. */
async function refusedOnce(code) {
  const answer = (message) => (socket, id) => socket.send(JSON.stringify({ id, ...message }));
  const onOperation = vi
    .fn(answer({ type: 'next', payload: { data: { answered: true } } }))
    .mockImplementationOnce(answer({ type: 'error', payload: [{ message: 'No.', extensions: { code } }] }));
  const handrail = new Handrail({ url: await faultyServer(onOperation), key: 'key' });
  onTestFinished(() => handrail.close());
  return { handrail, onOperation };
}

test.each(['SHUTTING_DOWN', 'INTERNAL_SERVER_ERROR', 'LIMIT_EXCEEDED'])(
  'an outcome is reported again after %s',
  async (code) => {
    const { handrail, onOperation } = await refusedOnce(code);
    await handrail.complete({ id: 'id', claimToken: 'token' }, { result: 1 });
    expect(onOperation).toHaveBeenCalledTimes(2);
  },
);

test('joined asks say so if the server is too old for them, and time out if it never answers', async () => {
  const both = (handrail) =>
    Promise.all([1, 2].map((payload) => handrail.evaluate({ tool: 'look_up', payload }).catch(String)));
  const { handrail } = await refusedOnce('GRAPHQL_VALIDATION_FAILED');
  expect(await both(handrail)).toEqual(Array(2).fill(expect.stringContaining('Upgrade the server')));

  const unanswered = new Handrail({ url: await faultyServer(() => {}), key: 'key', timeoutMs: 100 });
  onTestFinished(() => unanswered.close());
  expect(await both(unanswered)).toEqual(Array(2).fill(expect.stringContaining('did not answer')));
});

test("one call's error leaves the socket open for the others", async () => {
  const sockets = new Set();
  const url = await faultyServer((socket, id) => {
    sockets.add(socket);
    socket.send(JSON.stringify({ id, type: 'next', payload: { errors: [{ message: 'No.' }] } }));
    socket.send(JSON.stringify({ id, type: 'complete' }));
  });
  const handrail = new Handrail({ url, key: 'key' });
  onTestFinished(() => handrail.close());
  for (let call = 0; call < 3; call++) await expect(handrail.request('{ any }')).rejects.toThrow('No.');
  expect(sockets.size).toBe(1);
});

test('a subscription outlasts a replica that is shutting down', async () => {
  const { handrail } = await refusedOnce('SHUTTING_DOWN');
  const heard = new Promise((next, error) => handrail.subscribe('subscription { any }', {}, { next, error }));
  expect(await heard).toEqual({ answered: true });
});

test('a claim is renewed while its work lasts', async () => {
  const { owner, handrail, errors } = await agentWorld(installation);
  const { heldAction } = await handrail.evaluate({ tool: 'deploy', payload: {} });
  await owner.approve(heldAction);
  const deadline = async () =>
    (
      await installation.sql(
        `select extract(epoch from complete_by)::float as at from held_action where id = '${heldAction.id}'`,
      )
    )[0].at;
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  async function execute() {
    const first = await deadline();
    vi.advanceTimersByTime(60_000);
    await expect.poll(deadline).toBeGreaterThan(first);
    return 'deployed';
  }
  expect(await handrail.guard({ name: 'deploy', execute })({})).toBe('deployed');
  expect(errors).toEqual([]);
});
