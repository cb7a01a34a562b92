import { createRequire } from 'node:module';

/**
 * Unless NODE_ENV is `production` when it loads, graphql-js looks for a second copy of itself in every check of a
 * type, several times for each field of each answer. Other libraries read the variable too, so it is put back.
 */
export function loadGraphqlForProduction(): void {
  const { NODE_ENV } = process.env;
  process.env.NODE_ENV = 'production';
  createRequire(import.meta.url)('graphql/jsutils/instanceOf.js');
  if (NODE_ENV === undefined) delete process.env.NODE_ENV;
  else process.env.NODE_ENV = NODE_ENV;
}
