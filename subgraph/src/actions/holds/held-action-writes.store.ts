import { LockMode, raw, type ObjectQuery } from '@mikro-orm/core';
import type { Queryable } from '../../platform/database/sql.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import type { Category } from '../../policy/categories.ts';
import { HeldAction } from './held-action.entity.ts';
import { FLUSHED } from './held-action-reads.store.ts';
import { OPEN_STATES, type HeldState } from './states.ts';

/** Selects held actions. Every field that is given must match, and a list matches any of its values. */
export interface HoldFilter {
  workspaceId?: string;
  id?: string | string[];
  agentId?: string;
  runId?: string[];
  tool?: string;
  fingerprint?: string;
  connectionId?: string;
  storedState?: HeldState | HeldState[];
  /** One of the action's categories, whether or not it is the one that decided. */
  inCategory?: Category;
}

const MARK_HEARD = `update held_action set outcome_heard = true
              where id = $1 and (state in ('EXECUTED', 'FAILED') or may_ask_again) and not outcome_heard returning id`;

const whereOf = ({ inCategory, ...where }: HoldFilter): ObjectQuery<HeldAction> => ({
  ...where,
  ...(inCategory && { categories: { $contains: [inCategory] } }),
});

// Rows are locked in id order, so that two transactions cannot deadlock.
const lock = (tx: Transaction, where: ObjectQuery<HeldAction>, limit?: number): Promise<HeldAction[]> =>
  tx.em.find(HeldAction, where, {
    lockMode: LockMode.PESSIMISTIC_WRITE,
    ...FLUSHED,
    orderBy: { id: 'asc' },
    limit,
  });

/** Changes to the rows are written at the commit. Call it through `lifecycle.ts`, which also stores any expiry. */
export const lockHoldRows = (tx: Transaction, filter: HoldFilter) => lock(tx, whereOf(filter));

/** Locks the open holds that match, without loading them. */
export async function lockOpenHoldIds(tx: Transaction, filter: HoldFilter) {
  await tx.em.flush();
  return tx.em
    .qb(HeldAction, 'h')
    .select([
      'id',
      raw('expires_at > clock_timestamp() as "isUnexpired"'),
      raw('may_have_run as "mayHaveRun"'),
    ])
    .where(whereOf({ storedState: OPEN_STATES, ...filter }))
    .orderBy({ id: 'asc' })
    .setLockMode(LockMode.PESSIMISTIC_WRITE)
    .execute<{ id: string; isUnexpired: boolean; mayHaveRun: boolean }[]>('all', false);
}

/** Call it through `discardOpenHolds`, which locks the rows and records each one. */
export const setDiscarded = (tx: Transaction, ids: string[], why: string) =>
  tx.query<Pick<HeldAction, 'id' | 'tool' | 'agentId' | 'runId'>>(
    `update held_action set state = 'DISCARDED', error = $2, awaiting_release = false, closed_at = clock_timestamp()
     where id = any($1) returning id, tool, agent_id, run_id`,
    [ids, why],
  );

/** Locks the executing actions whose claims have lapsed. */
export const lockLapsedClaims = (tx: Transaction, limit: number) =>
  lock(tx, { storedState: 'EXECUTING', closedAt: null, completeBy: { $lt: raw('now()') } }, limit);

const columnOf = (field: string) =>
  field === 'storedState' ? 'state' : field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** Uses plain SQL, because the ORM is slow for a batch and would escape megabytes of payload into the statement. */
export async function insertHolds(database: Queryable, holds: HeldAction[]): Promise<void> {
  if (!holds[0]) return;
  const fields = Object.keys(holds[0]).filter((field) => field !== 'readAt') as (keyof HeldAction)[];
  const columns = fields.map(columnOf);
  // A large payload is stored by itself. Its envelope goes as a value of its own, so that it is not escaped and parsed.
  const envelope = holds.length === 1 ? holds[0].sealedEnvelope : null;
  const valueOf = (hold: HeldAction, field: keyof HeldAction) =>
    envelope && field === 'sealedEnvelope' ? null : hold[field];
  const rows = holds.map((hold) =>
    Object.fromEntries(fields.map((field, index) => [columns[index], valueOf(hold, field)])),
  );
  const values = columns.map((column) => (column === 'sealed_envelope' ? `coalesce($2, ${column})` : column));
  const text = `insert into held_action (${columns.join()}) select ${values.join()} from json_populate_recordset(null::held_action, $1)`;
  await database.query({ name: 'insert-holds', text }, [JSON.stringify(rows), envelope]);
}

/** Stores an edited envelope. The first envelope is kept as the original. */
export async function replaceEnvelope(tx: Transaction, id: string, sealedEnvelope: string): Promise<void> {
  await tx.query(
    'update held_action set sealed_original = coalesce(sealed_original, sealed_envelope), sealed_envelope = $2 where id = $1',
    [id, sealedEnvelope],
  );
}

export async function saveSealedResult(tx: Transaction, id: string, sealedResult: string): Promise<void> {
  await tx.query('update held_action set sealed_result = $2 where id = $1', [id, sealedResult]);
}

/** Returns false if the outcome had been heard already, or if there is none yet. */
export async function setOutcomeHeard(database: Queryable, id: string): Promise<boolean> {
  return (await database.query(MARK_HEARD, [id])).length > 0;
}

// A locked row is skipped, because it is being decided or claimed. Two calls that share a hold part when one claims it.
const MARK_AWAITED = `
  update held_action set awaited_until = $2, awaited_by = $3
  where id = (select id from held_action where id = $1 for no key update skip locked)`;

export async function markAwaited(
  tx: Transaction,
  id: string,
  { awaitedUntil, awaitedBy }: Pick<HeldAction, 'awaitedUntil' | 'awaitedBy'>,
): Promise<void> {
  await tx.query(MARK_AWAITED, [id, awaitedUntil, awaitedBy]);
}

export async function clearAwaited(database: Queryable, id: string): Promise<void> {
  await database.query('update held_action set awaited_until = null, awaited_by = null where id = $1', [id]);
}
