import { oneLine, printableJson } from '../terminal.ts';

type Cell = string | number | null | undefined;

/** What a client command has to say, in both forms. `text` is made only by the escaping functions here. */
export interface Report {
  json: unknown;
  text: string[];
  exit?: number;
}

export function table(rows: Cell[][]): string[] {
  const cells = rows.map((row) => row.map((cell) => oneLine(String(cell ?? '-'))));
  const widths = (cells[0] ?? []).map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, row[column]!.length), 0),
  );
  return cells.map((row) =>
    row.map((cell, column) => (column === row.length - 1 ? cell : cell.padEnd(widths[column]!))).join('  '),
  );
}

/** Labelled values, less those that are not set. */
export const facts = (values: Record<string, Cell>): string[] =>
  table(Object.entries(values).filter(([, value]) => value != null));

export const block = (title: string, value: unknown): string[] =>
  value == null ? [] : ['', `${title}:`, printableJson(value, 2)];

/** Goes to standard error, so that it never mixes with JSON. */
export const notice = (message: string): void => console.error(oneLine(message));

export function print({ json, text }: Report, asJson = false): void {
  if (asJson || text.length > 0) console.log(asJson ? printableJson(json) : text.join('\n'));
}
