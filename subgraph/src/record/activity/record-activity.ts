import { actorOf, type SafetyActor } from '../../callers/actor.type.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { storableText } from '../../platform/input.ts';
import { maskLine } from '../../policy/headline-mask.ts';
import { Activity } from './activity.entity.ts';
import { insertEventRows } from './activity.store.ts';
import { sealDetails } from '../history/details.ts';
import { subjectsOf } from './subjects.ts';

type Entry = Pick<Activity, 'kind' | 'summary'> &
  Partial<Pick<Activity, 'subjectId' | 'before' | 'after' | 'note' | 'agentId' | 'runId' | 'tool'>> & {
    /** What a tool or an agent said went wrong. It is masked as a headline is, since exports carry it, and encrypted. */
    error?: string | null;
  };

const rowOf = (entry: Entry) => ({
  ...entry,
  ...subjectsOf(entry),
  summary: storableText(entry.summary, 500),
});

function insert(
  tx: Transaction,
  workspaceId: string | null,
  actor: SafetyActor | null,
  { error, ...entry }: Entry,
): void {
  const row = tx.insert(Activity, { ...rowOf(entry), workspaceId, actor });
  if (error) Object.assign(row, sealDetails(tx.cipher, 'activity', row.id, { error: maskLine(error) }));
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
  entries: Omit<Entry, 'before' | 'note' | 'error'>[],
): Promise<void> {
  await insertEventRows(tx, workspaceId, entries.map(rowOf));
  tx.publish({ topic: 'ACTIVITY', workspaceId });
}
