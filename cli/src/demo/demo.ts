import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startEmbedded } from '../launcher/embedded.ts';
import { startHandrail } from '../launcher/handrail.ts';
import type { Lifetime } from '../launcher/lifetime.ts';
import { startMailbox } from './mailbox.ts';
import { runSampleAgent } from './sample-agent.ts';
import { prepareWorkspace } from './workspace.ts';

/** A whole installation of its own, erased when it stops. */
export async function startDemo(lifetime: Lifetime, env: NodeJS.ProcessEnv): Promise<void> {
  const directory = await mkdtemp(join(tmpdir(), 'handrail-demo-'));
  lifetime.add('the demo', () => rm(directory, { recursive: true, force: true }));
  const mailbox = await startMailbox();
  lifetime.add('the mail server', mailbox.close);

  const owner = { email: 'owner@example.com', password: randomBytes(9).toString('hex') };
  // Only the address is inherited, so the demo cannot reach a real database, queue or key.
  const demoEnv = await startEmbedded(lifetime, directory, {
    PORT: env.PORT,
    HOST: env.HOST,
    HANDRAIL_PUBLIC_URL: env.HANDRAIL_PUBLIC_URL,
    HANDRAIL_LOG_LEVEL: 'warn',
    // A browser keeps one cookie of a name for all the ports of a host.
    HANDRAIL_COOKIE_LABEL: `demo-${Number(env.PORT) || 'default'}`,
  });
  const { config, services } = await startHandrail(lifetime, demoEnv);
  const setupToken = new URL((await services.setup.issueLink())!).hash.slice(1);
  await services.setup.completeWithLink(setupToken, { ...owner, name: 'Demo owner', workspaceName: 'Demo' });
  const url = `http://${config.host.includes(':') ? `[${config.host}]` : config.host}:${config.port}`;
  const key = await prepareWorkspace({ url, origin: new URL(config.publicUrl).origin, owner, mailbox });

  console.log(`
The Handrail demo is running at ${config.publicUrl}

  Email     ${owner.email}
  Password  ${owner.password}

Sign in and approve the agent's email. It arrives here, and no mail leaves this machine.
Ctrl-C stops the demo and erases its data.`);

  const agent = runSampleAgent(url, key, lifetime.signal).catch((error) => lifetime.fail(error));
  lifetime.add('the sample agent', () => agent);
}
