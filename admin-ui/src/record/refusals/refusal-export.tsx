import { client } from '../../api/client.ts';
import type { RefusalFilter, RefusalRowFragment } from '../../generated/graphql.ts';
import { localTimestamp } from '../../kit/days.ts';
import { ExportButton } from '../../kit/export-button.tsx';
import { RefusalLog } from './refusal-table.tsx';

const FIELDS = [
  'createdAt',
  'outcome',
  'rail',
  'reason',
  'category',
  'agentId',
  'summary',
  'requested',
  'ceiling',
  'id',
  'tool',
  'runId',
  'headline',
] as const;

const COLUMNS = {
  ...Object.fromEntries(FIELDS.map((field) => [field, (row: RefusalRowFragment) => row[field]])),
  localTime: (row: RefusalRowFragment) => localTimestamp(row.createdAt),
};

/** Collects every row that matches, with each group expanded. A group that forms meanwhile lists its rows twice. */
async function collect(filter: RefusalFilter, rows: Map<string, RefusalRowFragment>) {
  let after: string | null | undefined;
  do {
    const { data, error } = await client.query(RefusalLog, { filter, first: 200, after }).toPromise();
    if (error || !data) throw error;
    for (const row of data.refusals.items) rows.set(row.id, row);
    for (const { collapseKey } of data.refusals.groups) await collect({ ...filter, collapseKey }, rows);
    after = data.refusals.nextCursor;
  } while (after);
  return rows;
}

export function RefusalExport({ filter }: { filter: RefusalFilter }) {
  const rows = async () =>
    [...(await collect(filter, new Map())).values()].toSorted((a, b) =>
      b.createdAt.localeCompare(a.createdAt),
    );
  return <ExportButton fileName="handrail-refusals.csv" columns={COLUMNS} rows={rows} />;
}
