import { randomBytes } from 'node:crypto';
import { Client } from 'pg';
import { withDeadline } from '../deadline.ts';
import { StartupError } from '../errors.ts';
import { explainUnwritable } from '../write-check.ts';

/** Only a broken set-up waits this long. A sound one answers in milliseconds. */
export const PROOF_DEADLINE_MS = 30_000;

const USE_SESSIONS = 'Connect to PostgreSQL directly, or set pool_mode = session.';

async function connect(connectionString: string, opened: Client[]): Promise<Client> {
  try {
    const client = new Client({ connectionString, connectionTimeoutMillis: 10_000 });
    opened.push(client.on('error', () => undefined));
    await client.connect();
    return client;
  } catch (error) {
    const explained = explainUnwritable(error);
    if (explained instanceof StartupError) throw explained;
    const { message, code } = error as NodeJS.ErrnoException;
    throw new StartupError(`Cannot reach PostgreSQL (${message || code}). Check DATABASE_URL.`);
  }
}

const backendOf = async (client: Client) =>
  (await client.query<{ pid: number }>('select pg_backend_pid() as pid')).rows[0]!.pid;

/**
 * While the second client is inside a transaction, a transaction pooler must either have lent it the first one's
 * backend or be free to. So the usual case is told at once, with no wait for a notification that never comes.
 */
async function sharesBackends(first: Client, second: Client): Promise<boolean> {
  const own = await backendOf(first);
  await second.query('begin');
  const shared = (await backendOf(second)) === own || (await backendOf(first)) !== own;
  await second.query('rollback');
  return shared;
}

async function sendNotification(listener: Client, sender: Client): Promise<void> {
  const channel = `handrail_proof_${randomBytes(8).toString('hex')}`;
  const heard = new Promise((resolve) => listener.once('notification', resolve));
  await listener.query(`listen ${channel}`);
  await sender.query(`notify ${channel}`);
  await withDeadline(heard, PROOF_DEADLINE_MS / 3).catch(() => {
    throw new StartupError(
      `A notification sent through DATABASE_URL never arrived, as happens behind a pooler that uses transaction pooling. ${USE_SESSIONS}`,
    );
  });
}

async function prove(url: string, opened: Client[]) {
  const [first, second] = await Promise.all([connect(url, opened), connect(url, opened)]);
  if (await sharesBackends(first, second)) {
    throw new StartupError(
      `DATABASE_URL leads to a pooler that uses transaction pooling, which loses the notifications and locks that Handrail needs. ${USE_SESSIONS}`,
    );
  }
  await sendNotification(first, second);
  // A pooler greets its clients with a process id of its own making.
  return { behindPooler: (first as Client & { processID: number }).processID !== (await backendOf(first)) };
}

/** Proves that each connection is a session of its own and that a notification goes round, or says why not. */
export async function proveSessions(url: string): Promise<{ behindPooler: boolean }> {
  const opened: Client[] = [];
  try {
    return await withDeadline(prove(url, opened), PROOF_DEADLINE_MS);
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw new StartupError(
      `PostgreSQL cannot pass on a notification (${(error as Error).message}). DATABASE_URL must lead to the primary, and any pooler must be in session mode and have connections to spare.`,
    );
  } finally {
    await Promise.allSettled(opened.map((client) => withDeadline(client.end(), 1000)));
  }
}
