import { recordActivity } from '../../record/activity/record-activity.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import type { GateKey } from './gate-key.entity.ts';
import type { Person } from '../../callers/person.ts';

export function revokeKey(tx: Transaction, person: Person, key: GateKey): void {
  tx.em.remove(key);
  const { id, hash, workspaceId, label, scope, agentId } = key;
  recordActivity(tx, person, {
    kind: 'KEY_REVOKED',
    subjectId: id,
    summary: `Revoked the key "${label}".`,
    before: { label, scope, agentId },
  });
  // The id closes its sockets, and the hash empties each replica's cache.
  tx.publish({ topic: 'ACCESS', workspaceId, ids: [hash, id] });
}
