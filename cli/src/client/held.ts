import { HandrailError } from '@handrail/sdk/http';
import { HeldActionState } from '../generated/graphql.ts';
import { send } from './api.ts';
import { categoryId, choose } from './choices.ts';
import { HELD_ACTION, HELD_ACTIONS } from './operations/held.ts';
import { block, facts, table, type Report } from './output.ts';
import { andMore, readPages } from './pages.ts';

export interface HeldOptions {
  agent?: string;
  state: string;
  limit: number;
}

export async function listHeld({ agent, state, limit }: HeldOptions): Promise<Report> {
  const named = state
    .split(',')
    .map((one) => choose({ ...HeldActionState, ALL: 'ALL' } as const, one, 'state'));
  const states = named.includes('ALL') ? null : named.filter((one) => one !== 'ALL');
  const found = await readPages(
    limit,
    async (page) => (await send(HELD_ACTIONS, { agentId: agent, states, ...page })).heldActions,
  );
  const rows = found.items.map((hold) => [
    hold.id,
    hold.staleReason ? `${hold.state} (stale)` : hold.state,
    hold.heldAt,
    hold.agentId,
    hold.tool,
  ]);
  const listing = [...table([['ID', 'STATE', 'HELD', 'AGENT', 'TOOL'], ...rows]), ...andMore(found.more)];
  return { json: found, text: rows.length > 0 ? listing : ['No held action matches.'] };
}

export async function showHeld(id: string): Promise<Report> {
  const { heldAction: hold } = await send(HELD_ACTION, { id: id.trim() });
  if (!hold) throw new HandrailError('NOT_FOUND', `This key can see no held action with the id ${id}.`);
  const text = [
    ...facts({
      Id: hold.id,
      State: hold.state,
      Stale: hold.staleReason,
      Agent: hold.agentName === hold.agentId ? hold.agentId : `${hold.agentName} (${hold.agentId})`,
      Run: hold.runId,
      Tool: hold.tool,
      Category: `${categoryId(hold.category)}, on ${hold.rung}`,
      Destination: hold.destination,
      Folder: hold.context?.cwd,
      Project: hold.context?.projectDir,
      Why: hold.summary,
      Cost: hold.cost || null,
      Held: hold.heldAt,
      Expires: hold.state === 'WAITING' ? hold.expiresAt : null,
      Decided: hold.decidedBy && `${hold.decidedAt} by ${hold.decidedBy.name}`,
      Settled: hold.settledBy && `by ${hold.settledBy.name}`,
      Note: hold.decisionNote,
      Error: hold.error,
      Unreadable: hold.decryptionProblem,
      Digest: hold.digest,
      Review: hold.reviewUrl,
    }),
    ...block(hold.edited ? 'Payload, as a person edited it' : 'Payload', hold.payload),
    ...block('Original payload', hold.edited ? hold.originalPayload : null),
    ...block('Result', hold.result),
  ];
  return { json: hold, text };
}
