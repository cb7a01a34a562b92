import type { Category } from './categories.ts';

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
