import { readFile, writeFile } from 'node:fs/promises';
import '../subgraph/src/index.ts';
import { subgraph } from '../subgraph/src/server/schema.ts';
import { entryFaults, ruleBreaches, undecidedFields } from '../subgraph/src/surfaces/check.ts';
import { withTables } from '../subgraph/src/surfaces/manual.ts';
import { registryOf } from '../subgraph/src/surfaces/registry.ts';

const file = new URL('../docs/reference/surfaces.md', import.meta.url);
const { schema } = subgraph();
const registry = registryOf(schema);

const problems = [
  ...undecidedFields(schema, registry),
  ...ruleBreaches(schema, registry),
  ...entryFaults(schema, registry),
];

if (problems.length > 0) {
  console.error(problems.join('\n'));
  process.exitCode = 1;
} else {
  await writeFile(file, withTables(await readFile(file, 'utf8'), registry));
}
