import type { Queryable } from '../../platform/database/sql.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { capCovers, capRefusal, periodStart } from '../../policy/caps.ts';
import type { CapUnit } from '../../policy/settings.ts';
import type { Charge, RefuseFinding } from '../../policy/verdict.ts';
import type { ActionReceipt } from '../../record/receipts/action-receipt.entity.ts';
import { usedAt } from './spend-cap.entity.ts';
import { insertReceipts, deleteReceipt } from '../../record/receipts/action-receipt.store.ts';
import {
  lockBalances,
  lockWorkspaceBalances,
  readBalances,
  saveBalances,
  type Balance,
} from './spend-cap.store.ts';

export interface Spend {
  receipt: ActionReceipt;
  charges: readonly Charge[];
}

const MAX_INT = 2 ** 31 - 1;

function rollOver(rows: Balance[]): Map<string, Balance> {
  return new Map(
    rows.map((row) => {
      const start = periodStart(row.period, row.now);
      // Another transaction may have started the next period since this one read the clock, and a period never moves back.
      return [
        row.id,
        {
          ...row,
          counted: usedAt(row, row.now),
          countedFrom: start > row.countedFrom ? start : row.countedFrom,
        },
      ];
    }),
  );
}

function firstPassed(balances: Map<string, Balance>, charges: readonly Charge[]): RefuseFinding | null {
  for (const { cap, amount } of charges) {
    const balance = balances.get(cap.id);
    if (balance && balance.counted + amount > balance.limit)
      return capRefusal({ cap: balance, amount }, balance.counted);
  }
  return null;
}

const capIds = (charges: readonly Charge[]) => [...new Set(charges.map(({ cap }) => cap.id))];

/** Says whether the charges would pass a cap, and takes nothing. */
export async function checkCaps(
  database: Queryable,
  charges: readonly Charge[],
): Promise<RefuseFinding | null> {
  if (charges.length === 0) return null;
  return firstPassed(rollOver(await readBalances(database, capIds(charges))), charges);
}

/** Waits for the caps that these charges meet, and keeps them until the transaction ends. */
export async function lockCaps(tx: Transaction, charges: readonly Charge[]): Promise<Map<string, Balance>> {
  return rollOver(charges.length > 0 ? await lockBalances(tx, capIds(charges)) : []);
}

/** Charges each spend to all of its locked caps or to none, in order, and writes the receipts of those that fit. */
export async function reserve(
  tx: Transaction,
  balances: Map<string, Balance>,
  spends: Spend[],
): Promise<(RefuseFinding | null)[]> {
  const receipts: ActionReceipt[] = [];
  const refusals = spends.map(({ receipt, charges }) => {
    const refusal = firstPassed(balances, charges);
    if (refusal) return refusal;
    for (const { cap, amount } of charges) {
      const balance = balances.get(cap.id);
      if (balance) balance.counted += amount;
    }
    receipts.push(receipt);
    return null;
  });
  if (receipts.length > 0) await saveBalances(tx, [...balances.values()]);
  await insertReceipts(tx, receipts);
  return refusals;
}

/** Corrects the caps that an action was counted in, if its period is still running. */
export async function adjust(
  tx: Transaction,
  receipt: ActionReceipt,
  by: Record<CapUnit, number>,
): Promise<void> {
  const balances = rollOver(await lockWorkspaceBalances(tx, receipt.workspaceId));
  const adjusted = [...balances.values()]
    .filter(
      (cap) => capCovers(cap, receipt.agentId, receipt.categories) && receipt.createdAt >= cap.countedFrom,
    )
    .map((cap) => ({ ...cap, counted: Math.min(MAX_INT, Math.max(0, cap.counted + by[cap.unit])) }));
  await saveBalances(tx, adjusted);
}

/** Takes back the charge and the receipt of an action that provably did not happen. */
export async function refund(tx: Transaction, actionId: string): Promise<void> {
  const receipt = await deleteReceipt(tx, actionId);
  if (receipt) await adjust(tx, receipt, { CREDITS: -receipt.cost, CALLS: -1 });
}
