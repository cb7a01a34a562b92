import { Command } from 'commander';
import { loadGraphqlForProduction } from '../launcher/graphql-mode.ts';

const DATABASE = `
Environment:
  DATABASE_URL             the PostgreSQL to use (required)`;

const SHARED = `${DATABASE}
  HANDRAIL_ENCRYPTION_KEY  32 bytes in base64, from: openssl rand -base64 32 (required)
  HANDRAIL_PUBLIC_URL      the address at which people open Handrail
  REDIS_URL                keep the queues in Redis instead of PostgreSQL`;

async function run(role: 'serve' | 'worker'): Promise<void> {
  loadGraphqlForProduction();
  const { runUntilStopped } = await import('../launcher/lifetime.ts');
  const roles = await import('../launcher/roles.ts');
  await runUntilStopped((lifetime) => roles[role](lifetime, process.env));
}

export const serveCommand = new Command('serve')
  .description('run the API and the UI, with no workers')
  .addHelpText('after', `${SHARED}\n  PORT, HOST               where to listen (4000, 127.0.0.1)`)
  .action(() => run('serve'));

export const workerCommand = new Command('worker')
  .description('run the workers, with no API')
  .addHelpText(
    'after',
    `${SHARED}\n  PORT, HOST               if PORT is set, answer /healthz and /metrics there`,
  )
  .action(() => run('worker'));

export const migrateCommand = new Command('migrate')
  .description('bring the database up to this release, and exit')
  .addHelpText('after', DATABASE)
  .action(async () => (await import('../launcher/migrate.ts')).migrate(process.env));
