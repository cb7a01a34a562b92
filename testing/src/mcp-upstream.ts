import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { toNodeHandler } from '@modelcontextprotocol/node';
import {
  createMcpHandler,
  WebStandardStreamableHTTPServerTransport,
  type Server,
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
