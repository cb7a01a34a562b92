import type { Category } from './categories.ts';
import type { Classification } from './classification.ts';
import type { CallContext, CallReading } from './effects/parts.ts';
import type { ResolvedRung } from './ladder.ts';
import type { Coverage } from './permissions.ts';
import type { Rung } from './rungs.ts';
import type { Cap, PolicySettings } from './settings.ts';

export const RAIL_IDS = [
  'PLATFORM_STOP',
  'WORKSPACE_PAUSE',
  'SCOPE_PAUSE',
  'GRANTS',
  'LADDER',
  'CAPS',
  'RULES',
  'TAXONOMY',
] as const;
export type RailId = (typeof RAIL_IDS)[number];

export const REASON_CODES = [
  'PLATFORM_STOPPED',
  'WORKSPACE_PAUSED',
  'SCOPE_PAUSED',
  'RUNG_OFF',
  'RUNG_HELD',
  'CEILING_REFUSED',
  'CAP_REACHED',
  'GRANT_DENIED',
  'RULE_BLOCKED',
  'POLICY_REFUSED',
  'UNCLASSIFIED_ACTION',
  'INSTRUCTION_WIDENING_ATTEMPT',
  'NON_HUMAN_ACTOR',
  'SAFE_MODE',
] as const;
export type ReasonCode = (typeof REASON_CODES)[number];

export const RUN_STATES = ['RUNNING', 'PARKED', 'FINISHED', 'CANCELLED', 'LOST', 'IDLE'] as const;
export type RunState = (typeof RUN_STATES)[number];

export interface NamedRun {
  id: string;
  /** Null when this agent has no such run. */
  state: RunState | null;
  missionId: string | null;
  /** True if it is a coding agent's session, which has no host to start it again. */
  isSession?: boolean;
}

/** The agent, mission and run that an ask belongs to. The three pause rails look at nothing else. */
export interface Subject {
  agentId: string | null;
  missionId?: string | null;
  run?: NamedRun | null;
}

export interface Ask extends Subject {
  agentId: string;
  tool: string;
  payload: unknown;
  cost?: number | null;
  /** Where the caller's host says that it runs. */
  context?: CallContext | null;
}

/** What is worked out about an ask once, before the rails see it. */
export interface Facts {
  /** What the tool's name gives. */
  classification: Classification | null;
  /** The context that counts: the connection's if the tool has one, and otherwise the caller's. */
  context: CallContext | null;
  reading: CallReading;
  /** The tool's own categories, then those that its arguments add. */
  categories: readonly Category[];
  deciding: ResolvedRung | null;
  coverage: Coverage;
  cost: number;
  charges: readonly Charge[];
}

export interface Charge {
  cap: Cap;
  amount: number;
}

interface Grounds {
  rail: RailId;
  reason: ReasonCode;
  /** What happened, for the log. It never quotes the payload. */
  summary: string;
  /** Tells the model whether to wait, retry or give up. */
  advice: string;
  /** What the agent asked for. */
  requested?: Record<string, unknown>;
  /** The limit that the ask ran into, such as a rung, a cap or a rule. */
  bounds?: Record<string, unknown>;
}

export interface RefuseFinding extends Grounds {
  outcome: 'REFUSE';
}

export interface HoldFinding extends Grounds {
  outcome: 'HOLD';
  category: Category;
  rung: Rung;
}

/** One thing that a rail has against an ask. */
export type Finding = RefuseFinding | HoldFinding;

/** What the rails, taken together, make of an ask. */
export interface Verdict extends Facts {
  /** Everything that the rails found, in the order of the rails. */
  findings: readonly Finding[];
  /** The finding that sets the outcome. It is null when the action is allowed. */
  decisive: Finding | null;
}

/** Any refusal outranks any hold, so that nobody is asked to approve what a later rail refuses. */
export function verdictOf(
  { classification, context, reading, categories, deciding, coverage, cost, charges }: Facts,
  findings: readonly Finding[],
): Verdict {
  const decisive = findings.find(({ outcome }) => outcome === 'REFUSE') ?? findings[0] ?? null;
  return {
    classification,
    context,
    reading,
    categories,
    deciding,
    coverage,
    cost,
    charges,
    findings,
    decisive,
  };
}

/** Most rails let most asks pass, and a new empty list from each would be a large part of a decision's cost. */
export const NO_FINDINGS: readonly Finding[] = [];

/** A rail returns every finding that it has, and none if it lets the ask pass. */
export type RailCheck = (settings: PolicySettings, ask: Ask, facts: Facts) => readonly Finding[];

export type PauseCheck = (settings: PolicySettings, subject: Subject) => RefuseFinding | null;

// The fields are copied one by one because an object spread here would take longer than all seven rails.
export function refuse({ rail, reason, summary, advice, requested, bounds }: Grounds): RefuseFinding {
  return { outcome: 'REFUSE', rail, reason, summary, advice, requested, bounds };
}

export const AWAIT_DECISION = 'Do not perform it. Ask again with the same call to learn the decision.';
export const AWAIT_RESUME = 'Stop here, and try again once a person has resumed it.';
export const GIVE_UP = 'Do not retry; an owner would have to change this.';

/** Whether an ask goes ahead only because of a standing permission. */
export const isPermitted = ({ decisive, coverage }: Verdict): boolean =>
  !decisive && coverage.lifting.length > 0;
