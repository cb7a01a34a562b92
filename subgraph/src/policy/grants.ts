import { textMatcher, type Matcher } from './glob.ts';
import { rememberByName } from './remember.ts';
import { readToolGlobs, withPlainMeaning } from './typed-values.ts';

/** Whether a tool passes one level's allow and deny globs. */
export type Grants = Matcher & {
  /** The first entry of the deny list that covers the tool. */
  denying(tool: string): string | undefined;
};

export interface GrantGlobs {
  allow: readonly string[];
  deny: readonly string[];
}

/**
 * In Claude Code, `mcp__github` stands for every tool of that server. Those reach the gate as `mcp__github__…` from a
 * hook, and as `github__…` through a connection.
 */
function withServersTools(pattern: string): string[] {
  const server = /^mcp__((?:(?!__)[\w.-])+)(?:__\*)?$/i.exec(pattern.trim())?.[1];
  return server ? [pattern, `mcp__${server}__*`, `${server}__*`] : [pattern];
}

const denyMatcher = (deny: readonly string[]) =>
  textMatcher(withPlainMeaning(readToolGlobs, deny).flatMap(withServersTools), { ignoreCase: true });

export function compileGrants({ allow, deny }: GrantGlobs): Grants {
  if (allow.length === 0 && deny.length === 0) return Object.assign(() => true, { denying: () => undefined });
  const allowed = textMatcher(allow);
  const denied = denyMatcher(deny);
  const entries: Matcher[] = [];
  const denying = (tool: string) =>
    denied(tool) ? deny.find((entry, at) => (entries[at] ??= denyMatcher([entry]))(tool)) : undefined;
  const passes = (tool: string) => (allow.length === 0 || allowed(tool)) && !denied(tool);
  return Object.assign(rememberByName(passes, 256), {
    denying: deny.length > 0 ? rememberByName(denying, 256) : () => undefined,
  });
}
