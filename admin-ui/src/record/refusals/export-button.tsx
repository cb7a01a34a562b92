import { Download } from 'lucide-react';
import { useState } from 'react';
import { client } from '../../api/client.ts';
import type { RefusalFilter, RefusalRowFragment } from '../../generated/graphql.ts';
import { Button } from '../../kit/button.tsx';
import { escapeHidden } from '../../kit/hidden-characters.ts';
import { ErrorNotice } from '../../kit/notice.tsx';
import { useText } from './messages.ts';
import { RefusalLog } from './refusal-table.tsx';

const COLUMNS = [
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
] as const;

/** Every row that matches, with each group expanded. */
async function allRows(filter: RefusalFilter): Promise<RefusalRowFragment[]> {
  let rows: RefusalRowFragment[] = [];
  let after: string | null | undefined;
  do {
    const { data, error } = await client.query(RefusalLog, { filter, first: 200, after }).toPromise();
    if (error || !data) throw error;
    rows = rows.concat(data.refusals.items);
    for (const { collapseKey } of data.refusals.groups)
      rows = rows.concat(await allRows({ ...filter, collapseKey }));
    after = data.refusals.nextCursor;
  } while (after);
  return rows;
}

async function download(filter: RefusalFilter) {
  const [rows, { default: papa }] = await Promise.all([allRows(filter), import('papaparse')]);
  // A group that forms while the pages are read would list its rows twice.
  const distinct = [...new Map(rows.map((row) => [row.id, row])).values()];
  const cell = (value: unknown) =>
    value == null ? '' : escapeHidden(typeof value === 'string' ? value : JSON.stringify(value));
  const data = distinct
    .toSorted((a, b) => b.createdAt.localeCompare(a.createdAt))
    .map((row) => COLUMNS.map((column) => cell(row[column])));
  const csv = papa.unparse({ fields: [...COLUMNS], data }, { escapeFormulae: /^\s*[=+\-@]/ });

  const link = document.createElement('a');
  // Without a byte order mark, Excel reads the file in the machine's legacy encoding.
  link.href = URL.createObjectURL(new Blob(['\ufeff', csv], { type: 'text/csv' }));
  link.download = 'handrail-refusals.csv';
  link.click();
  URL.revokeObjectURL(link.href);
}

export function ExportButton({ filter }: { filter: RefusalFilter }) {
  const t = useText();
  const [state, setState] = useState<{ pending?: boolean; error?: Error }>({});
  function start() {
    setState({ pending: true });
    download(filter).then(
      () => setState({}),
      (error: Error) => setState({ error }),
    );
  }
  return (
    <>
      <ErrorNotice error={state.error} />
      <Button icon={Download} isPending={state.pending} onPress={start}>
        {t('export')}
      </Button>
    </>
  );
}
