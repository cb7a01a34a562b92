// An agent can close a hold with no person's help: by cancelling it, ending its session, or having a queue perform it
// on Auto. Such a hold stays in the agent's quota for a few minutes. After that, one quota's worth of them is kept.

/** A service key can name any number of agents, so a workspace as a whole has this many quotas. */
export const QUOTAS_IN_WORKSPACE = 4;

export const COUNTED_MINUTES = 10;

/** SQL for such a hold. One with a payload of a kilobyte or less is left out, since its record alone takes as much. */
export const CLOSED_UNDECIDED = 'closed_at is not null and decided_at is null and content_bytes > 1024';

export const STILL_COUNTED = `closed_at > now() - interval '${COUNTED_MINUTES} minutes'`;
