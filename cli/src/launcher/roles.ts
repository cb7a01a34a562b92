import { loadConfig, startHealthServer } from '@handrail/subgraph';
import { addServer, addServices, addWorkers, announce } from './handrail.ts';
import type { Lifetime } from './lifetime.ts';
import { usableConfig } from './usable-config.ts';

export async function serve(lifetime: Lifetime, env: NodeJS.ProcessEnv): Promise<void> {
  const services = await addServices(lifetime, await usableConfig(env));
  await addServer(lifetime, services);
  await announce(services);
}

export async function worker(lifetime: Lifetime, env: NodeJS.ProcessEnv): Promise<void> {
  const listens = Boolean(env.PORT?.trim());
  const services = await addServices(lifetime, listens ? await usableConfig(env) : loadConfig(env));
  if (listens) {
    // Started first and so stopped last: a worker that is draining must not fail its health check.
    const server = await startHealthServer(services);
    lifetime.add('the health routes', () => server.close());
  }
  await addWorkers(lifetime, services);
  console.log('The Handrail workers are running.');
}
