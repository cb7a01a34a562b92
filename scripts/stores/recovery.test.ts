import { execFileSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { postgresBinaries } from '../../cli/src/postgres/binaries.ts';
import { startPrivatePostgres } from '../../cli/src/postgres/index.ts';
import { temporaryFolder } from '../../testing/src/launcher.ts';
import { UPGRADE } from './find-programs.ts';
import { command, settingsWith, start, workspaceWithWebhook } from './handrail.ts';

const version = UPGRADE.to;
const run = (program, ...args) =>
  execFileSync(join(postgresBinaries(version), program), args, { encoding: 'utf8' }).trim();
const sql = (url, text) => run('psql', '--no-psqlrc', '-At', `--command=${text}`, url);

test('after a point-in-time recovery, an approved action that has run does not run again', async () => {
  const [directory, copy] = [await temporaryFolder(), await temporaryFolder()];
  const archiving = { archive_mode: 'on', archive_command: 'mkdir -p ../archive && cp %p ../archive/%f' };
  const original = await startPrivatePostgres({ directory, version, settings: archiving });
  onTestFinished(original.stop);
  run('pg_basebackup', `--dbname=${original.url}`, `--pgdata=${copy}/data`, '--checkpoint=fast', '--no-sync');

  const env = await settingsWith({ DATABASE_URL: original.url });
  const api = await start(env, 'serve');
  const { owner, agent, receiver } = await workspaceWithWebhook(api);
  const approved = await owner.approve((await agent.invoke('deploy', { n: 1 })).heldAction);
  sql(original.url, `select pg_create_restore_point('approved')`);
  const worker = command(['worker'], { ...env, PORT: undefined });
  await agent.holdReaches(approved.id, 'EXECUTED');
  await Promise.all([api.stop(), worker.signal('SIGTERM')]);
  const last = sql(original.url, 'select pg_walfile_name(pg_switch_wal())');
  await expect.poll(() => sql(original.url, 'select last_archived_wal from pg_stat_archiver')).toBe(last);
  await original.stop();

  execFileSync('cp', ['-R', join(directory, 'archive'), join(directory, 'password'), copy]);
  await writeFile(join(copy, 'data/recovery.signal'), '');
  const settings = {
    restore_command: 'cp ../archive/%f %p',
    recovery_target_name: 'approved',
    recovery_target_action: 'promote',
  };
  const recovered = await startPrivatePostgres({ directory: copy, settings });
  onTestFinished(recovered.stop);
  await expect.poll(() => sql(recovered.url, 'select pg_is_in_recovery()')).toBe('f');
  expect(sql(recovered.url, 'select state from held_action')).toBe('APPROVED');

  await start({ ...env, DATABASE_URL: recovered.url });
  const waiting = await owner.hold(approved.id);
  expect(waiting).toMatchObject({ state: 'WAITING', staleReason: expect.stringContaining('may have run') });
  await expect(owner.approve(waiting)).rejects.toMatchObject({ code: 'STALE' });
  const next = await owner.approve((await agent.invoke('deploy', { n: 2 })).heldAction);
  await agent.holdReaches(next.id, 'EXECUTED');
  expect(receiver.requests.map(({ body }) => body.data.payload)).toEqual([{ n: 1 }, { n: 2 }]);
});
