import { v7 } from 'uuid';
import { recordEvent } from '../activity/record-activity.ts';
import { notifyOfVerdicts } from '../notifications/raise.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { storableText } from '../../platform/input.ts';
import type { Platform } from '../../platform/platform.ts';
import { WriteBuffer } from '../../platform/write-buffer.ts';
import { ownCopy } from '../../policy/own-copy.ts';
import {
  insertRefusals,
  markSummarised,
  type NewRefusal,
  type RefusalRow,
  type Tallied,
} from './refusal.store.ts';
import { NO_DETAILS } from '../history/details.ts';

/** Subscribers hear of the newest rows of a batch; the log has them all. */
const ANNOUNCED_ROWS = 100;

async function summarise(
  tx: Transaction,
  { workspaceId, collapseKey, rail, category, agentId, count }: Tallied,
) {
  await markSummarised(tx, workspaceId, collapseKey);
  recordEvent(tx, workspaceId, {
    kind: 'REFUSALS_COLLAPSED',
    subjectId: collapseKey,
    summary: `${count} similar actions${agentId === null ? '' : ` by ${agentId}`} have been stopped in one day.`,
    after: { rail, category, agentId, count },
  });
}

async function insert(tx: Transaction, rows: RefusalRow[]): Promise<void> {
  const tallies = await insertRefusals(tx, rows);
  for (const tally of tallies) if (tally.needsSummary) await summarise(tx, tally);
  notifyOfVerdicts(tx, rows);
  for (const workspaceId of new Set(rows.map((row) => row.workspaceId))) {
    const ids = rows.filter((row) => row.workspaceId === workspaceId).map((row) => row.id);
    tx.publish({ topic: 'REFUSALS', workspaceId, ids: ids.slice(-ANNOUNCED_ROWS) });
  }
}

/** The writing side of the refusal log. */
export class RefusalLog {
  readonly buffer: WriteBuffer<RefusalRow>;

  constructor(private readonly platform: Platform) {
    const write = (rows: RefusalRow[]) => platform.database.transaction((tx) => insert(tx, rows));
    this.buffer = new WriteBuffer('refusal', write, platform);
  }

  /** Never delays the caller and never fails. */
  record(refusal: NewRefusal): void {
    this.buffer.push(this.#stamp(refusal));
  }

  /** Writes entries that must commit with the change that they describe. */
  recordWith(tx: Transaction, refusals: NewRefusal[]): Promise<void> {
    return insert(
      tx,
      refusals.map((refusal) => this.#stamp(refusal)),
    );
  }

  #stamp({ sealDetails, ...given }: NewRefusal): RefusalRow {
    // Through an outage the row waits in memory.
    const { bounds, ...refusal } = ownCopy(given);
    this.platform.metrics.refusals.inc({ rail: refusal.rail, reason: refusal.reason });
    const id = v7();
    return {
      ...refusal,
      ...(sealDetails?.('refusal', id) ?? NO_DETAILS),
      ceiling: bounds,
      summary: storableText(refusal.summary, 500),
      id,
      createdAt: new Date(),
    };
  }
}
