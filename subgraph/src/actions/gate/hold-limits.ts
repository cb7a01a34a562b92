import { refuse, type RefuseFinding } from '../../policy/verdict.ts';

const MAX_WAITING = 1000;
const QUOTAS_FOR_NAMED_AGENTS = 4;

const noRoom = (summary: string, bounds: Record<string, number>) =>
  refuse({
    rail: 'CAPS',
    reason: 'CAP_REACHED',
    summary,
    advice: 'Retry when some have been decided.',
    bounds,
  });

/** Refuses a new hold to an agent whose open ones are too many, or take too much room. */
export function limitRefusal(
  used: { waiting: number; bytes: number },
  payloadBytes: number,
  quotaBytes: number,
): RefuseFinding | null {
  if (used.waiting >= MAX_WAITING)
    return noRoom('This agent has reached the limit of 1,000 actions waiting for a person.', {
      waiting: MAX_WAITING,
    });
  if (used.bytes + payloadBytes <= quotaBytes) return null;
  const storedMiB = quotaBytes / 2 ** 20;
  return noRoom(
    `This agent's open held actions would pass its quota of ${storedMiB} MiB of stored payloads.`,
    { storedMiB },
  );
}

/** A service key can name any number of agents, so it is also refused once the whole workspace holds a few quotas. */
export function namedAgentsRefusal(workspaceBytes: number, quotaBytes: number): RefuseFinding | null {
  const limit = QUOTAS_FOR_NAMED_AGENTS * quotaBytes;
  if (workspaceBytes <= limit) return null;
  const storedMiB = limit / 2 ** 20;
  return noRoom(
    `This workspace's open held actions would pass ${storedMiB} MiB of stored payloads, the limit for a service key.`,
    { storedMiB },
  );
}
