import '../subgraph/src/index.ts';
import { readFile, writeFile } from 'node:fs/promises';
import { print } from 'graphql';
import { jsonSchema } from '../subgraph/src/controls/settings-file/format.ts';
import { subgraph } from '../subgraph/src/server/schema.ts';

const SCHEMAS = {
  'schema.graphql': `${print(subgraph().typeDefs)}\n`,
  'settings.schema.json': `${JSON.stringify(jsonSchema(), null, 2)}\n`,
};

for (const [name, text] of Object.entries(SCHEMAS)) {
  const file = new URL(`../${name}`, import.meta.url);
  if (!process.argv.includes('--check')) {
    await writeFile(file, text);
  } else if ((await readFile(file, 'utf8')) !== text) {
    console.error(`${name} differs from the subgraph's source. Run: pnpm schema`);
    process.exitCode = 1;
  }
}
