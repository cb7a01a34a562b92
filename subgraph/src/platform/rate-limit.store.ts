import { deleteInBatches } from './database/pruning.ts';
import type { Queryable } from './database/sql.ts';

/** Deletes lapsed counters. `expire` is when a counter's window ends, in milliseconds since the epoch. */
export const pruneRateLimits = (database: Queryable) =>
  deleteInBatches(database, 'rate_limit', 'to_timestamp(expire / 1000.0) < now()');
