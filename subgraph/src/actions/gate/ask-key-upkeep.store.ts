import type { Queryable } from '../../platform/database/sql.ts';
import { COUNTED_MINUTES, keepNewest } from '../holds/quota.ts';
import { HAS_LARGE_OUTCOME } from './ask-key.entity.ts';

const OUTCOMES = {
  table: 'ask_key',
  where: `${HAS_LARGE_OUTCOME} and created_at <= now() - interval '${COUNTED_MINUTES} minutes'`,
  bytes: 'octet_length(sealed_outcome)',
  newestFirst: 'created_at desc, action_id desc',
  erase: 'sealed_outcome = null',
};

/** Of the results that are kept for repeats, keeps the newest that fit. The keys stay, so nothing runs twice. */
export const eraseOutcomesPastQuota = (database: Queryable, quotaBytes: number) =>
  keepNewest(database, OUTCOMES, quotaBytes);
