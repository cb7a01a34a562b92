import { policiesCovering } from './approval-policies.ts';
import { CATEGORIES, type Category } from './categories.ts';
import type { CallPart } from './effects/parts.ts';
import { beginsWith } from './effects/prefix.ts';
import { judge } from './gate.ts';
import { resolveRung } from './ladder.ts';
import { narrowPrefix, typedWords } from './narrow-prefix.ts';
import {
  ceilingObstacle,
  grantable,
  isAboveCeiling,
  LONGEST_PREFIX,
  obstacle,
  type Obstacle,
} from './permission-writes.ts';
import {
  compilePermission,
  coverageOf,
  isToldByWords,
  permissionsFor,
  type Permission,
  type PermissionSubject,
} from './permissions.ts';
import { RUNG_NAMES } from './rungs.ts';
import type { LadderSettings, PolicySettings } from './settings.ts';
import type { Ask, Verdict } from './verdict.ts';

export interface Offer {
  commands: string[];
  tool: string | null;
  confirmName: string | null;
  obstacle: Obstacle | null;
}

const MOST_PREFIXES = 10;
const LONGEST_QUOTE = 120;

export const noOffer = (why: Obstacle): Offer => ({
  commands: [],
  tool: null,
  confirmName: null,
  obstacle: why,
});

const quote = ({ text }: CallPart) =>
  `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE).toWellFormed()}…` : text}”`;

/** What in the settings keeps every permission for these categories from having an effect. */
export function settingsObstacle(
  settings: LadderSettings,
  categories: readonly Category[],
  agentId: string | null,
): Obstacle | null {
  for (const category of categories) {
    const { rung } = resolveRung(settings, category, agentId);
    if (rung !== 'OFF' && rung !== 'DRAFT') continue;
    const message = `"${CATEGORIES[category].name}" is at ${RUNG_NAMES[rung]}, and a permission lifts only Ask.`;
    return obstacle(rung === 'DRAFT' ? 'DRAFT' : 'REFUSED', message, category);
  }
  if (agentId !== null && settings.agents.get(agentId)?.requireApproval)
    return obstacle('GUARDRAIL', `"Require approval" is on for ${agentId}, and no permission lifts that.`);
  return settings.safeMode
    ? obstacle('SAFE_MODE', 'Handrail is in safe mode, and no permission lifts that.')
    : null;
}

function verdictObstacle(
  settings: PolicySettings,
  { tool, agentId, payload }: Ask,
  verdict: Verdict,
): Obstacle | null {
  const { decisive, findings, categories, reading } = verdict;
  if (!decisive) return obstacle('NOT_NEEDED', 'The same call would go ahead already.');
  if (decisive.outcome === 'REFUSE')
    return obstacle('REFUSED', `${decisive.summary} No permission lifts a refusal.`);
  for (const part of reading.parts) {
    for (const { category, summary } of part.effects)
      if (category && isAboveCeiling(category)) return ceilingObstacle(`${quote(part)} ${summary}`, category);
  }
  const barred = categories.find(isAboveCeiling);
  if (barred) return ceilingObstacle(`Every call of ${tool} needs a person`, barred);
  const [policy] = policiesCovering(settings, { tool, agentId, payload }, categories);
  if (policy)
    return obstacle(
      'POLICY',
      `The approval policy "${policy.name}" covers it, and no permission lifts that.`,
    );
  const rule = findings.find(({ rail }) => rail === 'RULES');
  if (rule) return obstacle('RULE', `${rule.summary} No permission lifts a rule.`);
  return settingsObstacle(settings, categories, agentId);
}

function partObstacle(part: CallPart): Obstacle | null {
  const unreadable = (why: string) => obstacle('UNREADABLE', `${quote(part)} ${why}.`);
  if (!part.readable) return unreadable('cannot be read, so no permission covers it');
  if (!part.fromShell) return null;
  if (part.disguised || (!isToldByWords(part) && part.hasHiddenWords))
    return unreadable('does not say in plain words what it runs, so no command prefix covers it');
  if (!isToldByWords(part))
    return obstacle(
      'NO_PREFIX',
      `${quote(part)} may run outside the project, where no command prefix covers it.`,
    );
  if (part.words.length > 0) return null;
  const instead = part.everyday ? ' The permission for everyday commands covers it.' : '';
  return obstacle('NO_PREFIX', `${quote(part)} is not a command, so no command prefix covers it.${instead}`);
}

/** The permission that a grant would store, or null if it would be turned down. */
function asGranted(settings: PolicySettings, subject: Partial<PermissionSubject>): Permission | null {
  const whole = { preset: null, command: null, tool: null, ...subject };
  if ((whole.command?.length ?? 0) > LONGEST_PREFIX) return null;
  const granted = grantable(settings, whole);
  if ('obstacle' in granted) return null;
  return compilePermission({ ...whole, ...granted, id: '', agentId: null, runId: null, maxUses: null });
}

/** One prefix for each part, and at most one more than may be offered. */
function prefixesFor(settings: PolicySettings, parts: readonly CallPart[]): Permission[] {
  let chosen: Permission[] = [];
  // A wrapped command comes after its wrapper, and its prefix may cover both.
  for (const part of parts.toReversed()) {
    if (chosen.length > MOST_PREFIXES) break;
    if (chosen.some(({ words }) => beginsWith(part, words!))) continue;
    const permission =
      asGranted(settings, { command: typedWords(narrowPrefix(part)) }) ??
      asGranted(settings, { command: typedWords(part.words) });
    if (permission) chosen = [permission, ...chosen];
  }
  return chosen;
}

/** The narrowest permissions that, with those already granted, would let this call through. */
export function offerFor(settings: PolicySettings, ask: Ask): Offer {
  const verdict = judge(settings, ask);
  const inTheWay = verdictObstacle(settings, ask, verdict);
  if (inTheWay) return noOffer(inTheWay);
  const granted = permissionsFor(settings, ask);
  const { uncovered } = coverageOf(settings, granted, ask, verdict);
  for (const part of uncovered) {
    const why = partObstacle(part);
    if (why) return noOffer(why);
  }

  const isCommand = verdict.reading.parts.some(({ fromShell }) => fromShell);
  const offered = isCommand
    ? prefixesFor(
        settings,
        uncovered.filter(({ fromShell }) => fromShell),
      )
    : [asGranted(settings, { tool: ask.tool }) ?? []].flat();
  if (offered.length > MOST_PREFIXES)
    return noOffer(
      obstacle('NO_PREFIX', `It would take more than ${MOST_PREFIXES} command prefixes to cover it.`),
    );
  const after = coverageOf(settings, [...granted, ...offered], ask, verdict);
  if (after.lifting.length === 0) {
    const what = after.uncovered[0] ? quote(after.uncovered[0]) : 'This call';
    return noOffer(
      obstacle('NO_PREFIX', `${what} has no short, plain prefix that would cover the like of it.`),
    );
  }
  return {
    commands: offered.flatMap(({ command }) => command ?? []),
    tool: isCommand ? null : ask.tool,
    confirmName: CATEGORIES[offered[0]!.categories[0]!].name,
    obstacle: null,
  };
}
