import { runScript } from './run.mjs';
import { whenChanged } from './when-changed.mjs';

const SHARED = ['pnpm-lock.yaml', 'tsconfig.base.json', 'schema.graphql', 'codegen.ts', 'admin-ui'];
const SERVER = ['package.json', 'tsdown.config.ts', 'cli', 'jobs', 'sdk', 'subgraph'];

/** Writes the types of the GraphQL documents. */
export function generateTypes() {
  const stamps = ['admin-ui', 'cli', 'sdk'].map((folder) => `${folder}/src/generated/.built`);
  whenChanged([...SHARED, 'cli', 'sdk'], stamps, () => runScript('codegen', { quiet: true }));
}

/** Leaves the `handrail` command, with the UI beside it, in dist/. */
export function build() {
  whenChanged([...SHARED, ...SERVER], ['dist/.built'], () => {
    console.log('Building…');
    generateTypes();
    whenChanged(SHARED, ['admin-ui/dist/.built'], () => {
      runScript('build', { directory: 'admin-ui', env: { NODE_ENV: 'production' }, quiet: true });
    });
    runScript('bundle', { quiet: true });
  });
}
