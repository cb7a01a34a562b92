import { actorOf, type SafetyActor } from '../../callers/actor.type.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { storableText } from '../../platform/input.ts';
import { Activity } from './activity.entity.ts';
import { insertEventRows } from './activity.store.ts';

type Entry = Pick<Activity, 'kind' | 'summary'> &
  Partial<Pick<Activity, 'subjectId' | 'before' | 'after' | 'note'>>;

function insert(tx: Transaction, workspaceId: string | null, actor: SafetyActor | null, entry: Entry): void {
  tx.insert(Activity, { ...entry, workspaceId, actor, summary: storableText(entry.summary, 500) });
  tx.publish({ topic: 'ACTIVITY', workspaceId });
}

/** Takes the transaction of the change that it describes, so that neither exists without the other. */
export function recordActivity(
  tx: Transaction,
  by: SafetyActor & { workspaceId: string | null },
  entry: Entry,
): void {
  insert(tx, by.workspaceId, actorOf(by), entry);
}

/** Records something that Handrail or a machine did, with no person as its actor. */
export function recordEvent(tx: Transaction, workspaceId: string | null, entry: Entry): void {
  insert(tx, workspaceId, null, entry);
}

/** Records many events in one statement, which the ORM would take seconds over. */
export async function recordEvents(
  tx: Transaction,
  workspaceId: string,
  entries: Omit<Entry, 'before' | 'note'>[],
): Promise<void> {
  const rows = entries.map((entry) => ({ ...entry, summary: storableText(entry.summary, 500) }));
  await insertEventRows(tx, workspaceId, rows);
  tx.publish({ topic: 'ACTIVITY', workspaceId });
}
