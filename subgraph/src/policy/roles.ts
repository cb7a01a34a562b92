import type { ArgumentRoles, CallContext, CallPart, CallReading } from './effects/parts.ts';
import { readCall } from './effects/read-call.ts';
import { fieldValues } from './field-values.ts';

/** Which of a tool's arguments mean what, as a manifest or an owner declares it. */
export interface ToolRoles extends ArgumentRoles {
  /** A PowerShell command. It is read as a POSIX one, which finds what it adds but cannot vouch for it. */
  powershell?: string | null;
}

/** The roles that name one argument, and those that name a list of them. */
export const SINGLE_ROLES = ['shell', 'powershell', 'patch', 'search', 'workdir'] as const;
export const LIST_ROLES = ['reads', 'writes', 'moves'] as const;

/** Each role with each argument that has it, in a fixed order. */
export const declarationsOf = (roles: ToolRoles): string[] =>
  [...SINGLE_ROLES, ...LIST_ROLES].flatMap((role) =>
    [roles[role] ?? []].flat().map((field) => `${role} ${field.toLowerCase()}`),
  );

/** Whether everything that `other` declares is also declared by one of `all`. */
export function coversRoles(all: readonly ToolRoles[], other: ToolRoles): boolean {
  const declared = new Set(all.flatMap(declarationsOf));
  return declarationsOf(other).every((declaration) => declared.has(declaration));
}

/** Leaves out the sets that another one repeats, so that no part is read twice. */
export function distinctRoles(all: readonly ToolRoles[]): ToolRoles[] {
  let kept: ToolRoles[] = [];
  for (const roles of all) {
    if (kept.some((earlier) => coversRoles([earlier], roles))) continue;
    kept = [...kept.filter((earlier) => !coversRoles([roles], earlier)), roles];
  }
  return kept;
}

const NOTHING_READ: CallReading = { parts: [], categories: [], everyday: false };
const FOREIGN = { category: null, summary: 'is PowerShell, which Handrail reads only in part' };

function readPowerShell(
  { powershell, workdir }: ToolRoles,
  payload: unknown,
  context: CallContext | null,
): CallReading {
  const reading = readCall({ shell: powershell, workdir }, payload, context);
  // The parts refer to each other as wrappers and pipes, so they are changed in place.
  for (const part of reading.parts) {
    const doubt: Partial<CallPart> = { everyday: false, inert: false, disguised: true };
    Object.assign(part, doubt, part.effects.length === 0 && { effects: [FOREIGN] });
  }
  return { ...reading, everyday: false };
}

/** Codex and opencode both have an `apply_patch`, and name its argument differently. A call needs only one of the names. */
function withoutAbsentPatches(all: readonly ToolRoles[], payload: unknown): readonly ToolRoles[] {
  const isGiven = ({ patch }: ToolRoles) =>
    !!patch && fieldValues(patch)(payload).some((value) => value !== undefined);
  return all.some(isGiven) ? all.map((roles) => (isGiven(roles) ? roles : { ...roles, patch: null })) : all;
}

/** Reads a call under every set of roles that its tool has. */
export function readWithRoles(
  all: readonly ToolRoles[],
  payload: unknown,
  context: CallContext | null,
  tool: string,
): CallReading {
  if (all.length === 0) return NOTHING_READ;
  const readings = withoutAbsentPatches(all, payload).map((roles) => readCall(roles, payload, context, tool));
  for (const roles of all) if (roles.powershell) readings.push(readPowerShell(roles, payload, context));
  if (readings.length === 1) return readings[0]!;
  const parts = readings.flatMap((reading) => reading.parts);
  return {
    parts,
    categories: [...new Set(readings.flatMap(({ categories }) => categories))],
    everyday: parts.length > 0 && parts.every(({ everyday }) => everyday),
  };
}
