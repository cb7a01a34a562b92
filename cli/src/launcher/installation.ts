import { startEmbedded } from './embedded.ts';
import { keyFileIn } from './key-file.ts';
import type { Lifetime } from './lifetime.ts';
import { dataDirectoryOf } from './running-database.ts';
import { usableConfig } from './usable-config.ts';

/** The server is not loaded at the top, so that a start that cannot work says so at once. */
const loadServer = () => import('./handrail.ts');
/** If this fails, so does the load that is waited for. */
const beginLoading = () => void loadServer().catch(() => undefined);

export async function startInstallation(lifetime: Lifetime, env: NodeJS.ProcessEnv): Promise<void> {
  const embedded = !env.DATABASE_URL?.trim();
  const dataDirectory = dataDirectoryOf(env);
  const config = await usableConfig(
    embedded ? await startEmbedded(lifetime, dataDirectory, env, beginLoading) : env,
  );
  const { announce, startHandrail } = await loadServer();
  const services = await startHandrail(lifetime, config);

  if (embedded && !env.HANDRAIL_ENCRYPTION_KEY?.trim()) {
    console.warn(
      `Warning: the encryption key is kept beside the data, in ${keyFileIn(dataDirectory)}. ` +
        'Before you store real credentials, move it into HANDRAIL_ENCRYPTION_KEY.',
    );
  }
  await announce(services);
}
