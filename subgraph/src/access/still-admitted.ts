import type { Caller } from '../callers/caller.ts';
import { assertStillHolds } from '../callers/still-holds.ts';
import type { Transaction } from '../platform/database/transaction.ts';
import { ApiError } from '../platform/errors.ts';
import { keepKey } from './keys/gate-key.store.ts';

/** Throws if whoever asked the gate has lost the right to since. An OAuth grant is a key, and ends with it. */
export async function assertStillAdmitted(tx: Transaction, caller: Caller): Promise<void> {
  if (caller.kind === 'person') return assertStillHolds(tx, caller, 'OWNER');
  if (await keepKey(tx, caller.id)) return;
  throw new ApiError('UNAUTHENTICATED', 'This key has been revoked. Ask an owner for a new one.');
}
