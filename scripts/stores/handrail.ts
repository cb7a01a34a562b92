import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { signIn } from '../../testing/src/callers.ts';
import { launch, repository } from '../../testing/src/launcher.ts';
import { freePort, startPostgres } from '../../testing/src/programs.ts';
import { startWebhookReceiver } from '../../testing/src/receivers.ts';
import { createWorkspace } from '../../testing/src/workspace.ts';

const OWNER = { email: 'owner@example.com', password: 'a long test password' };

type Settings = Record<string, string | undefined>;

export const command = (args: string[], env: Settings) =>
  launch([process.execPath, join(repository, 'dist/handrail.js'), ...args], env);

/** The URL of a PostgreSQL that lasts for one test. */
export async function newDatabase(settings: Record<string, string> = {}): Promise<string> {
  const postgres = await startPostgres(settings);
  onTestFinished(() => postgres.remove());
  return postgres.url;
}

/** The settings of a new installation, with these added. */
export const settingsWith = async (settings: Settings): Promise<Settings> => ({
  PORT: String(await freePort()),
  HANDRAIL_ENCRYPTION_KEY: randomBytes(32).toString('base64'),
  HANDRAIL_OWNER_EMAIL: OWNER.email,
  HANDRAIL_OWNER_PASSWORD: OWNER.password,
  HANDRAIL_ALLOW_PRIVATE_TARGETS: 'loopback',
  ...settings,
});

/** A real `handrail start` or `serve`, with its operator signed in. */
export async function start(env: Settings, role: 'start' | 'serve' = 'start') {
  const running = command([role], env);
  const url = (await running.printed(/running at (\S+)\n/))[1]!;
  return { ...running, url, operator: await signIn(url, OWNER), stop: () => running.signal('SIGTERM') };
}

type Handrail = Awaited<ReturnType<typeof start>>;

/** A workspace in which a webhook performs the tool `deploy`, once a person approves. */
export async function workspaceWithWebhook({ operator }: Handrail) {
  const receiver = await startWebhookReceiver();
  onTestFinished(receiver.close);
  const workspace = await createWorkspace(operator);
  await workspace.connectWebhook(receiver, { deploy: 'PUBLISH_EXTERNAL' });
  return { ...workspace, receiver, agent: await workspace.agent() };
}

/** Approves this many actions at once, and sees each arrive once. */
export async function expectDelivery(handrail: Handrail, count = 1) {
  const workspace = await workspaceWithWebhook(handrail);
  const { owner, agent, receiver } = workspace;
  const deliver = async (_: unknown, version: number) => {
    const { heldAction } = await agent.invoke('deploy', { version });
    await owner.approve(heldAction);
    await agent.holdReaches(heldAction.id, 'EXECUTED');
  };
  await Promise.all(Array.from({ length: count }, deliver));
  expect(receiver.requests).toHaveLength(count);
  return workspace;
}
