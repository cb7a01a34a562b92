import type { Database } from '../../platform/database/database.ts';
import type { Queryable } from '../../platform/database/sql.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import type { Cap } from '../../policy/settings.ts';
import { SpendCap } from './spend-cap.entity.ts';

/** A cap with what has been counted against it, and the database's time when it was read. */
export interface Balance extends Cap {
  counted: number;
  countedFrom: Date;
  now: Date;
}

/** A workspace has at most one cap for each agent, category, unit and period. */
export type CapIdentity = Omit<Cap, 'id' | 'limit'> & { workspaceId: string };

const SELECT = 'select *, clock_timestamp() as now from spend_cap';
const READ = { name: 'read-caps', text: `${SELECT} where id = any($1)` };
// Caps are locked in id order, so that two reservations cannot deadlock.
const LOCK = { name: 'lock-caps', text: `${SELECT} where id = any($1) order by id for update` };
const LOCK_WORKSPACE = `${SELECT} where workspace_id = $1 order by id for update`;
const SAVE = {
  name: 'save-caps',
  text: `update spend_cap c set counted = b.counted, counted_from = b."countedFrom"
         from json_to_recordset($1) as b (id uuid, counted int, "countedFrom" timestamptz) where c.id = b.id`,
};

export const readBalances = (database: Queryable, capIds: string[]) =>
  database.query<Balance>(READ, [capIds]);

export const lockBalances = (tx: Transaction, capIds: string[]) => tx.query<Balance>(LOCK, [capIds]);

export const lockWorkspaceBalances = (tx: Transaction, workspaceId: string) =>
  tx.query<Balance>(LOCK_WORKSPACE, [workspaceId]);

export async function saveBalances(tx: Transaction, balances: Balance[]): Promise<void> {
  if (balances.length > 0) await tx.query(SAVE, [JSON.stringify(balances)]);
}

export const listCaps = (database: Database, workspaceId: string): Promise<SpendCap[]> =>
  database.read((em) => em.find(SpendCap, { workspaceId }, { orderBy: { id: 'asc' } }));

export const findCap = (
  tx: Transaction,
  where: CapIdentity | { workspaceId: string; id: string },
): Promise<SpendCap | null> => tx.em.findOne(SpendCap, where);

export const insertCap = (
  tx: Transaction,
  cap: CapIdentity & Pick<SpendCap, 'counted' | 'countedFrom' | 'readAt'>,
): SpendCap => tx.insert(SpendCap, cap);

export function deleteCap(tx: Transaction, cap: SpendCap): void {
  tx.em.remove(cap);
}

/** SQL for the caps of the workspace `$1`, as its settings snapshot lists them. */
export const CAPS_IN_SNAPSHOT = `
  select id, agent_id as "agentId", category, unit, period, "limit" from spend_cap where workspace_id = $1 order by id`;

export const CAPS_IN_OVERVIEW = 'select count(*)::int as caps from spend_cap where workspace_id = $1';
