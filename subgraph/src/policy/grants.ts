import { textMatcher, type Matcher } from './glob.ts';
import { rememberByName } from './remember.ts';
import { readToolGlobs, withPlainMeaning } from './typed-values.ts';

/** Whether a tool passes one level's allow and deny globs. */
export type Grants = Matcher;

export interface GrantGlobs {
  allow: readonly string[];
  deny: readonly string[];
}

export function compileGrants({ allow, deny }: GrantGlobs): Grants {
  if (allow.length === 0 && deny.length === 0) return () => true;
  const allowed = textMatcher(allow);
  const denied = textMatcher(withPlainMeaning(readToolGlobs, deny), { ignoreCase: true });
  return rememberByName((tool) => (allow.length === 0 || allowed(tool)) && !denied(tool), 256);
}
