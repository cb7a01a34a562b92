import type { TestProject } from 'vitest/node';
import { chromiumPath, pythonPath, startPostgres, startRedis } from './programs.ts';

/** One PostgreSQL and one Redis for the whole run. A test that stops a server starts its own. */
export default async function setup({ vitest }: TestProject) {
  // Found here, so that two test files never run the package manager at once.
  const paths = vitest.state.getPaths();
  if (paths.some((path) => path.includes('/e2e/'))) chromiumPath();
  if (paths.some((path) => path.endsWith('/examples/agents.test.ts'))) pythonPath();
  // Autovacuum would go on visiting the database of every finished test file.
  const [postgres, redis] = await Promise.all([startPostgres({ autovacuum: 'off' }), startRedis()]);
  process.env.TEST_DATABASE_URL = postgres.url;
  process.env.TEST_REDIS_URL = redis.url;
  return async () => {
    await Promise.all([postgres.remove(), redis.remove()]);
  };
}
