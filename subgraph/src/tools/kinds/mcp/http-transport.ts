import { StreamableHTTPClientTransport, type FetchLike } from '@modelcontextprotocol/client';
import { postponement, UndeliveredError } from '../../../actions/holds/delivery.ts';
import { LONGEST_CALL_MS } from '../../../platform/drain.ts';
import { rewriteMessages } from '../../../platform/json-messages.ts';
import { messageOf } from '../../../platform/outbound/errors.ts';
import type { Outbound, OutboundRequest } from '../../../platform/outbound/index.ts';
import type { KeptConnections } from '../../../platform/outbound/kept-connections.ts';
import { invitesRetry } from '../../../platform/outbound/retry-after.ts';
import type { HttpServer } from '../../connections/secrets.ts';
import { failUnanswered } from './broken-streams.ts';
import { mendMessage } from './incoming.ts';
import { LIST_TIMEOUT_MS } from './list-items.ts';
import { withinOrigin } from './redirects.ts';

/** The protocol answers an unknown session with 404. Servers that follow the official SDK's examples answer 400 with these words. */
const UNKNOWN_SESSION = /no valid session id|server not initialized/i;

/** Where a call's `_meta` has the id of its action. */
export const ACTION_ID_KEY = 'handrail/idempotencyKey';

/** The plain reads that a session is making, by the ids of their actions, and the connections that only they may take. */
interface Reads {
  ids: ReadonlySet<string>;
  connections: KeptConnections;
}

interface Params {
  _meta?: { [ACTION_ID_KEY]?: string };
}

const bodyOf = (response: Response) => response.text().catch(() => '');

async function hasExpired(response: Response, init: RequestInit): Promise<boolean> {
  if (!new Headers(init.headers).has('mcp-session-id')) return false;
  const { status } = response;
  return status === 404 || (status === 400 && UNKNOWN_SESSION.test(await bodyOf(response.clone())));
}

const messageIn = ({ body }: RequestInit) =>
  JSON.parse(body as string) as { method?: string; params?: Params };

/** Only a call's arguments make a request long, and those need not be parsed again. */
const isListing = (init: RequestInit) =>
  typeof init.body === 'string' && init.body.length < 8192 && messageIn(init).method?.endsWith('/list');

/** A server can ask for a call to be continued in a further request, when it may already have begun to act. */
const continuesCall = (params: Params = {}) => 'requestState' in params || 'inputResponses' in params;

function beginsRead(init: RequestInit, { ids }: Reads): boolean {
  if (ids.size === 0) return false;
  const { method, params } = messageIn(init);
  return method === 'tools/call' && ids.has(params?._meta?.[ACTION_ID_KEY] ?? '') && !continuesCall(params);
}

/** Streamable HTTP through `Outbound`, which checks each address. A request that is safe to repeat throws `UndeliveredError`. */
export function httpTransport(outbound: Pick<Outbound, 'fetch'>, { url, headers }: HttpServer, reads: Reads) {
  const send = async (address: string | URL, init: OutboundRequest) => {
    const timed = { ...init, timeoutMs: (isListing(init) ? LIST_TIMEOUT_MS : LONGEST_CALL_MS) + 1000 };
    const response = await withinOrigin(new URL(address), (target) => outbound.fetch(target, timed));
    return response.ok ? rewriteMessages(response, mendMessage) : response;
  };

  const post = async (address: string | URL, init: RequestInit) => {
    const reusing = beginsRead(init, reads) ? reads.connections : undefined;
    const response = await send(address, { ...init, reusing });
    if (invitesRetry(response.status))
      throw new UndeliveredError(postponement('The server', response, await bodyOf(response)));
    if (!(await hasExpired(response, init))) return response;
    await bodyOf(response);
    const error = 'The server has ended the session, and did not act.';
    throw new UndeliveredError({ status: 'undelivered', error, cause: 'expired session' });
  };

  const fetch: FetchLike = async (address, init = {}) => {
    if (new URL(address).origin !== new URL(url).origin)
      throw new Error('The server redirected to another host, which Handrail does not follow.');
    // No list is relied on for more than a few seconds, so a standing stream for notifications would add little.
    if (init.method === 'GET' && !new Headers(init.headers).has('last-event-id'))
      return new Response(null, { status: 405 });
    if (init.method !== 'POST') return send(address, init);
    return post(address, init).catch((error: unknown) => {
      throw continuesCall(messageIn(init).params)
        ? new Error(`The call broke off midway. ${messageOf(error)}`)
        : error;
    });
  };
  const transport = new StreamableHTTPClientTransport(new URL(url), { fetch, requestInit: { headers } });
  failUnanswered(transport);
  return transport;
}
