import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startPrivatePostgres } from '../../cli/src/postgres/index.ts';
import { temporaryFolder } from '../../testing/src/launcher.ts';
import { UPGRADE } from './find-programs.ts';
import { command, settingsWith, start, workspaceWithWebhook } from './handrail.ts';

const ends = (code, text) => ({ code, output: expect.stringContaining(text) });

test('upgrade-database keeps keys, sessions and approvals, however it is interrupted', async () => {
  const HANDRAIL_DATA_DIR = await temporaryFolder();
  const directory = join(HANDRAIL_DATA_DIR, 'postgres');
  const version = async () => Number(await readFile(join(directory, 'data/PG_VERSION'), 'utf8'));
  await (await startPrivatePostgres({ directory, version: UPGRADE.from })).stop();
  const env = await settingsWith({ HANDRAIL_DATA_DIR });
  const upgrade = (to = UPGRADE.to) => command(['upgrade-database', `--to=${to}`], env);

  const before = await start(env);
  expect(before.output()).toContain('run: handrail upgrade-database');
  const { owner, agent, receiver } = await workspaceWithWebhook(before);
  await owner.classify('post', 'PUBLISH_EXTERNAL');
  const waiting = (await agent.invoke('deploy', { note: 'Grüße 👋' })).heldAction;
  const approved = await owner.approve((await agent.ask('post')).heldAction);
  expect(await upgrade().ended).toEqual(ends(1, 'Handrail is already running'));
  await before.stop();
  expect(await upgrade(14).ended).toEqual(ends(1, 'cannot go back'));

  for (const signal of ['SIGINT', 'SIGKILL']) {
    const interrupted = upgrade();
    const copying = () => existsSync(join(directory, 'upgrading/data/postmaster.pid'));
    await expect.poll(copying, { interval: 5 }).toBe(true);
    expect((await interrupted.signal(signal)).code).not.toBe(0);
    expect(await version()).toBe(UPGRADE.from);
  }
  const between = await start(env);
  const askedBetween = (await agent.invoke('deploy', { note: 'After the interruptions' })).heldAction;
  await between.stop();

  expect(await upgrade().ended).toEqual(ends(0, `now uses PostgreSQL ${UPGRADE.to}`));
  expect(await upgrade().ended).toEqual(ends(0, 'already uses'));
  expect((await readdir(directory)).filter((name) => name.startsWith(`data-${UPGRADE.from}`))).toHaveLength(
    1,
  );

  // The folder as a power cut would leave it between the last two renames.
  await mkdir(join(directory, 'upgrading'));
  await rename(join(directory, 'data'), join(directory, 'upgrading/data'));
  await start(env);
  expect(await version()).toBe(UPGRADE.to);

  expect(await owner.hold(approved.id)).toMatchObject({ state: 'APPROVED', staleReason: null });
  expect(await agent.claim(approved.id)).toMatchObject({ claimToken: expect.any(String) });
  for (const hold of [waiting, askedBetween]) {
    await owner.approve(hold);
    await agent.holdReaches(hold.id, 'EXECUTED');
  }
  expect(receiver.requests.map(({ body }) => body.data.payload)).toEqual([
    waiting.payload,
    askedBetween.payload,
  ]);
});
