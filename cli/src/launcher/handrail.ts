import { fileURLToPath } from 'node:url';
import { startWorkers } from '@handrail/jobs';
import {
  DRAIN_DEADLINE_MS,
  startProvenServices,
  startServer,
  type Config,
  type Services,
} from '@handrail/subgraph';
import type { Lifetime } from './lifetime.ts';

/** The build puts the UI beside the bundle. */
const uiDirectory = fileURLToPath(new URL('ui', import.meta.url));

/** Past the drain's own deadline. The server needs it too, since it performs calls on Auto. */
const DRAIN_SECONDS = DRAIN_DEADLINE_MS / 1000 + 5;

export async function addServices(lifetime: Lifetime, config: Config): Promise<Services> {
  const services = await startProvenServices(config);
  lifetime.add('the services', () => services.close());
  return services;
}

export async function addWorkers(lifetime: Lifetime, services: Services): Promise<void> {
  const workers = await startWorkers(services);
  lifetime.add('the workers', () => workers.close(), DRAIN_SECONDS);
}

export async function addServer(lifetime: Lifetime, services: Services): Promise<void> {
  const server = await startServer(services, { uiDirectory });
  lifetime.add('the server', () => server.close(), DRAIN_SECONDS);
}

/** The server starts last and so stops first: nothing new arrives while the workers finish. */
export async function startHandrail(lifetime: Lifetime, config: Config): Promise<Services> {
  const services = await addServices(lifetime, config);
  await addWorkers(lifetime, services);
  await addServer(lifetime, services);
  return services;
}

export async function announce({ platform, setup }: Services): Promise<void> {
  const setupLink = await setup.issueLink();
  const lines = [`Handrail is running at ${platform.config.publicUrl}`];
  if (setupLink) lines.push(`Create the first owner with this one-time link: ${setupLink}`);
  console.log(lines.join('\n'));
}
