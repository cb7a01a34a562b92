import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import type { Platform } from '../../platform/platform.ts';
import { hashToken } from '../../platform/secrets/tokens.ts';
import { methodOf } from './method.ts';
import type { McpCaller } from './tool-source.ts';

// In MCP revisions before 2026, a client that gives up on a call says so in another request, which any replica may get.
// The client discards the call's answer, so the agent must not count as having seen it.

const REQUEST_ID = z.union([z.string(), z.number()]);
const CALL = z.object({ method: z.enum(['tools/call', 'prompts/get', 'resources/read']), id: REQUEST_ID });
const CANCELLATION = z.object({
  params: z.object({ requestId: REQUEST_ID, reason: z.string().catch('') }),
});

/** Clients send the same message when their time limit passes or their own connection closes. Nobody has then changed their mind. */
const UNINTENDED = /timed?[ -]?out|deadline|connection (?:was )?(?:closed|lost)|disconnect/i;
/** A client may close the connection just before it says why. */
const LATE_WORD_MS = 5000;
const REASON = 'Its client cancelled the call.';

type Client = Pick<McpCaller, 'agent' | 'sessionId'>;

/** The ways in which a client can give up on a request. */
export interface Cancellation {
  /** It said so, for whatever reason. */
  abandoned: AbortSignal;
  /** It said so, and meant it. */
  explicit: AbortSignal;
  /** It closed the connection before the answer had ended. */
  dropped: AbortSignal;
}

/** The session id tells apart the clients of one key, which all count their requests from the same number. */
const nameOf = ({ agent, sessionId }: Client, requestId: string | number) =>
  hashToken(JSON.stringify([agent.id, sessionId, requestId]));

/** Tells every replica, if this message is a cancellation. */
export async function announceCancellation({ database, log }: Platform, client: Client, message: unknown) {
  if (methodOf(message) !== 'notifications/cancelled') return;
  const { data } = CANCELLATION.safeParse(message);
  if (!data) return;
  const { requestId, reason } = data.params;
  const ids = [nameOf(client, requestId), UNINTENDED.test(reason) ? 'unintended' : 'explicit'];
  const { workspaceId } = client.agent;
  await database
    .transaction(async (tx) => tx.publish({ topic: 'CALLS_CANCELLED', workspaceId, ids }))
    .catch((error: unknown) => log.warn({ err: error }, 'The cancellation of a call could not be passed on'));
}

/** Nothing fires unless this message is a call, nor once its answer has been sent. */
export function cancellationOf(
  { changes }: Platform,
  client: Client,
  message: unknown,
  { raw: response }: FastifyReply,
): Cancellation {
  const [abandoned, explicit, dropped] = [
    new AbortController(),
    new AbortController(),
    new AbortController(),
  ];
  const { data } = CALL.safeParse(message);
  if (data) {
    const name = nameOf(client, data.id);
    const stopListening = changes.listen(client.agent.workspaceId, ({ topic, ids = [] }) => {
      if (topic !== 'CALLS_CANCELLED' || !ids.includes(name)) return;
      if (ids.includes('explicit')) explicit.abort(REASON);
      abandoned.abort();
    });
    const onClose = () => {
      if (response.writableFinished) return stopListening();
      dropped.abort(REASON);
      setTimeout(stopListening, LATE_WORD_MS).unref();
    };
    if (response.destroyed) onClose();
    else response.once('close', onClose);
  }
  return { abandoned: abandoned.signal, explicit: explicit.signal, dropped: dropped.signal };
}

/**
 * Fires when a server should be told to stop. In revision 2026-07-28, closing the connection is how a client cancels.
 * A call with an idempotency key still runs to its end, so that its retry gets the result.
 */
export const stopSignal = (
  { era, cancellation: { explicit, dropped } }: McpCaller,
  keyed: boolean,
): AbortSignal => (era === 'modern' && !keyed ? AbortSignal.any([explicit, dropped]) : explicit);
