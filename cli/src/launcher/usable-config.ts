import { loadConfig } from '@handrail/subgraph/config';
import { LaunchError } from '../launch-error.ts';
import { tryPort } from '../ports.ts';

/** Tries the port too, so that a start that cannot serve neither migrates nor runs a job. */
export async function usableConfig(env: NodeJS.ProcessEnv) {
  const config = loadConfig(env);
  const { host, port } = config;
  await tryPort(port, host).catch((error: NodeJS.ErrnoException) => {
    throw new LaunchError(
      error.code === 'EADDRINUSE'
        ? `Port ${port} is already in use. Stop what is using it, or set PORT to another.`
        : `Cannot listen on ${host}, port ${port} (${error.code}). Check HOST and PORT.`,
    );
  });
  return config;
}
