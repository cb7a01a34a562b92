import { cannotDecrypt, type Cipher } from '../../platform/secrets/cipher.ts';
import type { HeldAction } from './held-action.entity.ts';

export const errorContext = (id: string) => `held_action:${id}:error`;

/** Why a held action failed, is unknown, was discarded or is being retried. */
export function errorOf(
  cipher: Cipher,
  { id, error, sealedError }: Pick<HeldAction, 'id' | 'error' | 'sealedError'>,
): string | null {
  if (error || !sealedError) return error ?? null;
  try {
    return cipher.open(sealedError, errorContext(id));
  } catch {
    // A damaged error must not keep the action from being shown, settled or closed.
    return cannotDecrypt('error');
  }
}
