import { raw, type ObjectQuery } from '@mikro-orm/core';
import { within, type Reach } from '../../callers/caller.ts';
import type { Database } from '../../platform/database/database.ts';
import { cursorAt, following, type ListOrder, type Place } from '../../platform/list-order.ts';
import { HeldAction } from './held-action.entity.ts';
import { inStates } from './held-action-reads.store.ts';
import type { HeldActionGroup, HeldFilterArgs } from './held-list.types.ts';
import { OPEN_STATES } from './states.ts';

export type ListFilter = Reach & Omit<HeldFilterArgs, 'agentId' | 'search'> & { ids?: string[] };

const LISTED = ['id', 'agentId', 'runId', 'missionId', 'project', 'tool', 'contentBytes'] as const;

/** Enough of a hold to page and search by. Thousands of these cost far less than as many entities. */
export type ListedHold = Pick<HeldAction, (typeof LISTED)[number]> & Place;

function matching({
  states,
  category,
  tool,
  runId,
  inRun,
  ids,
  ...reach
}: ListFilter): ObjectQuery<HeldAction> {
  return {
    ...within(reach),
    ...(states && inStates(states)),
    ...(category && { category }),
    ...(tool && { tool }),
    ...(ids && { id: ids }),
    ...((runId || typeof inRun === 'boolean') && {
      $and: [
        runId ? { runId } : {},
        typeof inRun === 'boolean' ? { runId: inRun ? { $ne: null } : null } : {},
      ],
    }),
  };
}

/** Lists the holds that follow a place, newest first. */
export async function listMatchingHolds(
  database: Database,
  filter: ListFilter,
  { order, before, limit }: { order: ListOrder; before: Place | null; limit: number },
): Promise<ListedHold[]> {
  async function list(
    where: ObjectQuery<HeldAction>,
    time?: 'closedAt' | 'expiresAt',
  ): Promise<ListedHold[]> {
    const rows = await database.read((em) =>
      em
        .createQueryBuilder(HeldAction)
        .select([...LISTED, ...(time ? [time] : [])])
        .where({ $and: [matching(filter), where, following(before, time ?? 'closedAt')] })
        .orderBy({ ...(time && { [time]: 'desc' }), id: 'desc' })
        .limit(limit)
        .execute<HeldAction[]>(),
    );
    return rows.map((row) => Object.assign(row, { closedAt: time ? new Date(row[time]!) : null }));
  }

  if (order === 'CREATED') return list({});
  // A hold closes at its expiry, even before the sweep has stored that.
  const lapsed = {
    closedAt: null,
    storedState: OPEN_STATES,
    mayHaveRun: false,
    expiresAt: { $lte: raw('now()') },
  };
  const lists = await Promise.all([list({ closedAt: { $ne: null } }, 'closedAt'), list(lapsed, 'expiresAt')]);
  // The sweep may store an expiry between the two reads.
  const distinct = new Map(lists.flat().map((row) => [row.id, row]));
  return [...distinct.values()].toSorted((a, b) => (cursorAt(a) < cursorAt(b) ? 1 : -1)).slice(0, limit);
}

/** Counts the holds that match, largest group first. Each group's `name` is a project that one of its holds named. */
export function countHoldsBy(
  database: Database,
  filter: ListFilter,
  column: 'agent_id' | 'run_id' | 'tool',
  limit: number,
): Promise<HeldActionGroup[]> {
  return database.read((em) =>
    em
      .createQueryBuilder(HeldAction)
      .select([raw(`${column} as key`), raw('max(project) as name'), raw('count(*)::int as count')])
      .where(matching(filter))
      .groupBy(raw(column))
      .orderBy([{ [raw('count(*)')]: 'desc' }, { [raw(column)]: 'asc' }])
      .limit(limit)
      .execute<HeldActionGroup[]>(),
  );
}
