import { recordActivity } from '../../record/activity/record-activity.ts';
import type { Queryable } from '../../platform/database/sql.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import type { GateKey } from './gate-key.entity.ts';
import type { Person } from '../../callers/person.ts';

/** Read from the activity log, which is never pruned. Revoked keys are among them. */
export async function idsOfKeysIssuedBy(database: Queryable, workspaceId: string, userId: string) {
  const rows = await database.query<{ subjectId: string }>(
    `select subject_id from activity where workspace_id = $1 and kind = 'KEY_ISSUED' and actor ->> 'id' = $2`,
    [workspaceId, userId],
  );
  return rows.map(({ subjectId }) => subjectId);
}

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
