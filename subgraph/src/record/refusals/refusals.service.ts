import { namedAgent, within, type Reach } from '../../callers/caller.ts';
import { readOptionalName } from '../../platform/input.ts';
import { readPage, type PageArgs } from '../../platform/paging.ts';
import type { Platform } from '../../platform/platform.ts';
import { watch } from '../../platform/watch.ts';
import type { RefusalLog } from './refusal-log.ts';
import { COLLAPSE_ABOVE, Refusal } from './refusal.entity.ts';
import type { RefusalCount, RefusalFilter, RefusalPage } from './refusal.types.ts';

// Every read starts from the tallies, so its cost follows the number of groups, not of rows.
const MATCHING_TALLIES = `t.workspace_id = $1 and ($2::text is null or t.rail = $2)
  and ($3::text is null or t.category = $3) and ($4::text is null or t.agent_id = $4)
  and t.day > $5::timestamptz - interval '24 hours' and t.day <= $6::timestamptz
  and ($7::text is null or t.collapse_key = $7)`;

const ROWS_OF_TALLY = `refusal r where r.workspace_id = t.workspace_id and r.collapse_key = t.collapse_key
  and r.created_at between $5 and $6`;

// A walk through the pages sees the log as it stood at its first page, when the newest row was $10.
// Otherwise a group that grew meanwhile would move behind the cursor, and be skipped.
const COLLAPSED = `t.count > ${COLLAPSE_ABOVE} and (t.latest_id <= $10 or exists (
  select from refusal r where r.workspace_id = t.workspace_id and r.collapse_key = t.collapse_key and r.id <= $10
  offset ${COLLAPSE_ABOVE}))`;

const ITEMS = `
  select r.* from (
    select * from refusal_tally t where ${MATCHING_TALLIES} and ($7 is not null or not (${COLLAPSED}))
    order by t.day desc) t,
  lateral (select * from ${ROWS_OF_TALLY} and r.id < $8 order by r.id desc limit $9) r
  order by t.day desc, r.id desc limit $9`;

const GROUPS = `
  select latest.*, case when t.day >= $5 and t.day + interval '23:59:59.999' <= $6 then t.count
                        else (select count(*)::int from ${ROWS_OF_TALLY}) end as count
  from (
    select * from refusal_tally t where ${MATCHING_TALLIES} and $7 is null and ${COLLAPSED}
    order by t.day desc) t,
  lateral (select * from ${ROWS_OF_TALLY} and r.id <= $10 order by r.id desc limit 1) latest
  where latest.id < $8 order by t.day desc, latest.id desc limit $9`;

const COUNTS = `
  select t.day, t.rail, sum(t.count)::int as count, sum(t.holds)::int as holds
  from refusal_tally t where ${MATCHING_TALLIES} group by t.day, t.rail order by t.day, t.rail`;

const LAST_UUID = 'ffffffff-ffff-ffff-ffff-ffffffffffff';

const newest = (ids: string[]) => ids.toSorted().at(-1);

/** A cursor is two ids: where the last page ended, and the newest row of the first. */
function readCursor({ first, after }: PageArgs) {
  const [end, head] = after?.split('_') ?? [];
  return { ...readPage({ first, after: end }), head: readPage({ first, after: head }).before };
}

const filterValues = (reach: Reach, filter?: RefusalFilter | null) => [
  reach.workspaceId,
  filter?.rail,
  filter?.category,
  namedAgent(reach, filter?.agentId),
  filter?.from ?? '-infinity',
  filter?.to ?? 'infinity',
  readOptionalName(filter?.collapseKey, 'collapseKey', 300),
];

/** The reading side of the refusal log. */
export class RefusalsService {
  constructor(
    private readonly platform: Platform,
    private readonly log: RefusalLog,
  ) {}

  async page(reach: Reach, filter: RefusalFilter | null | undefined, args: PageArgs): Promise<RefusalPage> {
    const { size, before, head } = readCursor(args);
    const values = [...filterValues(reach, filter), before ?? LAST_UUID, size + 1, head ?? LAST_UUID];
    await this.log.buffer.flush();
    const [items, groups] = await Promise.all([
      this.platform.database.query<Refusal>(ITEMS, values),
      this.platform.database.query<Refusal & { count: number }>(GROUPS, values),
    ]);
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
    return this.platform.database.query<RefusalCount>(COUNTS, filterValues(reach, filter));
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
