/** The longest that Handrail waits for a tool. An MCP server gets this long, and other connections get less. */
export const LONGEST_CALL_MS = 120_000;

/** How long a shutdown waits for requests or jobs, so that a call in flight ends and its outcome is stored. */
export const DRAIN_DEADLINE_MS = LONGEST_CALL_MS + 15_000;
