import { CATEGORIES, type Category } from './categories.ts';
import type { CallPart } from './effects/parts.ts';
import { beginsWith, prefixWords } from './effects/prefix.ts';
import { resolveRung } from './ladder.ts';
import type { LadderSettings, PolicySettings } from './settings.ts';
import type { Ask, Facts } from './verdict.ts';

/** What a permission covers. Exactly one of the three is set. */
export interface PermissionSubject {
  preset: string | null;
  /** The words with which a command begins. */
  command: string | null;
  tool: string | null;
}

/** A permission that is in force, as the rails see it. */
export interface Permission extends PermissionSubject {
  id: string;
  agentId: string | null;
  runId: string | null;
  /** The words of `command`. */
  words: readonly string[] | null;
  /** The categories that it was granted for. It lifts no other, even if its tool is given another category. */
  categories: readonly Category[];
  maxUses: number | null;
}

export const EVERYDAY = 'everyday';

/** Names what a permission covers, to follow a verb such as "allowed". */
export function nameOfSubject({ command, tool }: PermissionSubject): string {
  if (command !== null) return `commands that begin with “${command}”`;
  return tool === null ? 'everyday commands' : `the tool ${tool}`;
}

export const compilePermission = <Stored extends Omit<Permission, 'words'>>(stored: Stored) => ({
  ...stored,
  words: stored.command === null ? null : prefixWords(stored.command),
});

/** What permissions make of a call that the ladder would hold. */
export interface Coverage {
  /** The permissions that together let the call through. It is empty unless every part is covered. */
  lifting: readonly Permission[];
  /** Each part that a permission covers, even if another part keeps the call waiting. */
  covered: ReadonlyMap<CallPart, Permission>;
  /** The parts that need a permission and have none. */
  uncovered: readonly CallPart[];
}

export const NO_COVERAGE: Coverage = { lifting: [], covered: new Map(), uncovered: [] };

/** Whether a permission may lift the hold of a category. Safe mode and the guardrail switch suspend them all. */
const isLiftable = (settings: LadderSettings, category: Category, agentId: string): boolean =>
  CATEGORIES[category].ceiling === 'AUTO' &&
  resolveRung(settings, category, agentId).rung === 'ASK' &&
  !settings.safeMode &&
  !settings.agents.get(agentId)?.requireApproval;

/**
 * Whether a part's words can stand for it. A hidden argument could be the flag that adds a category, and in
 * another folder the same words run another project's code. Reading has ruled out both for an everyday part.
 */
export const isToldByWords = (part: CallPart): boolean =>
  part.everyday || !(part.hasHiddenWords || part.startsElsewhere);

/** `part` is null for a call that has no parts. */
function covers({ tool, preset, words }: Permission, called: string, part: CallPart | null): boolean {
  if (tool !== null) return tool === called && part?.readable !== false;
  if (!part?.fromShell) return false;
  if (preset === EVERYDAY) return part.everyday;
  return words !== null && isToldByWords(part) && beginsWith(part, words);
}

/** Those with no limit on their uses come first, so that a limited one is spent only where it is needed. */
export function permissionsFor(settings: PolicySettings, { agentId, run }: Ask): Permission[] {
  return (settings.permissions?.() ?? [])
    .filter(
      (held) => (held.agentId ?? agentId) === agentId && (held.runId === null || held.runId === run?.id),
    )
    .sort((a, b) => Number(a.maxUses !== null) - Number(b.maxUses !== null));
}

export function coverageOf(
  settings: LadderSettings,
  permissions: readonly Permission[],
  { agentId, tool }: Ask,
  { classification, reading, categories }: Pick<Facts, 'classification' | 'reading' | 'categories'>,
): Coverage {
  const stopping = categories
    .filter((category) => resolveRung(settings, category, agentId).rung !== 'AUTO')
    .map((category) => ({
      category,
      isOwn: classification?.categories.includes(category),
      candidates: isLiftable(settings, category, agentId)
        ? permissions.filter((permission) => permission.categories.includes(category))
        : [],
    }));
  // Parts such as `cd` go along with the others. A call that has nothing else still needs a permission.
  const working = reading.parts.filter(({ inert }) => !inert);
  const parts = working.length > 0 ? working : reading.parts;

  const lifting = new Set<Permission>();
  const covered = new Map<CallPart, Permission>();
  const uncovered: CallPart[] = [];
  const lifted = new Set<Category>();
  for (const part of parts.length > 0 ? parts : [null]) {
    const needs = stopping.filter(
      ({ category, isOwn }) => isOwn || part?.effects.some((effect) => effect.category === category),
    );
    const found = needs.flatMap(({ candidates }) => candidates.find((one) => covers(one, tool, part)) ?? []);
    if (found.length < needs.length) {
      if (part) uncovered.push(part);
      continue;
    }
    for (const { category } of needs) lifted.add(category);
    for (const permission of found) lifting.add(permission);
    if (part && found[0]) covered.set(part, found[0]);
  }
  const isWhole = uncovered.length === 0 && lifted.size === stopping.length;
  return { lifting: isWhole ? [...lifting] : [], covered, uncovered };
}
