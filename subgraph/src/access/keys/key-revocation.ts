import { recordActivity, recordEvent } from '../../record/activity/record-activity.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import type { GateKey } from './gate-key.entity.ts';
import type { Person } from '../../callers/person.ts';

/** With no `person`, `how` says what became of the key. Its OAuth tokens, if it has any, are deleted with it. */
export function revokeKey(
  tx: Transaction,
  person: Person | null,
  key: GateKey,
  how = 'was given up by its holder',
): void {
  tx.em.remove(key);
  const { id, hash, workspaceId, label, scope, agentId } = key;
  const entry = { kind: 'KEY_REVOKED', subjectId: id, before: { label, scope, agentId } } as const;
  if (person) recordActivity(tx, person, { ...entry, summary: `Revoked the key "${label}".` });
  else recordEvent(tx, workspaceId, { ...entry, summary: `The key "${label}" ${how}.` });
  // The id closes its sockets, and the hash empties each replica's cache.
  tx.publish({ topic: 'ACCESS', workspaceId, ids: [hash, id] });
}
