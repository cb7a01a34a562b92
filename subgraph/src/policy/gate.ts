import { policiesCovering } from './approval-policies.ts';
import { chargesFor } from './caps.ts';
import type { Category } from './categories.ts';
import { decidingRung, type ResolvedRung } from './ladder.ts';
import { coverageOf, NO_COVERAGE, permissionsFor } from './permissions.ts';
import { caps } from './rails/caps.ts';
import { grants } from './rails/grants.ts';
import { ladder } from './rails/ladder.ts';
import { platformStop } from './rails/platform-stop.ts';
import { rules } from './rails/rules.ts';
import { scopePause } from './rails/scope-pause.ts';
import { workspacePause } from './rails/workspace-pause.ts';
import { readWithRoles } from './roles.ts';
import type { PolicySettings } from './settings.ts';
import {
  NO_FINDINGS,
  refuse,
  verdictOf,
  type Ask,
  type Verdict,
  type Facts,
  type Finding,
  type PauseCheck,
  type RailCheck,
  type RailId,
} from './verdict.ts';

const asFindings = (pause: Finding | null) => (pause ? [pause] : NO_FINDINGS);

export const RAILS: readonly { id: RailId; name: string; check: RailCheck }[] = [
  {
    id: 'PLATFORM_STOP',
    name: 'Platform stop',
    check: (settings, ask) => asFindings(platformStop(settings, ask)),
  },
  {
    id: 'WORKSPACE_PAUSE',
    name: 'Workspace pause',
    check: (settings, ask) => asFindings(workspacePause(settings, ask)),
  },
  { id: 'SCOPE_PAUSE', name: 'Scope pause', check: (settings, ask) => asFindings(scopePause(settings, ask)) },
  { id: 'GRANTS', name: 'Grants', check: grants },
  { id: 'LADDER', name: 'Ladder', check: ladder },
  { id: 'CAPS', name: 'Caps', check: caps },
  { id: 'RULES', name: 'Rules', check: rules },
];

/** The pause that covers a subject, if any. Starting a run and claiming an approved action both check it. */
export const pausedBy: PauseCheck = (settings, subject) =>
  platformStop(settings, subject) ?? workspacePause(settings, subject) ?? scopePause(settings, subject);

export const isPauseRail = (rail: RailId): boolean =>
  rail === 'PLATFORM_STOP' || rail === 'WORKSPACE_PAUSE' || rail === 'SCOPE_PAUSE';

/** The lowest rung decides. Of equal rungs that stop a call, the one that its arguments add says more. */
function decide(
  settings: PolicySettings,
  own: readonly Category[],
  added: readonly Category[],
  agentId: string,
): ResolvedRung | null {
  const byName = decidingRung(settings, own, agentId);
  if (added.length === 0) return byName;
  const lowest = decidingRung(settings, [...added, ...own], agentId);
  return lowest?.rung === 'AUTO' ? byName : lowest;
}

const without = (all: readonly Category[], some: readonly Category[]) =>
  all.filter((category) => !some.includes(category));

function factsOf(settings: PolicySettings, ask: Ask, readsArguments: boolean): Facts {
  const classification = settings.classify(ask.tool);
  const context = (settings.routes?.get(ask.tool) ?? ask).context ?? null;
  const roles = (readsArguments && classification?.roles) || [];
  const reading = readWithRoles(roles, ask.payload, context, ask.tool);
  const own = classification?.categories ?? [];
  const added = reading.categories.length > 0 ? without(reading.categories, own) : reading.categories;
  const categories = added.length > 0 ? [...own, ...added] : own;
  const cost = Math.max(classification?.cost ?? 0, ask.cost ?? 0);
  const deciding = decide(settings, own, added, ask.agentId);
  const permissions = deciding?.rung === 'ASK' ? permissionsFor(settings, ask) : [];
  return {
    classification,
    context,
    reading,
    categories,
    deciding,
    coverage:
      permissions.length > 0 && policiesCovering(settings, ask, categories).length === 0
        ? coverageOf(settings, permissions, ask, { classification, reading, categories })
        : NO_COVERAGE,
    cost,
    charges: chargesFor(settings.caps, ask.agentId, categories, cost),
  };
}

const cannotJudge = (rail: RailId, summary: string) =>
  refuse({ rail, reason: 'POLICY_REFUSED', summary, advice: 'Do not retry it unchanged; tell an owner.' });

function putToRails(settings: PolicySettings, ask: Ask, facts: Facts): readonly Finding[] {
  let findings = NO_FINDINGS;
  for (const rail of RAILS) {
    let found: readonly Finding[];
    try {
      found = rail.check(settings, ask, facts);
    } catch {
      found = [cannotJudge(rail.id, `The rail "${rail.name}" could not judge this action.`)];
    }
    if (found.length > 0) findings = findings.length > 0 ? [...findings, ...found] : found;
  }
  return findings;
}

/** Puts an ask to every rail. It is refused if a rail, or the reading of its arguments, throws. */
export function judge(settings: PolicySettings, ask: Ask): Verdict {
  try {
    const facts = factsOf(settings, ask, true);
    return verdictOf(facts, putToRails(settings, ask, facts));
  } catch {
    const facts = factsOf(settings, ask, false);
    const unread = cannotJudge('RULES', `The arguments of ${ask.tool} could not be read.`);
    return verdictOf(facts, [...putToRails(settings, ask, facts), unread]);
  }
}
