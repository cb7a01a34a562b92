import { Command } from 'commander';
import { loadGraphqlForProduction } from '../launcher/graphql-mode.ts';

const ENVIRONMENT = `
Environment:
  PORT, HOST               where to listen (4000, 127.0.0.1)
  HANDRAIL_DATA_DIR        where the private PostgreSQL and its key are kept (.handrail)
  DATABASE_URL             use this PostgreSQL instead; needs HANDRAIL_ENCRYPTION_KEY
  REDIS_URL                keep the queues in Redis instead of PostgreSQL
  HANDRAIL_ENCRYPTION_KEY  32 bytes in base64, from: openssl rand -base64 32`;

export const startCommand = new Command('start')
  .description('run the API, the workers and the UI on one port')
  .option('--demo', 'try Handrail on throwaway data, with a sample agent and a local mail server')
  .addHelpText('after', ENVIRONMENT)
  .showHelpAfterError('Run with --help to see the options.')
  .action(async ({ demo }: { demo?: boolean }) => {
    // The server is slow to load, which no other command should pay for.
    loadGraphqlForProduction();
    const { runUntilStopped } = await import('../launcher/lifetime.ts');
    const start = demo
      ? (await import('../demo/demo.ts')).startDemo
      : (await import('../launcher/installation.ts')).startInstallation;
    await runUntilStopped((lifetime) => start(lifetime, process.env));
  });
