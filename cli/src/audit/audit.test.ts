import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { useHandrail } from '@handrail/testing';
import { verifyRecord } from '@handrail/testing/proof';
import { launch, repository, temporaryFolder } from '@handrail/testing/launcher';
import { beforeAll, expect, test } from 'vitest';
import { build } from '../../../scripts/setup/build.mjs';
import { filterLines } from './filter.ts';
import { verifyExport } from './verify-export.ts';

beforeAll(build);
const handrail = useHandrail({ workers: 0 });

test('an auditor exports, follows and verifies, live and offline', async () => {
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  await owner.classify('note', 'WRITE_INTERNAL');
  const [ada, bob] = [await workspace.agent('ada'), await workspace.agent('bob')];
  const service = await workspace.issueKey('SERVICE');
  const folder = await temporaryFolder();
  const [cursor, file] = [join(folder, 'cursor.json'), join(folder, 'export.jsonl')];
  const audit = (...args) =>
    launch([process.execPath, join(repository, 'dist/handrail.js'), 'audit', ...args], {
      HANDRAIL_URL: service.url,
      HANDRAIL_KEY: service.key,
    });
  async function work(n) {
    for (const agent of [ada, bob, ada]) await agent.ask('note', { n });
    await verifyRecord(owner);
  }
  const parse = (text) =>
    text
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));

  await work(1);
  const first = parse((await audit('export', '--cursor', cursor).ended).output);
  const earlier = join(folder, 'earlier.json');
  await writeFile(earlier, await readFile(cursor));
  const [{ head }] = await handrail.sql('select head from record_chain where id = $1', [workspace.id]);
  await work(2);
  const second = parse((await audit('export', '--cursor', cursor).ended).output);
  expect(second.map(({ kind, type }) => kind ?? type)).toEqual([
    'RECEIPT',
    'RECEIPT',
    'RECEIPT',
    'checkpoint',
  ]);

  const key = (await owner.gql('{ recordProof { workspace { publicKey } } }')).workspace.publicKey;
  async function check(lines, options = {}) {
    await writeFile(file, `\uFEFF${lines.map((line) => JSON.stringify(line)).join('\r\n')}\r\n\r\n`);
    const [found] = (await verifyExport(file, { key, ...options })).json.export.problems;
    return found && `${found.fault} ${found.sequence}`;
  }
  const all = [...first, ...second];
  const end = first.at(-1).sequence;
  expect(await check(all, { checkpoint: earlier })).toBeUndefined();
  expect(await check(second, { checkpoint: earlier })).toBeUndefined();
  expect(await check(second)).toBe('REMOVED 1');
  expect(await check(all.slice(2), { checkpoint: earlier })).toBe('REMOVED 1');
  expect(await check(all, { key: 'A'.repeat(43) })).toBe('UNSIGNED 1');
  expect(await check(all.with(2, { ...all[2], content: { ...all[2].content, note: 'x' } }))).toBe(
    'ALTERED 3',
  );
  expect(await check(all.with(2, { ...all[2], details: '{}' }))).toBe('ALTERED 3');
  expect(await check(all.with(2, 'torn'))).toBe('ALTERED 3');
  expect(await check(all.toSpliced(2, 1))).toBe('REMOVED 3');
  expect(await check(all.toSpliced(2, 0, all[1]))).toBe('INSERTED 2');
  expect(await check(all.toSpliced(2, 2, all[3], all[2]))).toBe('REORDERED 3');
  expect(await check(all.slice(0, -1))).toBe(`UNSIGNED ${end + 1}`);
  expect(await check(first, { checkpoint: cursor })).toBe(`REMOVED ${end + 1}`);

  const ofBob = all.flatMap(filterLines({ agent: 'bob', since: first.at(-4).content.createdAt }));
  expect(ofBob.filter(({ kind }) => kind === 'RECEIPT').map(({ content }) => content.agentId)).toEqual([
    'bob',
    'bob',
  ]);
  expect(await check(ofBob, { partial: true })).toBeUndefined();
  expect(await check(ofBob)).toBe('REMOVED 1');
  expect(
    await check(
      ofBob.filter(({ type }) => type !== 'omitted'),
      { partial: true },
    ),
  ).toMatch('REMOVED');
  expect(all.flatMap(filterLines({ until: '2001-01-01T00:00:00.000Z' }))).toEqual([]);

  const follower = audit('export', '--follow', '--cursor', cursor);
  await work(3);
  await expect
    .poll(async () => JSON.parse(await readFile(cursor, 'utf8')).sequence, { timeout: 60_000 })
    .toBe(end + 6);

  // The database is put back as it once was, which only a checkpoint kept elsewhere can show.
  await handrail.sql(
    `with cut as (delete from chain_link where chain_id = $1 and sequence > $2 returning content),
       gone as (delete from action_receipt where id::text in (select content ->> 'id' from cut))
     update record_chain set head = $3 where id = $1`,
    [workspace.id, end, head],
  );
  expect(await follower.ended).toEqual({ code: 1, output: expect.stringContaining('no longer continues') });
  expect(await audit('verify', '--checkpoint', earlier).ended).toMatchObject({ code: 0 });
  expect(await audit('verify', '--checkpoint', cursor).ended).toEqual({
    code: 9,
    output: expect.stringContaining(`Entry ${end + 6} is in the earlier checkpoint, and was removed.`),
  });
});
