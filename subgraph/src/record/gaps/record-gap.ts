import type { Transaction } from '../../platform/database/transaction.ts';
import type { StoreTrouble } from '../../platform/store-trouble.ts';
import { hasGapLike } from '../activity/activity.store.ts';
import { recordEvent } from '../activity/record-activity.ts';

/** It is stored as the `after` of an activity entry that every workspace sees. */
export interface Gap {
  cause: StoreTrouble | 'UNCLEAN_STOP' | 'ROWS_DROPPED' | 'TIMELINE_CHANGED';
  from: Date;
  until: Date;
}

const IN_SAFE_MODE = 'Refusals, and the receipts of reads, were stored late, and some may be missing.';

const EXPLANATIONS: Record<Gap['cause'], string> = {
  UNREACHABLE: `The database was not answering. ${IN_SAFE_MODE}`,
  READ_ONLY: `The database was read-only. ${IN_SAFE_MODE}`,
  DISK_FULL: `The database's disk was full. ${IN_SAFE_MODE}`,
  UNCLEAN_STOP:
    'A Handrail process went silent: it crashed, or could not store that it was stopping, as on a full disk. Its last refusals may be missing, and so may reads that it allowed and pauses that it held in safe mode.',
  ROWS_DROPPED: 'Some refusals, or receipts of reads, could not be kept and are missing.',
  TIMELINE_CHANGED:
    'The database was recovered to an earlier moment, or failed over. Anything from this time may be missing, including pauses, revocations and changes of settings. Open actions need a new approval.',
};

/** Processes notice the two ends of one outage up to a probe's deadline apart. */
const SAME_OUTAGE_MS = 3000;

export function recordGap(tx: Transaction, gap: Gap): void {
  const span = `from ${gap.from.toISOString()} to ${gap.until.toISOString()}`;
  const summary = `The record may have a gap ${span}. ${EXPLANATIONS[gap.cause]}`;
  recordEvent(tx, null, { kind: 'RECORD_GAP', summary, after: gap });
}

/** Records the gap unless another process has just recorded the same one. */
export async function recordSharedGap(tx: Transaction, gap: Gap): Promise<void> {
  await tx.lock('record-gap');
  const isLasting = gap.until.getTime() - gap.from.getTime() > SAME_OUTAGE_MS;
  // A short outage counts as the same only if the two overlap, so that one that follows it is not swallowed.
  const like = isLasting
    ? {
        cause: gap.cause,
        beganBy: new Date(gap.from.getTime() + SAME_OUTAGE_MS),
        lastedTo: new Date(gap.until.getTime() - SAME_OUTAGE_MS),
      }
    : { cause: gap.cause, beganBy: gap.until, lastedTo: gap.from };
  if (!(await hasGapLike(tx, like))) recordGap(tx, gap);
}
