import { StartupError } from '@handrail/subgraph/errors';
import { migrateDatabase } from '@handrail/subgraph/migrate';

/** A signal lets the migration finish, so that the exit status says whether it was applied. */
export async function migrate(env: NodeJS.ProcessEnv): Promise<void> {
  process.on('SIGTERM', () => console.log('Finishing the migration…'));
  try {
    await migrateDatabase(env);
    console.log('The database is up to date.');
  } catch (error) {
    console.error(error instanceof StartupError ? error.message : error);
    process.exitCode = 1;
  }
}
