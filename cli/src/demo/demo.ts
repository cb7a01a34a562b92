import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startEmbedded } from '../launcher/embedded.ts';
import { startHandrail } from '../launcher/handrail.ts';
import type { Lifetime } from '../launcher/lifetime.ts';
import { usableConfig } from '../launcher/usable-config.ts';
import { runCodingAgent } from './coding-agent.ts';
import { startMailbox } from './mailbox.ts';
import { runSupportAgent } from './support-agent.ts';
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
  const config = await usableConfig(demoEnv);
  const services = await startHandrail(lifetime, config);
  const setupToken = new URL((await services.setup.issueLink())!).hash.slice(1);
  await services.setup.completeWithLink(setupToken, { ...owner, name: 'Demo owner', workspaceName: 'Demo' });
  const url = `http://${config.host.includes(':') ? `[${config.host}]` : config.host}:${config.port}`;
  const keys = await prepareWorkspace({ url, origin: new URL(config.publicUrl).origin, owner, mailbox });

  console.log(`
The Handrail demo is running at ${config.publicUrl}

  Email     ${owner.email}
  Password  ${owner.password}

Sign in and decide what two scripted agents are waiting for. An approved email arrives here.
No mail leaves this machine, and no command is run.
Ctrl-C stops the demo and erases its data.`);

  const fail = (error: unknown) => lifetime.fail(error);
  // The support agent begins once the push is waiting, so that the two agents' lines do not mix.
  const agents = runCodingAgent(url, keys.coding, lifetime.signal)
    .then(({ decided }) => Promise.all([decided, runSupportAgent(url, keys.support, lifetime.signal)]))
    .catch(fail);
  lifetime.add('the sample agents', () => agents);
}
