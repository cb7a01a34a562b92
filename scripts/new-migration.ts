import '../subgraph/src/index.ts';
import { readFile, writeFile } from 'node:fs/promises';
import { ENTITIES } from '../subgraph/src/entities.ts';
import { missingStatements } from '../subgraph/src/platform/database/schema-drift.ts';
import { MIGRATIONS } from '../subgraph/src/platform/migrations/index.ts';
import { startPostgres } from '../testing/src/programs.ts';

const [slug] = process.argv.slice(2);
if (!slug || !/^[a-z]+(?:-[a-z]+)*$/.test(slug)) {
  console.error('Give the migration a name in lower case, such as: pnpm migration add-notifications');
  process.exit(1);
}

const postgres = await startPostgres();
const statements = await missingStatements(postgres.url, ENTITIES).finally(() => postgres.remove());

const directory = new URL('../subgraph/src/platform/migrations/', import.meta.url);
const name = `${String(MIGRATIONS.length + 1).padStart(4, '0')}-${slug}`;
const className = slug.replace(/(?:^|-)(.)/g, (_, letter: string) => letter.toUpperCase());
// One column a line, so that a reviewer can read it.
const laidOut = statements.map((sql) =>
  sql.startsWith('create table')
    ? sql.replace(' (', ' (\n      ').replace(/(?<!"), (?="|constraint)/g, ',\n      ')
    : sql,
);
await writeFile(
  new URL(`${name}.ts`, directory),
  `import { Migration } from '@mikro-orm/migrations';

export class ${className} extends Migration {
  override up(): void {
${laidOut.map((sql) => `    this.addSql(\`${sql}\`);`).join('\n')}
  }
}
`,
);

const indexFile = new URL('index.ts', directory);
const index = (await readFile(indexFile, 'utf8')).replace(
  /,?\s*\];\n$/,
  `,\n  { name: '${name}', load: () => import('./${name}.ts') },\n];\n`,
);
await writeFile(indexFile, index);
console.log(`Wrote ${name}.ts with ${statements.length} statements. Read it before you commit it.`);
