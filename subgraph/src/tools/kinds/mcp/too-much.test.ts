import { mkdtempSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { listenForMcp, mcpAdmin, startWebhookReceiver, useHandrail } from '@handrail/testing';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { mendMessage } from './incoming.ts';

/** The messages that answer a request. It also runs as a command, so it uses nothing from outside. */
function answersTo({ id, method, params = {} }) {
  if (id === undefined || method === undefined) return [];
  const { rows = 0, pings = 0, words = 0, label = '' } = params.arguments ?? {};
  const result = {
    initialize: {
      protocolVersion: '2025-06-18',
      capabilities: { tools: {} },
      serverInfo: { name: 'stub', version: '1' },
    },
    'tools/list': { tools: [{ name: 'give', inputSchema: { type: 'object' } }] },
    'tools/call': {
      content: [{ type: 'text', text: 'a word '.repeat(words) + label }],
      structuredContent: { rows: Array(rows).fill(0) },
    },
  }[method];
  return [
    ...Array.from({ length: pings }, (_, number) => ({ id: `ping-${number}`, method: 'ping' })),
    result ? { id, result } : { id, error: { code: -32601, message: 'Method not found' } },
  ].map((message) => JSON.stringify({ jsonrpc: '2.0', ...message }));
}

const folder = mkdtempSync(join(tmpdir(), 'handrail-test-'));
const [program, servers] = [join(folder, 'server.cjs'), join(folder, 'mcp.json')];
writeFileSync(
  program,
  `require('node:readline').createInterface({ input: process.stdin }).on('line', (line) =>
     process.stdout.write((${answersTo})(JSON.parse(line)).map((message) => message + '\\n').join('')));`,
);
writeFileSync(
  servers,
  JSON.stringify({ mcpServers: { own: { command: process.execPath, args: [program] } } }),
);
const handrail = useHandrail({ workers: 0, env: { HANDRAIL_MCP_CONFIG: servers } });
afterAll(() => rm(folder, { recursive: true }));

const serve = (inEvents, answer = answersTo) =>
  listenForMcp(async (request, response) => {
    const messages = answer(await json(request).catch(() => ({})));
    if (messages.length === 0) return response.writeHead(202).end();
    response.writeHead(200, { 'content-type': inEvents ? 'text/event-stream' : 'application/json' });
    response.end(inEvents ? messages.map((message) => `data: ${message}\n\n`).join('') : messages.at(-1));
  });

const SERVERS = {
  JSON: async () => ({ url: await serve(false) }),
  events: async () => ({ url: await serve(true) }),
  'a command': async () => ({ server: 'own' }),
};

async function connect(kind) {
  const workspace = await handrail.workspace();
  await mcpAdmin(workspace.owner).connect({ name: 'x', ...(await SERVERS[kind]()) }, 'READ_EXTERNAL');
  const agent = await workspace.agent();
  return (payload) => agent.invoke('x__give', payload);
}

describe.each(Object.keys(SERVERS))('a server that answers in %s', (kind) => {
  test('may send 250,000 values, and more fail only that call', async () => {
    const give = await connect(kind);
    const [over, within] = await Promise.all([give({ rows: 250_000 }), give({ rows: 249_000 })]);
    expect(over.error).toContain('past the limit of 250,000 JSON values');
    expect(within.result.structuredContent.rows).toHaveLength(249_000);
  });

  test('has each of many large answers delivered whole', async () => {
    const give = await connect(kind);
    const labels = ['a', 'b', 'c', 'd', 'e', 'f'];
    const answers = await Promise.all(labels.map((label) => give({ words: 100_000, label })));
    const texts = answers.map(({ result }) => result.content[0].text);
    expect(texts.map((text) => [text.length, text.at(-1)])).toEqual(labels.map((label) => [700_001, label]));
  });
});

test('a server that floods its own requests is cut off', async () => {
  const give = await connect('events');
  expect((await give({ pings: 20_000 })).error).toContain('requests of its own at once');
  expect(await give({ pings: 20 })).toMatchObject({ error: null });
});

test.each(['end', 'destroy'])(
  'a call is unknown at once if its server calls %s on its stream',
  async (how) => {
    const heard = [];
    const url = await listenForMcp(async (request, response) => {
      const message = await json(request).catch(() => ({}));
      const [answer] = answersTo(message);
      heard.push(message.method);
      response.writeHead(answer ? 200 : 202, { 'content-type': 'text/event-stream' });
      if (message.method === 'tools/call') response.write(': working\n\n', () => response[how]());
      else response.end(answer && `data: ${answer}\n\n`);
    });
    const workspace = await handrail.workspace();
    await mcpAdmin(workspace.owner).connect({ name: 'x', url }, 'WRITE_INTERNAL');
    expect(await (await workspace.agent()).invoke('x__give', {})).toMatchObject({
      message: expect.stringContaining('may or may not have happened'),
      error: expect.stringContaining('Its stream ended with no answer.'),
    });
    await expect.poll(() => heard).toContain('notifications/cancelled');
  },
);

test.each([
  ['{"jsonrpc":"2.0","id":7,"result":ROWS}'],
  [' { "id": 7, "result": ROWS, "jsonrpc": "2.0" }'],
  ['{"result":ROWS,"jsonrpc":"2.0","id":7}'],
  ['{"result": ROWS, "id": 7, "jsonrpc": "2.0"}\r'],
])('the id of an answer that is too large is found in %j', (shape) => {
  const rows = JSON.stringify({ id: 1, rows: Array(250_000).fill(0), last: { id: 2 } });
  expect(JSON.parse(mendMessage(shape.replace('ROWS', rows)))).toMatchObject({
    id: 7,
    error: { code: -32603 },
  });
});

test('the pages of a list count together, and each listing starts afresh', async () => {
  let pages = 3;
  const url = await serve(false, (request) => {
    if (request.method !== 'tools/list') return answersTo(request);
    const number = Number(request.params?.cursor ?? 1);
    const result = {
      tools: [{ name: `tool${number}`, inputSchema: { type: 'object' } }],
      _meta: { padding: ' '.repeat(2 ** 21) },
      ...(number < pages && { nextCursor: `${number + 1}` }),
    };
    return [JSON.stringify({ jsonrpc: '2.0', id: request.id, result })];
  });
  const { owner } = await handrail.workspace();
  const { id } = await mcpAdmin(owner).add({ name: 'x', url });
  const check = () =>
    owner.gql(`mutation { refreshConnectionTools(id: "${id}") { listing { error } pinnedTools { name } } }`);
  expect(await check()).toMatchObject({ listing: { error: null }, pinnedTools: { length: 3 } });
  pages = 60;
  expect((await check()).listing.error).toContain('pages together are past the limit of 8 MiB');
});

test("a webhook's answer of too many values is kept as text", async () => {
  const body = Array(250_000).fill(0);
  const receiver = await startWebhookReceiver(() => ({ body }));
  onTestFinished(receiver.close);
  const workspace = await handrail.workspace();
  await workspace.connectWebhook(receiver, { lookup: 'READ_EXTERNAL' });
  const { result } = await (await workspace.agent()).invoke('lookup');
  expect(result === JSON.stringify(body)).toBe(true);
});
