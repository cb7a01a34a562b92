import { createHash } from 'node:crypto';
import { ApiError } from './errors.ts';
import { doc, maybe } from './graphql/describe.ts';
import type { GrantGlobs } from '../policy/grants.ts';

export const VERSION = doc('Changes when this setting does. Pass it as `expectedVersion` when you save.');
export const EXPECTED_VERSION = maybe(
  'The `version` that was read. If the setting has changed since, the answer is CONFLICT and nothing is saved.',
);

/** A version is a digest of a setting's values, so saving the same values puts nobody in conflict. */
export const versionOf = (...values: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(values)).digest('hex').slice(0, 16);

export const grantsVersion = ({ allow, deny }: GrantGlobs) => versionOf(allow, deny);

/**
 * Call it under a lock on the setting. `current` is undefined for a setting that does not exist, and the empty
 * version expects that.
 */
export function assertVersion(expected: string | null | undefined, current: string | undefined): void {
  if (typeof expected !== 'string' || expected === (current ?? '')) return;
  throw new ApiError(
    'CONFLICT',
    'This setting was changed after you opened it, so nothing was saved. Open it again to see that change, then make yours.',
  );
}
