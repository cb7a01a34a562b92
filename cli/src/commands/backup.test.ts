import { existsSync } from 'node:fs';
import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  Client,
  createDatabase,
  OPERATOR,
  signIn,
  startHandrail,
  startWebhookReceiver,
} from '@handrail/testing';
import { launch, repository, temporaryFolder } from '@handrail/testing/launcher';
import { verifyRecord } from '@handrail/testing/proof';
import { signInClient } from '@handrail/testing/oauth-client';
import { freePort } from '@handrail/testing/programs';
import pg from 'pg';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { build } from '../../../scripts/setup/build.mjs';
import { backup } from '../backup/backup.ts';
import { restore } from '../backup/restore.ts';
import { newKey } from '../launcher/key-file.ts';

beforeAll(build);

const { signal } = new AbortController();
const command = (args, env) => launch([process.execPath, join(repository, 'dist/handrail.js'), ...args], env);

async function installation(options) {
  const handrail = await startHandrail(options);
  onTestFinished(handrail.close);
  return { ...handrail, file: join(await temporaryFolder(), 'handrail.dump') };
}

test('what ran after the backup does not run again after the restore', async () => {
  const before = await installation({ workers: 0 });
  const { env, file } = before;
  const receiver = await startWebhookReceiver();
  onTestFinished(receiver.close);
  const workspace = await before.workspace();
  await workspace.connectWebhook(receiver, { deploy: 'PUBLISH_EXTERNAL' });
  await workspace.owner.classify('post', 'PUBLISH_EXTERNAL');
  const agent = await workspace.agent();
  const waiting = (await agent.invoke('deploy', { version: 1 })).heldAction;
  const approved = (await agent.invoke('deploy', { version: 2 })).heldAction;
  const executing = (await agent.ask('post')).heldAction;
  for (const hold of [approved, executing]) await workspace.owner.approve(hold);
  await agent.claim(executing.id);
  await workspace.owner.classify('refund', 'SPEND_COMMITMENT');
  await agent.ask('refund', { amount: 5 });
  const { registration, tokens } = await signInClient(workspace);

  expect(await command(['backup', file], env).ended).toEqual({
    code: 0,
    output: expect.stringContaining('The encryption key is not in the backup'),
  });
  expect((await stat(file)).mode & 0o777).toBe(0o600);
  await before.startWorker();
  await workspace.owner.approve(waiting);
  for (const { id } of [waiting, approved]) await agent.holdReaches(id, 'EXECUTED');
  await before.close();

  const restored = await command(['restore', '--replace', file], env).ended;
  expect(restored).toEqual({ code: 0, output: expect.stringContaining('The platform is stopped') });
  const after = await installation({
    env: { DATABASE_URL: env.DATABASE_URL, HANDRAIL_ENCRYPTION_KEY: env.HANDRAIL_ENCRYPTION_KEY },
  });
  const { refresh_token, access_token } = tokens;
  const body = new URLSearchParams({
    grant_type: 'refresh_token',
    refresh_token,
    client_id: registration.client_id,
  });
  const renewal = await fetch(`${after.url}/oauth2/token`, { method: 'POST', body });
  expect(await renewal.json()).toMatchObject({ error: 'invalid_grant' });
  for (const headers of [
    agent.headers,
    { authorization: `Bearer ${access_token}` },
    { ...workspace.owner.headers, origin: after.url },
  ])
    await expect(new Client(after.url, headers).gql('{ activePauses { scope } }')).rejects.toMatchObject({
      code: 'UNAUTHENTICATED',
    });
  const owner = (await after.operator()).inWorkspace(workspace.id);
  expect(await owner.gql('{ activePauses { scope reason } }')).toEqual([
    {
      scope: 'PLATFORM',
      reason: expect.stringMatching(/^Restored from a backup made on \d+ \w+ 2\d+ at \d\d:\d\d UTC\./),
    },
  ]);
  expect((await owner.hold(executing.id)).state).toBe('UNKNOWN');
  expect((await owner.gql('{ escalations { items { staleReason } } }')).items).toEqual([
    { staleReason: expect.stringMatching(/^Restored from.*may have paid/) },
  ]);

  await owner.gql('mutation { resumePlatform { paused } }');
  const { services } = after.workers[0];
  for (const hold of [waiting, approved]) {
    await services.executor.execute({ workspaceId: workspace.id, id: hold.id });
    // Approving refreshes staleness first, and so does approving an edit.
    for (const extra of [{}, { editedPayload: { version: 3 } }])
      await expect(owner.approve(hold, extra)).rejects.toMatchObject({ code: 'STALE' });
    expect(await owner.hold(hold.id)).toMatchObject({
      state: 'WAITING',
      decidedBy: null,
      staleReason: expect.stringContaining('may have run'),
    });
  }
  expect(receiver.requests).toHaveLength(2);

  await owner.approve(approved, { acknowledgeStale: (await owner.hold(approved.id)).staleReason });
  await owner.holdReaches(approved.id, 'EXECUTED');
  expect(receiver.requests).toHaveLength(3);

  for (const chain of Object.values(await verifyRecord(owner))) {
    expect(chain.problems).toEqual([]);
    expect(chain.notes).toContainEqual(expect.stringContaining('restored from a backup made at 2'));
  }
});

test('a restore that is refused or fails changes nothing', async () => {
  const handrail = await installation({ workers: 0 });
  const { env, file, sql } = handrail;
  const attempt = (from, options = { replace: true }, variables = {}) =>
    restore(from, options, { ...env, ...variables }, signal);
  await backup(file, env, signal);
  await expect(backup(file, env, signal)).rejects.toThrow('already exists');
  await handrail.workspace('Made after the backup');
  await expect(attempt(file)).rejects.toThrow('The database is in use');
  await handrail.close();

  await expect(attempt(file, {})).rejects.toThrow('add --replace');
  await expect(attempt(file, { replace: true }, { HANDRAIL_ENCRYPTION_KEY: newKey() })).rejects.toThrow(
    'does not open this backup',
  );
  await writeFile(`${file}.cut`, (await readFile(file)).subarray(0, -40));
  await expect(attempt(`${file}.cut`)).rejects.toThrow('pg_restore');
  await sql(`insert into mikro_orm_migrations (name) values ('9999-later')`);
  await backup(`${file}.newer`, env, signal);
  await expect(attempt(`${file}.newer`)).rejects.toThrow('newer Handrail (migration 9999-later)');
  expect(await sql(`select from workspace where name = 'Made after the backup'`)).toHaveLength(1);
  expect(await sql('select from pause')).toEqual([]);

  const DATABASE_URL = await createDatabase();
  const other = new pg.Client(DATABASE_URL);
  await other.connect();
  // A role of its own, which is not allowed to see what kind of session the other is.
  const asRestorer = Object.assign(new URL(DATABASE_URL), {
    username: `restorer_${other.database}`,
    password: 'restorer',
  });
  await other.query(`create role ${asRestorer.username} login password 'restorer'`);
  await expect(attempt(file, {}, { DATABASE_URL: asRestorer.href })).rejects.toThrow(
    'The database is in use',
  );
  await other.query('create table orders ()').finally(() => other.end());
  await expect(attempt(file, { replace: true }, { DATABASE_URL })).rejects.toThrow("not Handrail's");
});

test('the private database is restored into, and backed up running or stopped', async () => {
  const source = await installation({ workers: 0 });
  const agent = await (await source.workspace()).agent();
  await backup(source.file, source.env, signal);
  const folder = await temporaryFolder();
  const { HANDRAIL_ENCRYPTION_KEY } = source.env;
  const env = {
    PORT: `${await freePort()}`,
    HANDRAIL_DATA_DIR: join(folder, 'data'),
    HANDRAIL_ENCRYPTION_KEY,
  };

  await expect(
    restore(source.file, {}, { ...env, HANDRAIL_ENCRYPTION_KEY: newKey() }, signal),
  ).rejects.toThrow('does not open');
  expect(existsSync(join(folder, 'data/postgres'))).toBe(false);
  await restore(source.file, {}, env, signal);
  await backup(join(folder, 'stopped'), env, signal);
  await restore(source.file, { replace: true, keepKeys: true }, env, signal);

  const [, url] = await command(['start'], env).printed(/running at (\S+)/);
  await signIn(url, OPERATOR);
  expect(await agent.at({ url }).ask('anything')).toMatchObject({ reason: 'PLATFORM_STOPPED' });
  await backup(join(folder, 'running'), env, signal);
  await expect(restore(source.file, { replace: true }, env, signal)).rejects.toThrow('already running');
  expect((await readdir(folder)).sort()).toEqual(['data', 'running', 'stopped']);

  for (const name of ['running', 'stopped']) {
    const outside = { DATABASE_URL: await createDatabase(), HANDRAIL_ENCRYPTION_KEY };
    expect(await restore(join(folder, name), {}, outside, signal)).toContain('Restored');
  }
}, 180_000);

test('a backup from before a request to move money could be marked is restored with the mark', async () => {
  const before = await installation({ workers: 0 });
  const { env, file, sql } = before;
  const workspace = await before.workspace();
  await workspace.owner.classify('refund', 'SPEND_COMMITMENT');
  await (await workspace.agent()).ask('refund', { amount: 5 });
  await before.close();
  await sql('alter table escalation drop column stale_reason');
  await sql(`delete from mikro_orm_migrations where name >= '0030'`);
  await backup(file, env, signal);
  await restore(file, { replace: true }, env, signal);
  const { DATABASE_URL, HANDRAIL_ENCRYPTION_KEY } = env;
  const after = await installation({ workers: 0, env: { DATABASE_URL, HANDRAIL_ENCRYPTION_KEY } });
  const owner = (await after.operator()).inWorkspace(workspace.id);
  expect((await owner.gql('{ escalations { items { staleReason } } }')).items).toEqual([
    { staleReason: expect.stringContaining('may have paid') },
  ]);
});
