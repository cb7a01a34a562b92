import { ApiError, badInput } from '../platform/errors.ts';
import { readOptionalName } from '../platform/input.ts';
import type { Person } from './person.ts';

export const KEY_SCOPES = ['AGENT', 'SERVICE', 'LADDER_READ'] as const;
export type KeyScope = (typeof KEY_SCOPES)[number];

/** What a caller may see: a workspace, or for an agent key only that agent's part of it. */
export interface Reach {
  readonly workspaceId: string;
  readonly agentId: string | null;
}

export interface Machine extends Reach {
  kind: 'key';
  id: string;
  name: string;
  scope: KeyScope;
}

export type Caller = Person | Machine;

/** A filter for entities that belong to an agent. */
export const within = ({ workspaceId, agentId }: Reach) => ({
  workspaceId,
  ...(agentId !== null && { agentId }),
});

/** The agent that a request is about, if any. An agent key may name only its own. */
export function namedAgent(reach: Reach, named: string | null | undefined): string | null {
  const agentId = readOptionalName(named, 'agentId');
  if (reach.agentId === null) return agentId;
  if (agentId === null || agentId === reach.agentId) return reach.agentId;
  throw new ApiError('FORBIDDEN', `This key belongs to agent ${reach.agentId} and cannot speak for another.`);
}

export function actingAgent(reach: Reach, named: string | null | undefined): string {
  const agentId = namedAgent(reach, named);
  if (agentId === null) throw badInput('agentId is needed, because this is not an agent key.');
  return agentId;
}
