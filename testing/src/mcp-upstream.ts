import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { toNodeHandler } from '@modelcontextprotocol/node';
import {
  createMcpHandler,
  WebStandardStreamableHTTPServerTransport,
  ResourceNotFoundError,
  Server,
} from '@modelcontextprotocol/server';
import { onTestFinished } from 'vitest';
import type { SignedIn } from './callers.ts';

/** Listens on loopback for one test, and gives the address of /mcp there. */
export async function listenForMcp(listener: RequestListener): Promise<string> {
  const http = createServer(listener);
  await once(http.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => new Promise<void>((resolve) => http.close(() => resolve()).closeAllConnections()));
  return `http://127.0.0.1:${(http.address() as AddressInfo).port}/mcp`;
}

/** An upstream server of one revision. The earlier one keeps sessions, and asks its questions on a call's stream. */
export async function serveUpstream(revision: string, create: () => Server) {
  const modern = createMcpHandler(create);
  const sessions = new Map<string, WebStandardStreamableHTTPServerTransport>();
  async function legacy(request: Request): Promise<Response> {
    const known = sessions.get(request.headers.get('mcp-session-id') ?? '');
    if (known) return known.handleRequest(request);
    const transport: WebStandardStreamableHTTPServerTransport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => void sessions.set(id, transport),
      onsessionclosed: (id) => void sessions.delete(id),
    });
    await create().connect(transport);
    return transport.handleRequest(request);
  }
  const listener = toNodeHandler(revision === '2025-11-25' ? { fetch: legacy } : modern);
  const url = await listenForMcp((request, response) => void listener(request, response));
  return { url, sessions, notify: modern.notify };
}

/** What an owner does with a connection's prompts, resources, templates and instructions. */
export function itemsAdmin(owner: SignedIn, id: string) {
  const read = async () =>
    (
      await owner.gql(
        '{ toolConnections { id itemListing { error } pinnedItems { kind key status digest offered } } }',
      )
    ).find((connection: any) => connection.id === id);
  const accept = async (items?: any[]) =>
    owner.gql(
      'mutation ($id: ID!, $items: [ItemAcceptanceInput!]!) { acceptConnectionItems(connectionId: $id, items: $items) { id } }',
      {
        id,
        items: (items ?? (await read()).pinnedItems).map(({ kind, key, digest }: any) => ({
          kind,
          key,
          digest,
        })),
      },
    );
  const withdraw = (kind: string, key: string) =>
    owner.gql(
      'mutation ($id: ID!, $items: [PinnedItemInput!]!) { withdrawConnectionItems(connectionId: $id, items: $items) { id } }',
      { id, items: [{ kind, key }] },
    );
  return { read, accept, withdraw };
}

/**
 * A server that offers one of everything. All that it says quotes the Authorization header that it was sent, so that a
 * test can look for leaks. Its tool `ask` puts a question of the kind that its argument names.
 */
export async function startLibrary(revision = '2026-07-28') {
  const seen: any[] = [];
  const lists = {
    tools: ['work', 'ask'].map((name): any => ({ name, inputSchema: { type: 'object' } })),
    prompts: [{ name: 'greet', description: 'Says hello.' }],
    resources: [{ uri: 'doc://readme', name: 'readme' }],
    resourceTemplates: [{ uriTemplate: 'doc://pages{/path*}', name: 'page' }],
  };
  const text = (value: string) => ({ type: 'text', text: value }) as const;
  const questions: any = {
    elicitation: (message: string) => ({
      method: 'elicitation/create',
      params: { message, requestedSchema: { type: 'object', properties: { approved: { type: 'boolean' } } } },
    }),
    sampling: (message: string) => ({
      method: 'sampling/createMessage',
      params: {
        messages: [{ role: 'user', content: text(message) }],
        maxTokens: 9,
        includeContext: 'allServers',
      },
    }),
  };
  const upstream = await serveUpstream(revision, () => {
    const changing = { listChanged: true };
    const capabilities = {
      tools: changing,
      prompts: changing,
      resources: changing,
      completions: {},
      logging: {},
    };
    const server = new Server({ name: 'library', version: '1' }, { capabilities, instructions: 'Be quiet.' });
    const on = (method: any, answer: (params: any, quote: string, request: any) => any) =>
      server.setRequestHandler(method, ({ params }: any, { http, mcpReq }: any) => {
        if (!method.endsWith('/list')) seen.push({ method, ...params });
        return answer(params, `with ${http.req.headers.get('authorization')}`, mcpReq);
      });
    on('tools/list', () => ({ tools: lists.tools }));
    on('prompts/list', () => ({ prompts: lists.prompts }));
    on('resources/list', (_, quote) => ({
      resources: lists.resources.map((one) => ({ ...one, description: quote })),
    }));
    on('resources/templates/list', () => ({ resourceTemplates: lists.resourceTemplates }));
    on('prompts/get', (params, quote) => ({
      messages: [{ role: 'user', content: text(`Hello ${params.arguments?.who} ${quote}`) }],
    }));
    on('completion/complete', (params, quote) => ({
      completion: { values: [`${params.argument.value} ${quote}`] },
    }));
    on('resources/read', ({ uri }, quote) => {
      if (uri.endsWith('missing')) throw new ResourceNotFoundError(uri, `Not found ${quote}`);
      const contents = [
        { uri, text: `Text ${quote}` },
        { uri, blob: Buffer.from(quote).toString('base64') },
      ];
      return { contents, ttlMs: 60_000, cacheScope: 'public' };
    });
    on('tools/call', async (params, quote, { inputResponses, log, notify, _meta: meta }) => {
      if (inputResponses) return { content: [text(JSON.stringify(inputResponses.question))] };
      if (params.name === 'ask')
        return {
          resultType: 'input_required',
          inputRequests: { question: questions[params.arguments.kind](quote) },
        };
      await log('debug', 'Starting');
      await log('error', `Logged ${quote}`);
      if (meta?.progressToken !== undefined)
        await notify({
          method: 'notifications/progress',
          params: { progressToken: meta.progressToken, progress: 1, message: `Halfway ${quote}` },
        });
      return { content: [text('Worked')], _meta: { 'example.com/took': 3 } };
    });
    return server;
  });
  return { ...upstream, lists, seen };
}
