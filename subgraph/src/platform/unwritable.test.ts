import { startHandrail } from '@handrail/testing';
import { startPostgres } from '@handrail/testing/programs';
import { Client } from 'pg';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { pause, resume, workspaceWithTools } from '../../test/pauses.ts';
import { advisoryLock, holdLock } from '../../test/waits.ts';

const SAFE_MODE = { outcome: 'REFUSE', reason: 'SAFE_MODE' };
const PATIENTLY = { timeout: 30_000, interval: 100 };
const intervals = {
  heartbeatMs: 200,
  latePausesMs: 25_000,
  silentProcessMs: 60_000,
  receiptDeadlineMs: 60_000,
};
let postgres, handrail, admin;

beforeAll(async () => {
  postgres = await startPostgres();
  handrail = await startHandrail({ postgres, workers: 0, intervals });
  admin = async (sql) => {
    const client = new Client(postgres.url);
    await client.connect();
    await client.query(sql).finally(() => client.end());
  };
});

afterAll(async () => {
  await handrail?.close();
  await postgres?.remove();
});

const readiness = async () => (await fetch(`${handrail.url}/readyz`)).json();
const becomes = (expected) => expect.poll(readiness, PATIENTLY).toMatchObject(expected);
const receiptIds = async (workspaceId) =>
  (await handrail.sql('select id from action_receipt where workspace_id = $1', [workspaceId])).map(
    ({ id }) => id,
  );
const pausesOf = (caller) => caller.gql('{ activePauses { scope reason unstored unverified } }');

/** The first gap with this cause. */
async function gapOf(owner, cause) {
  const find = async () =>
    (await owner.gql('{ safetyActivity(kinds: [RECORD_GAP]) { items { after } } }')).items.findLast(
      ({ after }) => after.cause === cause,
    );
  await expect.poll(find, PATIENTLY).toBeDefined();
  const { from, until } = (await find()).after;
  return { from: Date.parse(from), until: Date.parse(until) };
}

async function lockReceipts() {
  const lock = await holdLock(handrail, 'lock table action_receipt in share mode');
  const waiting = `select pid from pg_stat_activity where wait_event_type = 'Lock' and query like 'insert into action_receipt%'`;
  return {
    release: lock.release,
    isMet: () => expect.poll(() => handrail.sql(waiting), PATIENTLY).toHaveLength(1),
  };
}

test('ALLOW waits for its receipt, and concurrent asks share a commit', async () => {
  const { id, agent } = await workspaceWithTools(handrail);
  const lock = await lockReceipts();
  const committing = vi.spyOn(handrail.replicas[0].services.receipts.writer, 'commit');
  const answered = [];
  const asks = Array.from({ length: 20 }, async (_, n) =>
    answered.push(await agent.ask(n % 2 ? 'note' : 'search')),
  );
  await lock.isMet();
  await expect.poll(() => committing.mock.calls).toHaveLength(20);
  // A refusal waits for no receipt.
  expect(await agent.ask('unheard-of')).toMatchObject({ outcome: 'REFUSE' });
  expect(answered).toEqual([]);
  await lock.release();
  await Promise.all(asks);
  expect((await receiptIds(id)).toSorted()).toEqual(answered.map(({ actionId }) => actionId).toSorted());
  const commits = await handrail.sql(
    'select distinct xmin::text from action_receipt where workspace_id = $1',
    [id],
  );
  // Those that came first went at once, and any others together.
  expect(commits.length).toBeOneOf([1, 2]);
});

test('an ask that is refused while its receipt is on the way leaves none', async () => {
  const { id, agent } = await workspaceWithTools(handrail);
  const { safeMode } = handrail.replicas[0].services.platform;
  const lock = await lockReceipts();
  const asked = agent.ask('note');
  await lock.isMet();
  safeMode.enter(new Error('The probe got no answer'));
  expect(await asked).toMatchObject(SAFE_MODE);
  await lock.release();
  await becomes({ safeMode: false });
  await handrail.replicas[0].services.receipts.writer.withdrawn.flush();
  expect(await receiptIds(id)).toEqual([]);
});

test('a read-only database is safe mode, a pause holds meanwhile, and all is stored afterwards', async () => {
  const { id, owner, agent, issueKey } = await workspaceWithTools(handrail);
  const neverSeen = await issueKey('AGENT', 'other');
  const database = new URL(handrail.databaseUrl).pathname.slice(1);
  const began = Date.now();
  // Sessions that begin now stay read-only after the setting is undone.
  await admin(`alter database ${database} set default_transaction_read_only = on`);
  await admin(`select pg_terminate_backend(pid) from pg_stat_activity where datname = '${database}'`);
  await becomes({ status: 'degraded', safeMode: true, cause: 'The database is read-only.' });

  expect(await agent.ask('note')).toMatchObject({
    ...SAFE_MODE,
    message: expect.stringContaining('read-only'),
  });
  const read = await neverSeen.ask('search');
  expect(read).toMatchObject({ outcome: 'ALLOW' });
  expect(await owner.gql('{ safeMode { cause } }')).toEqual({ cause: 'READ_ONLY' });
  await Promise.all([1, 2, 3].map(() => owner.gql('{ safetyActivity { items { id } } }')));
  await expect(handrail.startReplica()).rejects.toThrow('PostgreSQL is read-only');

  await expect(pause(owner, 'AGENT', 'mistyped')).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await pause(owner, 'AGENT', 'other');
  expect(await neverSeen.ask('search')).toMatchObject({ reason: 'SCOPE_PAUSED' });
  expect(await agent.ask('search', {}, { cost: 1 })).toMatchObject(SAFE_MODE);
  expect(await owner.gql('mutation { pauseWorkspace(reason: "Now") { paused unstored warning } }')).toEqual({
    paused: true,
    unstored: true,
    warning: expect.stringContaining('this replica only'),
  });
  await pause(owner, 'WORKSPACE', undefined, 'Again');
  expect(await agent.ask('search')).toMatchObject({ reason: 'WORKSPACE_PAUSED' });
  await pause(owner, 'PLATFORM');
  await expect(resume(owner, 'PLATFORM')).rejects.toMatchObject({ code: 'SAFE_MODE' });
  expect(await agent.ask('search')).toMatchObject({ reason: 'PLATFORM_STOPPED' });
  const pauses = (unstored) => [
    { scope: 'AGENT', reason: null, unstored, unverified: false },
    { scope: 'WORKSPACE', reason: 'Now', unstored, unverified: false },
    { scope: 'PLATFORM', reason: null, unstored, unverified: false },
  ];
  expect(await pausesOf(owner)).toEqual(pauses(true));

  const ending = Date.now();
  await admin(`alter database ${database} reset default_transaction_read_only`);
  await expect.poll(() => pausesOf(owner), PATIENTLY).toEqual(pauses(false));
  expect(await handrail.sql('select from pause')).toHaveLength(3);
  await Promise.all([resume(owner, 'PLATFORM'), resume(owner, 'WORKSPACE'), resume(owner, 'AGENT', 'other')]);
  await expect.poll(() => receiptIds(id), PATIENTLY).toEqual([read.actionId]);
  expect(await agent.ask('note')).toMatchObject({ outcome: 'ALLOW' });
  const { from, until } = await gapOf(owner, 'READ_ONLY');
  expect([began, from, ending, until]).toEqual([began, from, ending, until].toSorted((a, b) => a - b));
});

test('no session from a read-only outage is used again, even one that was busy when it ended', async () => {
  const { database, queues } = handrail.replicas[0].services.platform;
  const name = new URL(handrail.databaseUrl).pathname.slice(1);
  await admin(`alter database ${name} set default_transaction_read_only = on`);
  await admin(`select pg_terminate_backend(pid) from pg_stat_activity where datname = '${name}'`);
  await becomes({ cause: 'The database is read-only.' });
  const lock = await holdLock(handrail, 'select pg_advisory_xact_lock(1)');
  const inEachPool = (sql) =>
    Promise.all([database.query(sql), database.unguarded.query(sql), database.read((em) => em.execute(sql))]);
  const busy = inEachPool('select pg_advisory_xact_lock_shared(1)');
  const waiting = `select from pg_locks where locktype = 'advisory' and objid = 1 and not granted`;
  await expect.poll(() => handrail.sql(waiting), PATIENTLY).toHaveLength(3);
  await queues.use('unworked', (queue) => queue.getJobCountByTypes('waiting'));

  await admin(`alter database ${name} reset default_transaction_read_only`);
  await becomes({ safeMode: false });
  await lock.release();
  await busy;
  const sessions = await inEachPool(`select current_setting('transaction_read_only') as unwritable`);
  const queued = await queues.enqueue('unworked', { workspaceId: 'any', id: 'any' });
  expect([...sessions.flat().map(({ unwritable }) => unwritable), queued]).toEqual([
    'off',
    'off',
    'off',
    true,
  ]);
});

test('after an outage, another process begins nothing until a pause from the outage is stored', async () => {
  const { owner, agent, approved } = await withOpenActions();
  const other = await handrail.startReplica();
  onTestFinished(() => other.close());
  const database = new URL(handrail.databaseUrl).pathname.slice(1);
  await admin(`alter database ${database} set default_transaction_read_only = on`);
  await admin(`select pg_terminate_backend(pid) from pg_stat_activity where datname = '${database}'`);
  const { pause: pauses, platform } = handrail.replicas[0].services;
  const causes = () => [platform, other.services.platform].map(({ safeMode }) => safeMode.cause);
  await expect.poll(causes, PATIENTLY).toEqual(['READ_ONLY', 'READ_ONLY']);
  await pause(owner, 'WORKSPACE');

  let goOn;
  const slow = new Promise((resolve) => (goOn = resolve));
  const store = pauses.storeUnstored.bind(pauses);
  const storing = vi.spyOn(pauses, 'storeUnstored').mockImplementation(() => slow.then(store));
  onTestFinished(() => storing.mockRestore());
  await admin(`alter database ${database} reset default_transaction_read_only`);
  await expect.poll(causes, PATIENTLY).toEqual([null, null]);
  const claiming = vi.spyOn(other.services.settings, 'current');
  const answers = Promise.all([agent.at(other).ask('note'), agent.at(other).claim(approved.id)]);
  await expect.poll(() => claiming.mock.calls, PATIENTLY).not.toEqual([]);
  // The other process goes through two heartbeats, which is time enough to have answered.
  const beats = vi.spyOn(other.services.pause, 'storeUnstored');
  await expect.poll(() => beats.mock.calls.length, PATIENTLY).toBeGreaterThan(1);
  goOn();
  expect(await answers).toMatchObject([{ reason: 'WORKSPACE_PAUSED' }, { claimToken: null }]);
  await resume(owner, 'WORKSPACE');
});

test('a pause from an outage stays resumed, although an earlier one was slow to be stored', async () => {
  const [slow, quick] = [await workspaceWithTools(handrail), await workspaceWithTools(handrail)];
  const database = new URL(handrail.databaseUrl).pathname.slice(1);
  await admin(`alter database ${database} set default_transaction_read_only = on`);
  await admin(`select pg_terminate_backend(pid) from pg_stat_activity where datname = '${database}'`);
  await becomes({ cause: 'The database is read-only.' });
  for (const { owner } of [slow, quick]) await pause(owner, 'WORKSPACE');
  const lock = await holdLock(handrail, advisoryLock(`pauses:${slow.id}`));
  await admin(`alter database ${database} reset default_transaction_read_only`);
  const waiting = `select from pg_locks where locktype = 'advisory' and not granted`;
  await expect.poll(() => handrail.sql(waiting), PATIENTLY).toHaveLength(1);

  await expect.poll(() => resume(quick.owner, 'WORKSPACE'), PATIENTLY).toMatchObject({ paused: false });
  const [{ now }] = await handrail.sql('select now()');
  await lock.release();
  // A heartbeat is written once the late pauses are stored.
  const beaten = () => handrail.sql('select from running_process where seen_at > $1', [now]);
  await expect.poll(beaten, PATIENTLY).toHaveLength(1);
  expect(await pausesOf(quick.owner)).toEqual([]);
  expect(await pausesOf(slow.owner)).toMatchObject([{ scope: 'WORKSPACE', unstored: false }]);
});

test('a pause that is stored while the settings are being read is not missed', async () => {
  const { id } = await handrail.workspace();
  const { settings } = handrail.replicas[0].services;
  const unstored = { workspaceId: id, scope: 'WORKSPACE', scopeId: null };
  settings.unstoredPauses.add(unstored);
  const reading = settings.cached(id);
  settings.unstoredPauses.delete(unstored);
  expect(await reading).toMatchObject({ workspacePaused: true });
});

test('a full disk is safe mode until there is room, although small writes succeed', async () => {
  const { owner, agent } = await workspaceWithTools(handrail);
  await handrail.sql(`
    create function no_row() returns trigger language plpgsql as $$ begin raise disk_full; end $$;
    create function no_table() returns event_trigger language plpgsql as $$ begin raise disk_full; end $$;
    create trigger no_row before insert on action_receipt for each row execute function no_row();
    create event trigger no_table on ddl_command_start when tag in ('CREATE TABLE AS') execute function no_table()`);
  expect(await agent.ask('note')).toMatchObject(SAFE_MODE);
  await expect(handrail.startReplica()).rejects.toThrow("PostgreSQL's disk is full");
  await expect(
    handrail.replicas[0].services.platform.safeMode.recover().then(readiness, readiness),
  ).resolves.toMatchObject({
    status: 'degraded',
    cause: 'The database has a full disk.',
  });
  await handrail.sql('drop function no_row, no_table cascade');
  await becomes({ safeMode: false });
  expect(await agent.ask('note')).toMatchObject({ outcome: 'ALLOW' });
  await gapOf(owner, 'DISK_FULL');
});

test('a process that went silent leaves a gap, and one that stopped cleanly leaves nothing', async () => {
  const { owner } = await handrail.workspace();
  const other = await handrail.startReplica();
  expect(await handrail.sql('select from running_process')).toHaveLength(2);
  await other.close();
  expect(await handrail.sql('select from running_process')).toHaveLength(1);

  const storedUntil = new Date(Date.now() - 100_000);
  await handrail.sql(`insert into running_process values (gen_random_uuid(), now() - interval '90 s', $1)`, [
    storedUntil,
  ]);
  expect(await gapOf(owner, 'UNCLEAN_STOP')).toMatchObject({ from: storedUntil.getTime() });
});

async function withOpenActions() {
  const workspace = await workspaceWithTools(handrail);
  const { owner, agent } = workspace;
  const approved = await owner.approve((await agent.ask('deploy', { n: 1 })).heldAction);
  const begun = await owner.approve((await agent.ask('deploy', { n: 2 })).heldAction);
  await agent.claim(begun.id);
  return { ...workspace, approved, begun };
}

test('after a standby is promoted, open approvals need a person again', async () => {
  const { owner, agent, approved, begun } = await withOpenActions();
  const [{ data_directory: data }] = await handrail.sql('show data_directory');
  await admin(`copy (select) to '${data}/standby.signal'`);
  await postgres.stop();
  await postgres.start();
  await becomes({ cause: 'The database is read-only.' });
  expect(await agent.hold(approved.id)).toMatchObject({ state: 'APPROVED' });

  await admin('select pg_promote()');
  await gapOf(owner, 'TIMELINE_CHANGED');
  expect(await agent.claim(approved.id)).toMatchObject({ claimToken: null });
  const waiting = await agent.hold(approved.id);
  expect(waiting).toMatchObject({ state: 'WAITING' });
  await expect(owner.approve(waiting)).rejects.toMatchObject({ code: 'STALE' });
  expect(await agent.hold(begun.id)).toMatchObject({ state: 'UNKNOWN' });
});

test('a start reviews the timeline, nothing is claimed before a review, and another cluster is no recovery', async () => {
  const setTimeline = (change) => handrail.sql('update installation set timeline = timeline || $1', [change]);
  const { agent, approved } = await withOpenActions();
  const { port, close } = handrail.replicas[0];
  await close();
  intervals.heartbeatMs = 3_600_000;
  await setTimeline({ cluster: '1', number: '00000001' });
  const replica = await handrail.startReplica();
  expect(await agent.at(replica).hold(approved.id)).toMatchObject({ state: 'APPROVED' });

  await setTimeline({ number: '00000001' });
  await expect(agent.at(replica).claim(approved.id)).rejects.toMatchObject({ code: 'SAFE_MODE' });
  await handrail.startReplica(port);
  expect(await agent.at(replica).hold(approved.id)).toMatchObject({ state: 'WAITING' });
});
