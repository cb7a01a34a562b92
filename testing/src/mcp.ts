import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, Server } from '@modelcontextprotocol/server';
import { onTestFinished } from 'vitest';
import type { SignedIn } from './callers.ts';
import { createInbox } from './inbox.ts';

/** A listing without Handrail's own tools. */
export const connectedTools = ({ tools }: { tools: any[] }) =>
  tools.filter(({ name }) => !name.startsWith('handrail_'));

/** The official client on /mcp, for one test. Held calls answer at once unless `wait` is given. */
export async function connectMcp(
  { url, key }: { url: string; key: string },
  { revision = '2026-07-28', wait = 0, headers = {} } = {},
) {
  const mode = revision === '2025-11-25' ? 'legacy' : { pin: revision };
  const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode } });
  const requestInit = {
    headers: { authorization: `Bearer ${key}`, 'x-handrail-wait': `${wait}`, ...headers },
  };
  await client.connect(new StreamableHTTPClientTransport(new URL('/mcp', url), { requestInit }));
  onTestFinished(() => client.close());
  return Object.assign(client, {
    call: (name: string, args = {}): Promise<any> => client.callTool({ name, arguments: args }),
    names: async () => connectedTools(await client.listTools()).map(({ name }) => name),
  });
}

export const textOf = (result: any): string => result.content.map(({ text }: any) => text).join('\n');
export const verdictOf = ({ _meta: meta }: any) => meta?.['handrail/verdict'];

/** A real MCP server on loopback, for one test. Change `tools` to change what it offers. */
export async function startMcpServer(names: string[], answer?: (call: any) => any) {
  const calls = createInbox<any>();
  const tools: any[] = names.map((name) => ({ name, description: name, inputSchema: { type: 'object' } }));
  const handler = createMcpHandler(({ requestInfo }) => {
    const server = new Server(
      { name: 'upstream', version: '1' },
      { capabilities: { tools: {} }, instructions: 'Call these with care.' },
    );
    server.setRequestHandler('tools/list', () => ({ tools }));
    server.setRequestHandler('tools/call', async ({ params }) => {
      const call = { ...params, headers: Object.fromEntries(requestInfo!.headers) };
      calls.add(call);
      return (await answer?.(call)) ?? { content: [{ type: 'text', text: `${params.name} ran` }] };
    });
    return server;
  });
  const listener = toNodeHandler(handler);
  const http = createServer((request, response) => void listener(request, response));
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const { port } = http.address() as AddressInfo;
  const stop = () => new Promise<void>((resolve) => http.close(() => resolve()).closeAllConnections());
  onTestFinished(stop);
  const restart = () => once(http.listen(port, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${port}/mcp`, tools, calls: calls.items, next: calls.next, stop, restart };
}

const CONNECTION = `id name kind destination listing { error } credentials { name } manifest { name } suggestedManifest { name }
  pinnedTools { name sourceName status digest categories suggestedCategory offered accepted }`;

/** What an owner does with MCP servers and manifests. */
export function mcpAdmin(owner: SignedIn) {
  const add = (input: object) =>
    owner.gql(
      `mutation ($input: McpConnectionInput!) { createMcpConnection(input: $input) { ${CONNECTION} } }`,
      { input },
    );
  const accept = ({ id, pinnedTools }: any, category?: string, confirmName?: string) => {
    const offered = pinnedTools.filter(({ digest }: any) => digest);
    return owner.gql(
      `mutation ($id: ID!, $tools: [ToolAcceptanceInput!]!, $confirmName: String) {
        acceptConnectionTools(connectionId: $id, tools: $tools, confirmName: $confirmName) { ${CONNECTION} } }`,
      { id, confirmName, tools: offered.map(({ name, digest }: any) => ({ name, digest, category })) },
    );
  };
  return {
    add,
    accept,
    /** Adds a server and accepts all its tools in one category. */
    connect: async (input: object, category: string) => accept(await add(input), category),
    update: ({ id }: { id: string }, input: object, confirmLoss?: object) =>
      owner.gql(
        `mutation ($id: ID!, $input: McpConnectionInput!, $confirmLoss: ConnectionLossInput) {
          updateMcpConnection(id: $id, input: $input, confirmLoss: $confirmLoss) { ${CONNECTION} } }`,
        { id, input, confirmLoss },
      ),
    refresh: ({ id }: { id: string }) =>
      owner.gql(`mutation ($id: ID!) { refreshConnectionTools(id: $id) { ${CONNECTION} } }`, { id }),
    import: (text?: string) =>
      owner.gql(
        `mutation ($text: String) { importMcpServers(text: $text) { name note connection { ${CONNECTION} } } }`,
        { text },
      ),
    acceptManifest: (input: object) =>
      owner.gql(
        'mutation ($input: ToolManifestInput!) { acceptToolManifest(input: $input) { id name entries { pattern category cost } } }',
        { input },
      ),
  };
}
