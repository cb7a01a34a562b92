import { chargesFor } from './caps.ts';
import { decidingRung } from './ladder.ts';
import { caps } from './rails/caps.ts';
import { grants } from './rails/grants.ts';
import { ladder } from './rails/ladder.ts';
import { platformStop } from './rails/platform-stop.ts';
import { rules } from './rails/rules.ts';
import { scopePause } from './rails/scope-pause.ts';
import { workspacePause } from './rails/workspace-pause.ts';
import type { PolicySettings } from './settings.ts';
import {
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

const asRail =
  (check: PauseCheck): RailCheck =>
  (settings, ask) => {
    const pause = check(settings, ask);
    return pause ? [pause] : [];
  };

export const RAILS: readonly { id: RailId; name: string; check: RailCheck }[] = [
  { id: 'PLATFORM_STOP', name: 'Platform stop', check: asRail(platformStop) },
  { id: 'WORKSPACE_PAUSE', name: 'Workspace pause', check: asRail(workspacePause) },
  { id: 'SCOPE_PAUSE', name: 'Scope pause', check: asRail(scopePause) },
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

function factsOf(settings: PolicySettings, ask: Ask): Facts {
  const classification = settings.classify(ask.tool);
  const categories = classification?.categories ?? [];
  const cost = Math.max(classification?.cost ?? 0, ask.cost ?? 0);
  return {
    classification,
    deciding: decidingRung(settings, categories, ask.agentId),
    cost,
    charges: chargesFor(settings.caps, ask.agentId, categories, cost),
  };
}

/** Puts an ask to every rail. A rail that throws refuses it. */
export function judge(settings: PolicySettings, ask: Ask): Verdict {
  const facts = factsOf(settings, ask);
  const findings: Finding[] = [];
  for (const { id, name, check } of RAILS) {
    try {
      for (const finding of check(settings, ask, facts)) findings.push(finding);
    } catch {
      findings.push(
        refuse({
          rail: id,
          reason: 'POLICY_REFUSED',
          summary: `The rail "${name}" could not judge this action.`,
          advice: 'Do not retry it unchanged; tell an owner.',
        }),
      );
    }
  }
  return verdictOf(facts, findings);
}
