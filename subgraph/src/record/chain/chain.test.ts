import { useHandrail } from '@handrail/testing';
import { exportRecord, REPEAT_UPGRADE, verifyRecord } from '@handrail/testing/proof';
import { describe, expect, test, vi } from 'vitest';
import { prune } from '../../maintenance/prune.ts';
import { recordEvent } from '../activity/record-activity.ts';
import { insertReceipts, deleteReceipts } from '../receipts/action-receipt.store.ts';
import { digestOf, nextHash } from './lines.ts';
import { ChainVerifier } from './verifier.ts';

const handrail = useHandrail({ replicas: 2, workers: 0 });
const services = (index = 0) => handrail.replicas[index].services;

async function setUp() {
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  await owner.classify('note', 'WRITE_INTERNAL');
  const agent = await workspace.agent();
  for (const n of [1, 2, 3]) for (const tool of ['note', `novel${n}`]) await agent.ask(tool, { n });
  await owner.refusals();
  const verify = async () => (await verifyRecord(owner)).workspace;
  expect((await verify()).problems).toEqual([]);
  return { ...workspace, agent, verify, problems: async () => (await verify()).problems };
}

const entriesOf = async (owner, kind?) =>
  (await exportRecord(owner)).filter((line) => line.type === 'entry' && (!kind || line.kind === kind));

const receipt = (workspaceId, createdAt = new Date()) => ({
  id: crypto.randomUUID(),
  workspaceId,
  agentId: 'agent',
  tool: 'note',
  categories: [],
  cost: 0,
  held: false,
  permissions: [],
  createdAt,
});

describe.each([
  ['activity', 'ACTIVITY', `actor = '{"id": "someone", "name": "Someone else"}'`],
  ['action_receipt', 'RECEIPT', 'cost = 7'],
  ['refusal', 'REFUSAL', `summary = 'Nothing happened.'`],
])('a row of %s', (table, kind, change) => {
  test('is named once it is altered, reordered, deleted or inserted', async () => {
    const { owner, problems } = await setUp();
    const [first, second] = await entriesOf(owner, kind);
    const named = (fault, { sequence, content }) => ({ fault, sequence, rowId: content.id });
    const [{ row }] = await handrail.sql(`select to_jsonb(t) as row from ${table} t where id = $1`, [
      second.content.id,
    ]);
    const remove = (id = row.id) => handrail.sql(`delete from ${table} where id = $1`, [id]);
    const insert = (values) =>
      handrail.sql(`insert into ${table} select * from jsonb_populate_record(null::${table}, $1)`, [values]);

    for (const [fault, assignment] of [
      ['ALTERED', change],
      ['ALTERED', `sealed_details = 'forged'`],
      ['REORDERED', `created_at = '${first.content.createdAt}'::timestamptz - interval '1 second'`],
    ]) {
      await handrail.sql(`update ${table} set ${assignment} where id = $1`, [row.id]);
      expect(await problems(), assignment).toMatchObject([named(fault, second)]);
      await remove().then(() => insert(row));
    }
    await remove();
    expect(await problems()).toMatchObject([named('REMOVED', second)]);
    await insert(row);

    const id = crypto.randomUUID();
    await insert({ ...row, id });
    // Nor does it help to queue the row for sealing, with a voucher or as older than the chain.
    await handrail.sql(
      `insert into unsealed_entry (chain_id, kind, content, voucher)
       select workspace_id, '${kind}', ${table}_content(t), unnest('{guess,UPGRADE}'::text[]) from ${table} t where id = $1`,
      [id],
    );
    expect(await problems()).toMatchObject([{ fault: 'INSERTED', sequence: null, rowId: id }]);
    await remove(id);
    expect(await problems()).toEqual([]);
  });
});

describe('someone who also changes the chain', () => {
  const link = (id, change) => handrail.sql(`${change} and chain_id = $1`, [id]);

  test.each([
    ['ALTERED', `update chain_link set content = content || '{"tool": "other"}' where sequence = 4`],
    ['REMOVED', 'delete from chain_link where sequence = 4'],
    [
      'REORDERED',
      `with moved as (delete from chain_link where sequence in (4, 5) and chain_id = $1 returning *)
       insert into chain_link select chain_id, 9 - sequence, kind, origin, chained_at, content, previous, hash
       from moved where (select count(*) from moved) = 2`,
    ],
  ])('is found out: %s', async (fault, change) => {
    const { id, problems } = await setUp();
    await link(id, change);
    expect((await problems())[0]).toMatchObject({ fault, sequence: 4 });
  });

  test('cannot erase it, and have the rows sealed again as if by an upgrade', async () => {
    const { id, owner, problems } = await setUp();
    await handrail.sql(REPEAT_UPGRADE, [id]);
    expect((await problems())[0]).toMatchObject({ fault: 'INSERTED' });
    expect(await entriesOf(owner)).toEqual([]);
  });

  test('cannot make the hashes anew, or add to the end', async () => {
    const { id, owner, problems } = await setUp();
    const last = (await entriesOf(owner)).at(-1);
    const hash = nextHash(last.hash, digestOf(last));
    await link(
      id,
      `insert into chain_link select chain_id, sequence + 1, kind, origin, chained_at, content, hash, '${hash}'
       from chain_link where sequence = ${last.sequence}`,
    );
    expect(await problems()).toMatchObject([{ fault: 'INSERTED', sequence: last.sequence + 1 }]);
    await link(id, `delete from chain_link where sequence > ${last.sequence}`);
    const rehashed = nextHash(last.previous, digestOf({ ...last, origin: 'COMMAND' }));
    await link(
      id,
      `update chain_link set origin = 'COMMAND', hash = '${rehashed}' where sequence = ${last.sequence}`,
    );
    expect(await problems()).toMatchObject([{ fault: 'ALTERED' }]);
  });

  test.each([
    ['leaves the signed end', 'head'],
    ['erases the signed end', 'null'],
    ['moves the signed end', `jsonb_set(head, '{checkpoint,sequence}', '3')`],
  ])('cannot cut off the tail, and later entries do not hide it: %s', async (_, head) => {
    const { id, owner, agent, problems } = await setUp();
    const ids = (await entriesOf(owner)).slice(3).map(({ content }) => content.id);
    for (const table of ['activity', 'action_receipt', 'refusal'])
      await handrail.sql(`delete from ${table} where id = any($1)`, [ids]);
    await link(id, 'delete from chain_link where sequence > 3');
    await handrail.sql(`update record_chain set head = ${head} where id = $1`, [id]);
    expect(await problems()).toMatchObject([{ fault: 'REMOVED', sequence: 4 }]);
    await agent.ask('note', { n: 4 });
    expect(await problems()).toMatchObject([{ fault: 'REMOVED', sequence: 4 }]);
  });
});

test('a settled cost and a withdrawn receipt are new entries', async () => {
  const { id, owner, agent, problems } = await setUp();
  const before = await entriesOf(owner);
  const [{ content }] = await entriesOf(owner, 'RECEIPT');
  for (const cost of [5, 9])
    await agent.gql(`mutation { settleActionCost(actionId: "${content.id}", cost: ${cost}) }`);
  const { database } = services().platform;
  const retried = receipt(id);
  await insertReceipts(database, [retried]);
  await deleteReceipts(database, [retried.id]);
  await insertReceipts(database, [{ ...retried, cost: 2 }]);
  expect(await problems()).toEqual([]);
  expect(await entriesOf(owner)).toMatchObject([
    ...before,
    { kind: 'COST_SETTLED', content: { id: content.id, previousCost: 0, cost: 5 } },
    { kind: 'COST_SETTLED', content: { previousCost: 5, cost: 9 } },
    ...['RECEIPT', 'RECEIPT_WITHDRAWN', 'RECEIPT'].map((kind) => ({ kind, content: { id: retried.id } })),
  ]);
  await handrail.sql('update action_receipt set cost = 5 where id = $1', [content.id]);
  expect(await problems()).toMatchObject([{ fault: 'ALTERED', rowId: content.id }]);
});

test('replicas seal at once, and a row that commits late is not passed over', async () => {
  const { id, owner, problems } = await setUp();
  const { database } = services().platform;
  await database.transaction(async (tx) => {
    recordEvent(tx, id, { kind: 'SETTINGS_CHANGED', summary: 'Late.' });
    await tx.em.flush();
    await insertReceipts(
      database,
      Array.from({ length: 1100 }, () => receipt(id)),
    );
    await Promise.all([0, 1].map((index) => services(index).proof.sealer.seal()));
  });
  expect(await problems()).toEqual([]);
  const lines = await exportRecord(owner);
  expect(lines.filter(({ kind }) => kind === 'RECEIPT')).toHaveLength(1103);
  expect(lines.at(-2).content.summary).toBe('Late.');
  expect(lines.filter(({ type }) => type === 'checkpoint')).toMatchObject([{ sequence: 1000 }, {}]);
});

test("pruning follows the workspace's retention, and the chain says so", async () => {
  const [{ id, owner, verify, problems }, other] = [await setUp(), await setUp()];
  const { platform } = services();
  const aged = (workspaceId, days) => receipt(workspaceId, new Date(Date.now() - days * 86_400_000));
  await insertReceipts(platform.database, [
    aged(id, 50),
    aged(id, 50),
    aged(id, 35),
    aged(id, 50),
    aged(other.id, 50),
  ]);
  for (const [days, left] of [
    [40, 4],
    [31, 3],
  ]) {
    await handrail.sql('update workspace set retention_days = $2 where id = $1', [id, days]);
    await Promise.all([prune(platform), prune(platform)]);
    expect(await verify()).toMatchObject({
      problems: [],
      notes: [expect.stringContaining(`: ${7 - left}.`)],
    });
    expect((await owner.gql('{ actionReceipts { items { id } } }')).items).toHaveLength(left);
    expect(await entriesOf(owner, 'RECEIPT')).toHaveLength(left);
  }
  expect(await entriesOf(other.owner, 'RECEIPT')).toHaveLength(4);
  const lines = await exportRecord(owner);
  expect(lines.filter(({ type }) => type === 'pruned')).toHaveLength(1);
  const verifier = new ChainVerifier({ keys: [lines.at(-1).key] });
  for (const line of lines) verifier.read(line);
  expect(verifier.finish().problems).toEqual([]);

  // Making a row look old gets it pruned, but not excused.
  await handrail.sql(
    `update refusal set created_at = '2001-01-01' where workspace_id = $1 and tool = 'novel1'`,
    [id],
  );
  await prune(platform);
  expect(await problems()).toMatchObject([{ fault: 'REMOVED' }]);
});

test('a worker seals by itself, and its daily check tells the owner and the metrics', async () => {
  const { id, owner, agent } = await setUp();
  await handrail.sql(`delete from refusal where workspace_id = $1`, [id]);
  const worker = await handrail.startWorker();
  const { actionId } = await agent.ask('note', { n: 4 });
  await vi.waitFor(async () => expect((await entriesOf(owner)).at(-1).content.id).toBe(actionId), 30_000);
  await worker.services.proof.verifyAll();
  await vi.waitFor(async () => {
    const { items } = await owner.gql('{ safetyNotifications { items { kind } } }');
    expect(items).toContainEqual({ kind: 'RECORD_BROKEN' });
  }, 30_000);
  await worker.close();
  expect(await (await fetch(`${handrail.url}/metrics`)).text()).toMatch(/^handrail_broken_records [1-9]/m);

  await handrail.sql(
    `update record_chain set verification = verification || '{"problems": []}' where id = $1`,
    [id],
  );
  const { workspace } = await owner.gql('{ recordProof { workspace { verification { entries } } } }');
  expect(workspace.verification).toBeNull();
});
