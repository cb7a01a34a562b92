import { capRefusal } from '../caps.ts';
import type { RailCheck } from '../verdict.ts';

/** Refuses a charge that is larger than a whole cap. What is left of a cap is checked later, in the database. */
export const caps: RailCheck = (_settings, _ask, { charges }) =>
  charges.filter(({ cap, amount }) => amount > cap.limit).map((charge) => capRefusal(charge, null));
