import { createHash } from 'node:crypto';
import { readName } from '../platform/input.ts';

const SESSION_RUN_ID = /^agent-session-[\da-f]{20}$/;

/** Every replica works out the same id, and two agents whose sessions share an id get a run each. */
export function sessionRunId(agentId: string, typedSessionId: string, field: string): string {
  const names = JSON.stringify([agentId, readName(typedSessionId, field)]);
  return `agent-session-${createHash('sha256').update(names).digest('hex').slice(0, 20)}`;
}

export const isSessionRunId = (id: string): boolean => SESSION_RUN_ID.test(id);
