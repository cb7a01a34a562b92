import type { Config } from './platform/config.ts';
import { proveSessions } from './platform/database/prove-sessions.ts';
import { startServices, type Services } from './services.ts';

/** Starts the services only if a notification and a job go round. Otherwise Handrail would look well and do nothing. */
export async function startProvenServices(config: Config): Promise<Services> {
  // Before the migration, whose lock a transaction pooler would never release.
  const { behindPooler } = await proveSessions(config.databaseUrl);
  const services = await startServices({ ...config, behindPooler });
  try {
    await services.platform.queues.prove();
    return services;
  } catch (error) {
    await services.close();
    throw error;
  }
}
