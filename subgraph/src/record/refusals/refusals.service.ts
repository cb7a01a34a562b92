import { namedAgent, within, type Reach } from '../../callers/caller.ts';
import { readList, readOptionalName } from '../../platform/input.ts';
import { readPage, type PageArgs } from '../../platform/paging.ts';
import type { Platform } from '../../platform/platform.ts';
import { watch } from '../../platform/watch.ts';
import type { RefusalLog } from './refusal-log.ts';
import { Refusal } from './refusal.entity.ts';
import type { RefusalCount, RefusalFilter, RefusalPage } from './refusal.types.ts';
import { countRefusalsByDay, findRefusalsAndGroups, type RefusalSearch } from './refusal.store.ts';
import { badInput } from '../../platform/errors.ts';
import { countRefusalsBetween } from '../totals/refusal-day.store.ts';

const newest = (ids: string[]) => ids.toSorted().at(-1);

/** A cursor is two ids: where the last page ended, and the newest row of the first. */
function readCursor({ first, after }: PageArgs) {
  const [end, head] = after?.split('_') ?? [];
  return { ...readPage({ first, after: end }), head: readPage({ first, after: head }).before };
}

const readFilter = (reach: Reach, filter?: RefusalFilter | null): RefusalSearch => ({
  ...filter,
  workspaceId: reach.workspaceId,
  agentId: namedAgent(reach, filter?.agentId),
  collapseKey: readOptionalName(filter?.collapseKey, 'collapseKey', 300),
});

const QUARTER_HOUR_MS = 900_000;
const MOST_MIDNIGHTS = 367;

function readMidnights(midnights: Date[]): readonly Date[] {
  const times = readList(midnights, 'midnights', MOST_MIDNIGHTS).map((moment) => moment.getTime());
  const fits = (time: number, index: number) =>
    time % QUARTER_HOUR_MS === 0 && time > (times[index - 1] ?? -Infinity);
  if (times.length < 2 || !times.every(fits))
    throw badInput('midnights must be two or more moments, earliest first, each on a quarter of an hour.');
  return midnights;
}

/** The reading side of the refusal log. */
export class RefusalsService {
  constructor(
    private readonly platform: Platform,
    private readonly log: RefusalLog,
  ) {}

  async page(reach: Reach, filter: RefusalFilter | null | undefined, args: PageArgs): Promise<RefusalPage> {
    const { size, before, head } = readCursor(args);
    const search = readFilter(reach, filter);
    await this.log.buffer.flush();
    const [items, groups] = await findRefusalsAndGroups(this.platform.database, search, {
      before,
      head,
      limit: size + 1,
    });
    // The page ends where the first of the two lists is full, so that both cover the same span.
    const ends = [items, groups].flatMap((rows) => (rows.length > size ? [rows[size - 1]!.id] : []));
    const end = newest(ends);
    const onPage = (row: Refusal) => !end || row.id >= end;
    return {
      items: items.filter(onPage),
      groups: groups
        .filter(onPage)
        .map((latest) => ({ collapseKey: latest.collapseKey, count: latest.count, latest })),
      nextCursor: end ? `${end}_${head ?? newest([...items, ...groups].map((row) => row.id))}` : null,
    };
  }

  async counts(
    reach: Reach,
    filter?: RefusalFilter | null,
    midnights?: Date[] | null,
  ): Promise<RefusalCount[]> {
    const { database } = this.platform;
    const search = readFilter(reach, filter);
    await this.log.buffer.flush();
    return midnights
      ? countRefusalsBetween(database, search, readMidnights(midnights))
      : countRefusalsByDay(database, search);
  }

  watch(reach: Reach): AsyncIterableIterator<Refusal[]> {
    return watch(this.platform.changes, {
      workspaceId: reach.workspaceId,
      topics: ['REFUSALS'],
      throttleMs: 250,
      read: async ({ ids }) => {
        if (ids.size === 0) return [];
        const where = { ...within(reach), id: [...ids] };
        const rows = await this.platform.database.read((em) =>
          em.find(Refusal, where, { orderBy: { id: 'desc' }, limit: 200 }),
        );
        return rows.length > 0 ? [rows] : [];
      },
    });
  }
}
