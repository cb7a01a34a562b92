import type { Reach } from '../../callers/caller.ts';
import { readName } from '../../platform/input.ts';
import { readPage, toPage, type Page, type PageArgs } from '../../platform/paging.ts';
import type { Platform } from '../../platform/platform.ts';
import type { ActivityKind } from './activity-kinds.ts';
import { Activity } from './activity.entity.ts';

export class ActivityService {
  constructor(private readonly platform: Platform) {}

  async page(
    { workspaceId }: Reach,
    { kinds, subjectId }: { kinds?: ActivityKind[] | null; subjectId?: string | null },
    args: PageArgs,
  ): Promise<Page<Activity>> {
    const { size, before } = readPage(args);
    const where = {
      ...(before && { id: { $lt: before } }),
      ...(kinds && { kind: kinds }),
      ...(subjectId && { subjectId: readName(subjectId, 'subjectId') }),
    };
    // The workspace's entries and the operator's are read apart, because one `or` would sort the whole history.
    const newest = (owner: string | null) =>
      this.platform.database.read((em) =>
        em.find(Activity, { ...where, workspaceId: owner }, { orderBy: { id: 'desc' }, limit: size + 1 }),
      );
    const rows = (await Promise.all([newest(workspaceId), newest(null)])).flat();
    return toPage(
      rows.toSorted((a, b) => (a.id < b.id ? 1 : -1)),
      size,
      (row) => row.id,
    );
  }
}
