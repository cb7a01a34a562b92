import type { CompiledPolicy } from './approval-policies.ts';
import type { Category, LadderCategory } from './categories.ts';
import type { Classifier } from './classification.ts';
import type { CallContext } from './effects/parts.ts';
import type { Grants } from './grants.ts';
import type { Permission } from './permissions.ts';
import type { RulesFor } from './rules.ts';
import type { Rung } from './rungs.ts';

export type StoredRungs = Readonly<Partial<Record<LadderCategory, Rung>>>;

export const PAUSE_SCOPES = ['PLATFORM', 'WORKSPACE', 'AGENT', 'MISSION', 'RUN'] as const;
export type PauseScope = (typeof PAUSE_SCOPES)[number];

export const CAP_PERIODS = ['DAY', 'MONTH'] as const;
export type CapPeriod = (typeof CAP_PERIODS)[number];

export const CAP_UNITS = ['CREDITS', 'CALLS'] as const;
export type CapUnit = (typeof CAP_UNITS)[number];

export const UNCLASSIFIED_POLICIES = ['REFUSE', 'WARN'] as const;
export type UnclassifiedPolicy = (typeof UNCLASSIFIED_POLICIES)[number];

export const MAX_UNDO_DELAY_SECONDS = 3600;

export interface Cap {
  id: string;
  agentId: string | null;
  category: Category | null;
  unit: CapUnit;
  period: CapPeriod;
  limit: number;
}

export interface AgentSettings {
  rungs: StoredRungs;
  /** The agent's guardrail. When it is on, no category but the reads stands above Ask. */
  requireApproval: boolean;
  grants: Grants;
}

export interface LadderSettings {
  rungs: StoredRungs;
  agents: ReadonlyMap<string, AgentSettings>;
  safeMode: boolean;
}

/** All that the rails know about one workspace at one moment. */
export interface PolicySettings extends LadderSettings {
  platformStopped: boolean;
  workspacePaused: boolean;
  paused: Readonly<Record<'AGENT' | 'MISSION' | 'RUN', ReadonlySet<string>>>;
  grants: Grants;
  classify: Classifier;
  /** The tools that Handrail performs, each with the context that an owner gave its connection. */
  routes?: ReadonlyMap<string, { context?: CallContext | null }>;
  /** The tools that are new, changed or gone since an owner accepted their server's tools. */
  unaccepted?: ReadonlySet<string>;
  unclassified: UnclassifiedPolicy;
  caps: readonly Cap[];
  rulesFor: RulesFor;
  /** The standing permissions that have not ended at the moment of the call. */
  permissions?: () => readonly Permission[];
  approvalPolicies?: readonly CompiledPolicy[];
}
