import { mcpAdmin, startMcpServer, useHandrail } from '@handrail/testing';
import { expect, test } from 'vitest';
import { parseManifest } from './parse-manifest.ts';
import { SHIPPED_MANIFESTS } from './shipped/index.ts';

const handrail = useHandrail({ workers: 0 });

async function stage() {
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  const admin = mcpAdmin(owner);
  const { url } = await startMcpServer(['get_order', 'cancel.order', 'ship']);
  const connection = await admin.add({ name: 'shop', url });
  const accept = (text, extra = {}) => admin.acceptManifest({ connectionId: connection.id, text, ...extra });
  return { owner, admin, url, connection, accept, agent: await workspace.agent() };
}

test('a manifest accepts the tools that it names, and a bad one leaves it in force', async () => {
  const { admin, connection, accept, agent, url } = await stage();
  await accept(
    'tools:\n  ship: { category: publish.external, cost: 3 }\n  "*": read.internal\n  "*.order": write.destructive',
  );
  const expected = [
    {
      sourceName: 'cancel.order',
      status: 'NEW',
      categories: expect.arrayContaining(['READ_INTERNAL', 'WRITE_DESTRUCTIVE']),
    },
    { sourceName: 'get_order', status: 'NEW', categories: ['READ_INTERNAL'] },
    { sourceName: 'ship', status: 'ACCEPTED', categories: ['PUBLISH_EXTERNAL'] },
  ];
  await expect(accept('tools: { get_order: read.internal, ship: publish.anywhere }')).rejects.toThrow(
    /BAD_USER_INPUT.*tools\.ship.*unknown category "publish.anywhere"/,
  );
  expect((await admin.refresh(connection)).pinnedTools).toMatchObject(expected);
  expect((await agent.invoke('shop__ship')).outcome).toBe('HOLD');

  const other = await admin.add({ name: 'other', url });
  expect(other.pinnedTools.flatMap(({ categories }) => categories)).toEqual([]);
});

test('a manifest that raises a rung needs the name typed, for each category that gains a tool', async () => {
  const { accept, agent } = await stage();
  await accept('tools: { ship: publish.external, get_order: publish.external }');
  const looser = 'tools: { ship: write.internal, get_order: read.external }';
  for (const confirmName of [undefined, 'Create and edit', 'Read the web'])
    await expect(accept(looser, { confirmName })).rejects.toThrow(
      /CONFIRMATION_REQUIRED.*Read the web; Create and edit/,
    );
  expect((await agent.invoke('shop__ship', { order: 1 })).outcome).toBe('HOLD');
  await accept(looser, { confirmName: 'create and edit; read the web' });
  expect((await agent.invoke('shop__ship', { order: 2 })).outcome).toBe('PERFORMED');
});

test("Claude Code's manifest classifies plain names for the agent's own process", async () => {
  const { owner, admin, agent, connection } = await stage();
  await expect(admin.acceptManifest({ shipped: 'claude-code', connectionId: connection.id })).rejects.toThrow(
    'takes no connection',
  );
  const { id } = await admin.acceptManifest({ shipped: 'claude-code' });
  expect((await agent.ask('Read')).outcome).toBe('ALLOW');
  expect(await agent.ask('Write')).toMatchObject({ outcome: 'ALLOW', category: 'WRITE_INTERNAL' });
  expect(await agent.ask('Bash')).toMatchObject({ outcome: 'HOLD', heldAction: { destination: null } });
  await owner.classify('Write', 'WRITE_DESTRUCTIVE');
  expect((await agent.ask('Write')).outcome).toBe('HOLD');
  // Write stays classified without the manifest, but its path would go unread.
  const remove =
    'mutation ($id: ID!, $confirmName: String) { removeToolManifest(id: $id, confirmName: $confirmName) }';
  await expect(owner.gql(remove, { id })).rejects.toThrow('CONFIRMATION_REQUIRED');
  await owner.gql(remove, { id, confirmName: 'Delete for good' });
  expect((await agent.ask('Read')).reason).toBe('UNCLASSIFIED_ACTION');
});

test('no shipped manifest names a tool twice', () => {
  for (const { entries } of SHIPPED_MANIFESTS)
    expect(new Set(entries.map(({ pattern }) => pattern)).size).toBe(entries.length);
});

test.each([
  '```yaml\rtools:\r\tship:\u00A0write.internal\r```',
  '// ours\n{"tools": {"ship": {"category": "write.internal", "cost": "0"}}}',
  '\uFEFFtools:\r\n  ship: write.internal\r\n',
  '{\n\t"tools": { "ship": { "category": " WRITE_INTERNAL " } }\n}',
])('reads %j', (text) => {
  expect(parseManifest(text).entries).toEqual([{ pattern: 'ship', category: 'write.internal', cost: 0 }]);
});

test('an entry declares its arguments, with one path or a list of them', () => {
  const text = 'tools:\n  run: { category: machine.run, shell: command, reads: input, writes: [out, log] }';
  expect(parseManifest(text).entries[0].roles).toEqual({
    shell: 'command',
    reads: ['input'],
    writes: ['out', 'log'],
  });
});

test.each([
  ['tools: { a: { category: machine.run, shell: "one, two" } }', /tools.a.shell takes one argument/],
  ['tools: { a: { category: machine.run, reads: [1] } }', /argument's name/],
  ['tools:\n  a: read.internal\n  a: write.internal', /unique at line 3/],
  ['tools:\n  *_all: read.internal', /needs quotes/],
  ['tools: { a: { category: read.internal, costs: 1 } }', /"costs"/],
  ['tools: { a: { category: read.internal, cost: -1 } }', /whole number/],
  ['tools: {}', /no tools/],
])('rejects %j', (text, why) => {
  expect(() => parseManifest(text)).toThrow(why);
});
