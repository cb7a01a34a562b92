import { namedAgent, within, type Reach } from '../../callers/caller.ts';
import { readOptionalName } from '../../platform/input.ts';
import { readPage, type PageArgs } from '../../platform/paging.ts';
import type { Platform } from '../../platform/platform.ts';
import { watch } from '../../platform/watch.ts';
import type { RefusalLog } from './refusal-log.ts';
import { Refusal } from './refusal.entity.ts';
import type { RefusalCount, RefusalFilter, RefusalPage } from './refusal.types.ts';
import { countRefusalsByDay, findRefusalsAndGroups, type RefusalSearch } from './refusal.store.ts';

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

  async counts(reach: Reach, filter?: RefusalFilter | null): Promise<RefusalCount[]> {
    await this.log.buffer.flush();
    return countRefusalsByDay(this.platform.database, readFilter(reach, filter));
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
