import { refuse, type RefuseFinding } from '../../policy/verdict.ts';
import { COUNTED_MINUTES, QUOTAS_IN_WORKSPACE } from '../holds/quota.ts';

const MAX_WAITING = 1000;

const AWAIT_DECISIONS = 'Retry when some have been decided.';
const FREE_BYTES = `Retry when a person has decided some, or ${COUNTED_MINUTES} minutes after some have ended in another way, as by cancelling. Or send a smaller payload.`;

const noRoom = (summary: string, advice: string, bounds: Record<string, number>) =>
  refuse({ rail: 'CAPS', reason: 'CAP_REACHED', summary, advice, bounds });

/** Refuses a new hold to an agent whose waiting ones are too many, or whose quota is used up. */
export function limitRefusal(
  used: { waiting: number; bytes: number },
  payloadBytes: number,
  quotaBytes: number,
): RefuseFinding | null {
  if (used.waiting >= MAX_WAITING)
    return noRoom(
      'This agent has reached the limit of 1,000 actions waiting for a person.',
      AWAIT_DECISIONS,
      {
        waiting: MAX_WAITING,
      },
    );
  if (used.bytes + payloadBytes <= quotaBytes) return null;
  const storedMiB = quotaBytes / 2 ** 20;
  return noRoom(
    `This agent's held actions would pass its quota of ${storedMiB} MiB of stored payloads.`,
    FREE_BYTES,
    { storedMiB },
  );
}

/** A service key can name any number of agents, so it is also refused once the whole workspace holds a few quotas. */
export function namedAgentsRefusal(workspaceBytes: number, quotaBytes: number): RefuseFinding | null {
  const limit = QUOTAS_IN_WORKSPACE * quotaBytes;
  if (workspaceBytes <= limit) return null;
  const storedMiB = limit / 2 ** 20;
  return noRoom(
    `This workspace's held actions would pass ${storedMiB} MiB of stored payloads, the limit for a service key.`,
    FREE_BYTES,
    { storedMiB },
  );
}
