import { SURFACES, type Use } from '../platform/graphql/surfaces.ts';
import type { Registry } from './registry.ts';

const GENERATED = /(?<=<!-- prettier-ignore-start -->\n)[^]*(?=<!-- prettier-ignore-end -->)/;

const table = (head: string[], rows: unknown[][]) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |\n`).join('');

/** docs/reference/surfaces.md with its generated part as the registry has it. */
export function withTables(manual: string, { decisions, mcp, assistant }: Registry): string {
  if (!GENERATED.test(manual))
    throw new Error('docs/reference/surfaces.md has lost the comments around its tables.');
  const rows = Object.entries(decisions);
  const counts = SURFACES.map((surface) => [
    surface,
    ...['runs', 'dialog', undefined].map(
      (use) => rows.filter(([, { uses }]) => uses[surface] === use).length,
    ),
  ]);
  const cell = (
    use: Use | undefined,
    field: string,
    entries: readonly { name: string; field: string }[] = [],
  ) => {
    const names = entries.filter((entry) => entry.field === field).map(({ name }) => `\`${name}\``);
    return use ? [use, ...names].join(' ') : 'no';
  };
  const fields = rows.map(([field, { uses, reason }]) => [
    `\`${field}\``,
    cell(uses.MCP, field, mcp),
    cell(uses.Assistant, field, assistant),
    cell(uses.CLI, field),
    reason,
  ]);
  const tables = [
    table(['Surface', 'Runs', 'Opens a dialog', 'Not exposed'], counts),
    table(['Field', ...SURFACES, 'Why'], fields),
  ];
  return manual.replace(GENERATED, () => `\n${tables.join('\n')}\n`);
}
