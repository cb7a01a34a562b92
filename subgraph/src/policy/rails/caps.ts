import { capRefusal } from '../caps.ts';
import { NO_FINDINGS, type RailCheck } from '../verdict.ts';

/** Refuses a charge that is larger than a whole cap. What is left of a cap is checked later, in the database. */
export const caps: RailCheck = (_settings, _ask, { charges }) =>
  charges.length === 0
    ? NO_FINDINGS
    : charges.filter(({ cap, amount }) => amount > cap.limit).map((charge) => capRefusal(charge, null));
