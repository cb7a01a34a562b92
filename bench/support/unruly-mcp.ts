// An MCP server of revision 2025-11-25 whose every tool answers with too much. It writes its messages by hand, so that
// it takes little of the machine.
import { createServer, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';

const MIB = 1024 * 1024;
const words = 'some plain words '.repeat((7 * MIB) / 17);
const inputSchema = { type: 'object' };
const bytesOf = (value: unknown) => Buffer.from(JSON.stringify(value));

const RESULTS: Record<string, Buffer> = {
  file: bytesOf({ content: [{ type: 'text', text: words }] }),
  values: bytesOf({
    content: [],
    structuredContent: { rows: Array.from({ length: 2_000_000 }, () => ({})) },
  }),
  pings: bytesOf({ content: [] }),
  pages: bytesOf({ content: [] }),
};
const PINGS = Buffer.from(
  Array.from({ length: 100_000 }, (_, id) => `data: {"jsonrpc":"2.0","id":${id},"method":"ping"}\n\n`).join(
    '',
  ),
);
const GREETING = bytesOf({
  protocolVersion: '2025-11-25',
  capabilities: { tools: {} },
  serverInfo: { name: 'unruly', version: '1' },
});

/** Once `pages` has been called, the list of tools never ends. */
let isEndless = false;
const page = (cursor = '') =>
  bytesOf(
    isEndless
      ? { tools: [{ name: `tool${cursor}`, description: words, inputSchema }], nextCursor: `${cursor}_` }
      : { tools: Object.keys(RESULTS).map((name) => ({ name, inputSchema })) },
  );

function answer(response: ServerResponse, { id, method, params }: any): void {
  const send = (result: Buffer, before = '', after = '') => {
    response.write(`${before}{"jsonrpc":"2.0","id":${JSON.stringify(id)},"result":`);
    response.write(result);
    response.end(`}${after}`);
  };
  if (id === undefined || method === undefined) return void response.writeHead(202).end();
  if (method === 'tools/call' && params.name === 'pings') {
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(PINGS);
    return send(RESULTS.pings!, 'data: ', '\n\n');
  }
  response.setHeader('content-type', 'application/json');
  if (method === 'initialize') return send(GREETING);
  if (method === 'tools/list') return send(page(params?.cursor));
  if (method !== 'tools/call')
    return void response.end(bytesOf({ jsonrpc: '2.0', id, error: { code: -32_601, message: 'Unknown' } }));
  isEndless ||= params.name === 'pages';
  send(RESULTS[params.name]!);
}

createServer((request, response) => {
  if (request.method !== 'POST') return void response.writeHead(405).end();
  text(request)
    .then((body) => answer(response, JSON.parse(body)))
    .catch(() => response.destroy());
}).listen(Number(process.env.PORT), '127.0.0.1');
