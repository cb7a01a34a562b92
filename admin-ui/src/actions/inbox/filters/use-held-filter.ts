import type { ActionCategory, HeldActionState } from '../../../generated/graphql.ts';
import type { VIEWS } from '../route.ts';
import { useInboxSearch } from '../use-inbox-search.ts';

const STATES: Record<(typeof VIEWS)[number], HeldActionState[]> = {
  waiting: ['WAITING', 'UNKNOWN'],
  running: ['APPROVED', 'EXECUTING'],
  closed: ['EXECUTED', 'FAILED', 'REJECTED', 'WITHDRAWN', 'EXPIRED', 'DISCARDED', 'UNREPORTED'],
};

export interface HeldFilter {
  states: HeldActionState[];
  agentId?: string;
  category?: ActionCategory;
  tool?: string;
  runId?: string;
  inRun?: boolean;
  search?: string;
}

/** Which held actions the address asks for, as the API takes it. */
export function useHeldFilter(): HeldFilter {
  const [{ view = 'waiting', agent, category, tool, run, q }] = useInboxSearch();
  return { states: STATES[view], agentId: agent, category, tool, runId: run, search: q };
}

/** An escalation has an agent, and nothing else that the inbox filters by. */
export const leavesOutEscalations = ({ category, tool, runId, inRun, search }: HeldFilter) =>
  [category, tool, runId, inRun, search].some((value) => value !== undefined);

export const isNarrowed = (filter: HeldFilter) =>
  filter.agentId !== undefined || leavesOutEscalations(filter);
