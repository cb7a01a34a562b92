import { Download } from 'lucide-react';
import { useState } from 'react';
import { Button } from './button.tsx';
import { escapeHidden } from './hidden-characters.ts';
import { useText } from './messages.ts';
import { ErrorNotice } from './notice.tsx';

interface Sheet<Row> {
  fileName: string;
  columns: Record<string, (row: Row) => unknown>;
  rows: () => Promise<Row[]>;
}

const cell = (value: unknown) =>
  value == null ? '' : escapeHidden(typeof value === 'string' ? value : JSON.stringify(value));

// A spreadsheet would run the first as a formula, and turn the second into a number or a date.
const NOT_READ_AS_TEXT = /^\s*[=+\-@]|^(?!(?:0|[1-9]\d{0,10})$)\s*\.?\d[\d.,:/ -]*(?:e[+-]?\d+|%)?$/i;

async function download<Row>({ fileName, columns, rows }: Sheet<Row>) {
  const [all, { default: papa }] = await Promise.all([rows(), import('papaparse')]);
  const data = all.map((row) => Object.values(columns).map((read) => cell(read(row))));
  const csv = papa.unparse({ fields: Object.keys(columns), data }, { escapeFormulae: NOT_READ_AS_TEXT });

  const link = document.createElement('a');
  // Without a byte order mark, Excel reads the file in the machine's legacy encoding.
  link.href = URL.createObjectURL(new Blob(['\ufeff', csv], { type: 'text/csv' }));
  link.download = fileName;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** Saves rows as CSV, in which text stays text. */
export function ExportButton<Row>(sheet: Sheet<Row>) {
  const t = useText();
  const [state, setState] = useState<{ pending?: boolean; error?: Error }>({});
  function start() {
    setState({ pending: true });
    download(sheet).then(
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
