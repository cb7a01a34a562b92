import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import type { Machine } from '../../callers/caller.ts';
import type { Platform } from '../../platform/platform.ts';
import { hashToken } from '../../platform/secrets/tokens.ts';

// In MCP revisions before 2026, a client that gives up on a call leaves its connection open and says so in another
// request, which any replica may get. The client discards the call's answer, so the agent must not count as having
// seen it.

const REQUEST_ID = z.union([z.string(), z.number()]);
const CALL = z.object({ method: z.literal('tools/call'), id: REQUEST_ID });
const CANCELLATION = z.object({
  method: z.literal('notifications/cancelled'),
  params: z.object({ requestId: REQUEST_ID }),
});

/**
 * Names a call by its key and request id. If two clients of one key use the same id, the worst result is that one
 * stops waiting early.
 */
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
