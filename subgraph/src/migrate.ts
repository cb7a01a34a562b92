import 'reflect-metadata';
import { ENTITIES } from './entities.ts';
import { loadDatabaseUrl } from './platform/config.ts';
import { createPool } from './platform/database/database.ts';
import { createOrm, migrate } from './platform/database/orm.ts';
import { proveSessions } from './platform/database/prove-sessions.ts';
import { explainUnwritable } from './platform/write-check.ts';

/** Reads no stored value, so a deployment's migration step need not be given the encryption key. */
export async function migrateDatabase(env: NodeJS.ProcessEnv): Promise<void> {
  const url = loadDatabaseUrl(env);
  await proveSessions(url);
  const orm = await createOrm(url, ENTITIES);
  const pool = createPool(url, { max: 1 });
  try {
    await migrate(orm, pool);
  } catch (error) {
    throw explainUnwritable(error);
  } finally {
    await Promise.all([orm.close(), pool.end()]);
  }
}
