import { CATEGORIES, type Category } from './categories.ts';
import { prefixWords } from './effects/prefix.ts';
import { readCall } from './effects/read-call.ts';
import { isGlob } from './glob.ts';
import { EVERYDAY, type PermissionSubject } from './permissions.ts';
import { RUNG_NAMES } from './rungs.ts';
import type { PolicySettings } from './settings.ts';

export const LONGEST_PREFIX = 500;

export const OBSTACLE_CODES = [
  'CEILING',
  'RULE',
  'GUARDRAIL',
  'DRAFT',
  'UNREADABLE',
  'NO_PREFIX',
  'REFUSED',
  'SAFE_MODE',
  'NOT_NEEDED',
  'INVALID',
  'POLICY',
] as const;

/** Why a permission cannot be granted, or would let nothing through. */
export interface Obstacle {
  code: (typeof OBSTACLE_CODES)[number];
  message: string;
  category: Category | null;
}

export const obstacle = (
  code: Obstacle['code'],
  message: string,
  category: Category | null = null,
): Obstacle => ({ code, message, category });

export const isAboveCeiling = (category: Category): boolean =>
  category !== 'read.internal' && CATEGORIES[category].ceiling !== 'AUTO';

/** `what` is a sentence with no full stop, such as "“git push” pushes". */
export function ceilingObstacle(what: string, category: Category): Obstacle {
  const { name, ceiling } = CATEGORIES[category];
  const message = `${what}. "${name}" cannot go above ${RUNG_NAMES[ceiling ?? 'AUTO']}, and no permission can lift that.`;
  return obstacle('CEILING', message, category);
}

/** The categories that a permission would be granted for. The first is the one whose name confirms it. */
export type Grantable = { categories: [Category, ...Category[]] } | { obstacle: Obstacle };

const invalid = (message: string): Grantable => ({ obstacle: obstacle('INVALID', message) });

function grantableCommand(command: string): Grantable {
  const words = prefixWords(command);
  if (!words?.[0]) {
    return invalid(
      'command must be the plain words with which one command begins, such as “make docs”. Leave out pipes, &&, redirections, variables and wildcards.',
    );
  }
  const { parts, categories } = readCall({ shell: 'command' }, { command: words });
  // What a command does to a path depends on where it runs, so only the gate can judge that.
  const effects = parts.flatMap((part) => (part.paths.length === 0 ? part.effects : []));
  for (const { category, summary } of effects) {
    if (category && isAboveCeiling(category))
      return { obstacle: ceilingObstacle(`“${command}” ${summary}`, category) };
  }
  return { categories: ['machine.run', ...categories.filter((category) => !isAboveCeiling(category))] };
}

function grantableTool({ classify }: PolicySettings, tool: string): Grantable {
  if (isGlob(tool)) return invalid('tool must be the exact name of one tool, without wildcards.');
  const all = classify(tool)?.categories;
  if (!all)
    return invalid(`${tool} has no category. Check its spelling and letter case, or classify it first.`);
  const barred = all.find(isAboveCeiling);
  if (barred) return { obstacle: ceilingObstacle(`Every call of ${tool} needs a person`, barred) };
  const [first, ...others] = all.filter((category) => category !== 'read.internal');
  if (!first) return invalid(`${tool} only reads inside the workspace, which needs no permission.`);
  return { categories: [first, ...others] };
}

export function grantable(settings: PolicySettings, { preset, command, tool }: PermissionSubject): Grantable {
  if ([preset, command, tool].filter((given) => given !== null).length !== 1)
    return invalid('Give exactly one of preset, command and tool.');
  if (command !== null) return grantableCommand(command);
  if (tool !== null) return grantableTool(settings, tool);
  return preset === EVERYDAY ? { categories: ['machine.run'] } : invalid(`The only preset is ${EVERYDAY}.`);
}
