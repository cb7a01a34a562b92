import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import type { Machine } from '../../callers/caller.ts';
import type { Platform } from '../../platform/platform.ts';
import { hashToken } from '../../platform/secrets/tokens.ts';

// Before the 2026 revision, a client that gives up on a call leaves its connection open and says so in another
// request, which any replica may get. It discards the answer, so the call must not count as having been heard.

const REQUEST_ID = z.union([z.string(), z.number()]);
const CALL = z.object({ method: z.literal('tools/call'), id: REQUEST_ID });
const CANCELLATION = z.object({
  method: z.literal('notifications/cancelled'),
  params: z.object({ requestId: REQUEST_ID }),
});

/** Clients that share a key may share a request id. The other's call then only stops waiting early. */
const nameOf = (agent: Machine, requestId: string | number) =>
  hashToken(JSON.stringify([agent.id, requestId]));

/** Tells every replica, if this message is a cancellation. */
export async function announceCancellation({ database, log }: Platform, agent: Machine, message: unknown) {
  const { data } = CANCELLATION.safeParse(message);
  if (!data) return;
  const ids = [nameOf(agent, data.params.requestId)];
  await database
    .transaction(async (tx) => tx.publish({ topic: 'CALLS_CANCELLED', workspaceId: agent.workspaceId, ids }))
    .catch((error: unknown) => log.warn({ err: error }, 'The cancellation of a call could not be passed on'));
}

/** Fires if this message is a call, and its client cancels it before the reply has ended. */
export function cancellationOf(
  { changes }: Platform,
  agent: Machine,
  message: unknown,
  reply: FastifyReply,
): AbortSignal {
  const cancelled = new AbortController();
  const { data } = CALL.safeParse(message);
  if (data && !reply.raw.destroyed) {
    const name = nameOf(agent, data.id);
    const stopListening = changes.listen(agent.workspaceId, ({ topic, ids }) => {
      if (topic === 'CALLS_CANCELLED' && ids?.includes(name)) cancelled.abort();
    });
    reply.raw.once('close', stopListening);
  }
  return cancelled.signal;
}
