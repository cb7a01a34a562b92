import { ApiError, storeUnavailable } from '../platform/errors.ts';
import type { Caller } from '../callers/caller.ts';
import type { KeysService } from './keys/keys.service.ts';
import type { Sessions } from './sign-in/sessions.ts';

export interface Credentials {
  authorization?: string;
  cookie?: string;
  workspaceId?: string;
}

interface Registers {
  keys: KeysService;
  sessions: Sessions;
}

const unauthenticated = (message: string) => new ApiError('UNAUTHENTICATED', message);

/** A request that carries a key is a machine's, even if the key is wrong and the cookie is right. */
export async function recognise(
  { keys, sessions }: Registers,
  { authorization, cookie, workspaceId }: Credentials,
): Promise<Caller | ApiError> {
  try {
    if (authorization !== undefined) {
      const machine = await keys.identify(authorization.trim().replace(/^bearer\s+/i, ''));
      if (!machine)
        return unauthenticated(
          authorization.includes('hra_')
            ? 'This token has expired or was revoked. Refresh it, or sign in again from the MCP client.'
            : 'This key is not valid. It may have been revoked: ask an owner for a new one.',
        );
      return machine;
    }
    const person = cookie ? await sessions.identify(cookie, workspaceId?.trim()) : null;
    return person ?? unauthenticated('Sign in, or send a key as "Authorization: Bearer hr_…".');
  } catch {
    return storeUnavailable();
  }
}

/** Recognises the caller of a request, and counts it against a key's limit. */
export async function identify(registers: Registers, credentials: Credentials): Promise<Caller | ApiError> {
  const caller = await recognise(registers, credentials);
  if (caller instanceof ApiError || caller.kind !== 'key') return caller;
  return registers.keys.requests.spend(caller.id) ?? caller;
}
