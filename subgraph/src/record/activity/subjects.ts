import type { ActivityKind } from './activity-kinds.ts';
import type { Activity } from './activity.entity.ts';

type Subjects = Pick<Activity, 'agentId' | 'runId' | 'tool'>;

/** For these kinds, `subjectId` is an agent or a tool. A pause says which by its scope. */
const NAMED_BY_KIND: Partial<Record<ActivityKind, keyof Subjects>> = {
  RUNG_SET: 'agentId',
  GRANTS_SET: 'agentId',
  GUARDRAILS_SET: 'agentId',
  TOOL_CLASSIFIED: 'tool',
  TOOL_UNCLASSIFIED: 'tool',
};
const NAMED_BY_SCOPE: Record<string, keyof Subjects> = { AGENT: 'agentId', RUN: 'runId' };

/** The agent, run and tool that an entry concerns: as given, or as its subject or its old and new values name them. */
export function subjectsOf(entry: Pick<Activity, 'kind'> & Partial<Activity>): Subjects {
  const { kind, subjectId, before, after } = entry;
  const values: Record<string, unknown> = { ...before, ...after };
  const named =
    kind === 'PAUSED' || kind === 'RESUMED' ? NAMED_BY_SCOPE[String(values.scope)] : NAMED_BY_KIND[kind];
  const find = (field: keyof Subjects) => {
    const value = entry[field] ?? (field === named ? subjectId : values[field]);
    return typeof value === 'string' ? value : null;
  };
  return { agentId: find('agentId'), runId: find('runId'), tool: find('tool') };
}
