import '../subgraph/src/index.ts';
import { print } from 'graphql';
import { jsonSchema } from '../subgraph/src/controls/settings-file/format.ts';
import { subgraph } from '../subgraph/src/server/schema.ts';

/** The schemas that are published at the top of the repository, as the source now gives them. */
export const SCHEMAS = Object.entries({
  'schema.graphql': `${print(subgraph().typeDefs)}\n`,
  'settings.schema.json': `${JSON.stringify(jsonSchema(), null, 2)}\n`,
}).map(([name, text]) => ({ name, text, file: new URL(`../${name}`, import.meta.url) }));
