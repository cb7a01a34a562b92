import { Command } from 'commander';
import { LaunchError } from '../launch-error.ts';
import { printable } from '../terminal.ts';

const ENVIRONMENT = `
Run it on the server, with the same environment as Handrail:
  DATABASE_URL         or else the private PostgreSQL in HANDRAIL_DATA_DIR, while Handrail runs
  HANDRAIL_PUBLIC_URL  the address in the link (http://127.0.0.1:$PORT)`;

async function printLink(email: string, env: NodeJS.ProcessEnv): Promise<void> {
  const { runningDatabaseUrl } = await import('../launcher/running-database.ts');
  const publicUrl = env.HANDRAIL_PUBLIC_URL?.trim() || `http://127.0.0.1:${env.PORT?.trim() || 4000}`;
  if (!/^https?:\/\//i.test(publicUrl) || !URL.canParse(publicUrl))
    throw new LaunchError('HANDRAIL_PUBLIC_URL must look like https://handrail.example.com');

  const databaseUrl = await runningDatabaseUrl(env);
  const { issueRecoveryToken, RECOVERY_MINUTES } = await import('@handrail/subgraph/recovery');
  const token = await issueRecoveryToken(databaseUrl, email).catch((error: Error) => {
    throw new LaunchError(`Cannot use Handrail's database: ${error.message}`);
  });
  if (!token) throw new LaunchError(`No account has the address ${email.trim()}.`);
  console.log(
    `Give this link to ${printable(email.trim())} alone. It sets a new password, once, within ${RECOVERY_MINUTES} minutes:`,
  );
  console.log(new URL(`/recover#${token}`, publicUrl).href);
}

export const recoverCommand = new Command('recover')
  .description('print a one-time link with which a person sets a new password')
  .argument('<email>', 'the address that they sign in with')
  .addHelpText('after', ENVIRONMENT)
  .showHelpAfterError('Run with --help to see the options.')
  .action((email: string, _options: unknown, command: Command) =>
    printLink(email, process.env).catch((error: unknown) => {
      if (!(error instanceof LaunchError)) throw error;
      command.showHelpAfterError(false).error(printable(error.message));
    }),
  );
