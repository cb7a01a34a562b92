import { useHandrail } from '@handrail/testing';
import { expect, test } from 'vitest';

const handrail = useHandrail({ workers: 0 });

async function stage() {
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  await owner.classify('shell', 'MACHINE_RUN', { roles: { shell: 'command' } });
  await owner.classify('deploy', 'MACHINE_RUN');
  const [ada, bo] = [await workspace.agent('ada'), await workspace.agent('bo')];
  const hold = async (agent, tool, payload, extra) => (await agent.ask(tool, payload, extra)).heldAction;
  const list = async (args, caller = owner) =>
    (await caller.gql(`{ heldActions(${args}) { items { id } } }`)).items.map(({ id }) => id);
  return { workspace, owner, ada, bo, hold, list };
}

test('holds are filtered, searched and counted by what their rows show', async () => {
  const { owner, ada, bo, hold, list } = await stage();
  await ada.startRun('nightly');
  const push = await hold(
    ada,
    'shell',
    { command: 'cd /srv/alpha && git push origin main' },
    { runId: 'nightly' },
  );
  const mail = await hold(ada, 'deploy', { to: 'zoe@example.com', subject: 'Café ❤️', body: 'unshown' });
  const other = await hold(bo, 'deploy', { env: 'staging', notes: ['a\u202eb'] });

  const { items } = await owner.gql(
    '{ heldActions { items { headline { text why hasHiddenCharacters } } } }',
  );
  expect(items.map(({ headline }) => Object.values(headline))).toEqual([
    ['env: staging', null, true],
    ['zoe@example.com · Café ❤️', null, false],
    ['… git push origin main', 'pushes to origin', false],
  ]);
  for (const [args, expected] of [
    ['agentId: "ada"', [mail, push]],
    ['category: PUBLISH_EXTERNAL', [push]],
    ['tool: " deploy"', [other, mail]],
    ['runId: "nightly"', [push]],
    ['inRun: false, agentId: "ada"', [mail]],
    ['search: " ZOE  cafe "', [mail]],
    ['search: "pushes alpha"', [push]],
    ['search: "unshown"', []],
    ['search: "%"', []],
    ['search: "deploy", first: 1', [other]],
    [`search: "deploy", after: "${other.id}"`, [mail]],
  ])
    expect(await list(args), args).toEqual(expected.map(({ id }) => id));
  expect(await list('search: "deploy"', bo)).toEqual([other.id]);

  const groups = async (args, caller = owner) =>
    (await caller.gql(`{ heldActionGroups(${args}) { key count } }`)).map(
      ({ key, count }) => `${key} ${count}`,
    );
  expect(await groups('by: AGENT')).toEqual(['ada 2', 'bo 1']);
  expect(await groups('by: RUN')).toEqual(['null 2', 'nightly 1']);
  expect(await groups('by: TOOL, search: "staging"')).toEqual(['deploy 1']);
  expect(await groups('by: TOOL, search: "nothing"')).toEqual([]);
  expect(await groups('by: AGENT', bo)).toEqual(['bo 1']);
});

test('what has closed is paged by when it closed, with ties and an expiry that is not stored yet', async () => {
  const { owner, ada, hold } = await stage();
  const holds = [];
  for (let n = 0; n < 5; n++) holds.push(await hold(ada, 'deploy', { n }));
  const [late, tiedOld, lapsed, tiedNew] = holds.map(({ id }) => id);
  for (const id of [late, tiedOld, tiedNew]) await owner.reject({ id });
  await handrail.sql(
    `update held_action set closed_at = date_trunc('hour', now()) - interval '2 hours' where id = any($1)`,
    [[tiedOld, tiedNew]],
  );
  await handrail.sql(`update held_action set expires_at = now() - interval '1 hour' where id = $1`, [lapsed]);
  const raise = (text) => ada.gql(`mutation { raiseEscalation(request: "${text}") { id } }`);
  const [first, second] = [(await raise('One?')).id, (await raise('Two?')).id];
  for (const id of [second, first]) await owner.gql(`mutation { resolveEscalation(id: "${id}") { id } }`);

  async function oneByOne(field, after = null) {
    const query = `query ($after: String) { ${field}(order: CLOSED, first: 1, after: $after) { items { id } nextCursor } }`;
    const { items, nextCursor } = await owner.gql(query, { after });
    return [items[0].id, ...(nextCursor ? await oneByOne(field, nextCursor) : [])];
  }
  expect(await oneByOne('heldActions')).toEqual([late, lapsed, tiedNew, tiedOld]);
  expect(await oneByOne('escalations')).toEqual([first, second]);
  const mixed = await owner.request(`{ heldActions(order: CLOSED, after: "${late}") { nextCursor } }`);
  expect(mixed.code).toBe('BAD_USER_INPUT');
});

test('a batch of rejections or withdrawals answers for each hold, in plain words', async () => {
  const { owner, ada, hold } = await stage();
  const [approved, waiting, untouched] = await Promise.all([1, 2, 3].map((n) => hold(ada, 'deploy', { n })));
  await owner.approve(approved);
  const query = (field) =>
    `mutation ($ids: [ID!]!) { ${field}(ids: $ids, reason: "Not now") { decided { id state } skipped { id code message } } }`;

  const ids = [approved.id, 'nonsense', waiting.id, waiting.id];
  const rejection = await owner.gql(query('rejectHeldActions'), { ids });
  expect(rejection).toMatchObject({
    decided: [{ id: waiting.id, state: 'REJECTED' }],
    skipped: [
      { id: approved.id, code: 'ALREADY_DECIDED' },
      { id: 'nonsense', code: 'NOT_FOUND' },
    ],
  });
  expect((await ada.ask('deploy', { n: 2 })).message).toContain('Not now');
  expect(await owner.gql(query('withdrawHeldActions'), { ids: [untouched.id, approved.id] })).toMatchObject({
    decided: [{ id: approved.id, state: 'WITHDRAWN' }],
    skipped: [{ id: untouched.id, code: 'BAD_USER_INPUT' }],
  });
  const tooMany = await owner.request(query('rejectHeldActions'), { ids: Array(201).fill(untouched.id) });
  expect([tooMany.code, (await ada.hold(untouched.id)).state]).toEqual(['BAD_USER_INPUT', 'WAITING']);
});
