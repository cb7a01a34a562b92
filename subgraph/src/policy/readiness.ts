export const RECORD_DAYS = 30;
const MIN_ANSWERED = 20;
const MIN_UNEDITED_PERCENT = 95;

export interface CategoryRecord {
  answered: number;
  approvedUnedited: number;
  withdrawn: number;
  refusedByOtherRails: number;
}

/** Readiness is advice for an owner. No code changes a rung because of it. */
export const isReady = (record: CategoryRecord): boolean =>
  record.answered >= MIN_ANSWERED &&
  record.approvedUnedited * 100 >= record.answered * MIN_UNEDITED_PERCENT &&
  record.withdrawn === 0 &&
  record.refusedByOtherRails === 0;
