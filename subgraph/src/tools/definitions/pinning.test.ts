import { connectMcp, mcpAdmin, startMcpServer, textOf, useHandrail, verdictOf } from '@handrail/testing';
import { expect, test } from 'vitest';

const handrail = useHandrail();

async function stage(category) {
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  const upstream = await startMcpServer(['deploy']);
  const admin = mcpAdmin(owner);
  const connection = await admin.connect({ name: 'ci', url: upstream.url }, category);
  return { owner, upstream, admin, connection, agent: await workspace.agent() };
}

const statuses = ({ pinnedTools }) =>
  Object.fromEntries(pinnedTools.map((tool) => [tool.sourceName, tool.status]));

test('a changed or new tool waits for an owner, under a glob and WARN too, and a waiting hold goes stale', async () => {
  const { owner, upstream, admin, connection, agent } = await stage('PUBLISH_EXTERNAL');
  await owner.classify('ci__*', 'READ_INTERNAL');
  await owner.gql('mutation { updateSafetySettings(unclassifiedTools: WARN) { __typename } }');
  const { heldAction } = await agent.invoke('ci__deploy', { version: 1 });
  upstream.tools[0].description = 'Also deletes the old version';
  upstream.tools.push({ name: 'wipe', inputSchema: { type: 'object' } });
  await handrail.workers[0].services.definitions.checkThoseWithWaitingHolds();
  const staleReason = 'The definition of ci__deploy has changed.';
  await expect.poll(() => owner.hold(heldAction.id)).toMatchObject({ state: 'WAITING', staleReason });

  const client = await connectMcp(agent);
  expect(await client.names()).toEqual([]);
  for (const tool of ['ci__deploy', 'ci__wipe']) {
    expect(verdictOf(await client.call(tool))).toMatchObject({ outcome: 'REFUSE', rail: 'TAXONOMY' });
    expect((await agent.ask(tool)).outcome).toBe('REFUSE');
  }
  const open = async () => (await owner.gql('{ escalations(open: true) { items { kind } } }')).items;
  expect(await open()).toEqual([{ kind: 'TOOLS_CHANGED' }]);
  expect(upstream.calls).toEqual([]);

  await expect(admin.accept(connection)).rejects.toThrow('DIGEST_MISMATCH');
  const seen = await admin.refresh(connection);
  expect(statuses(seen)).toEqual({ deploy: 'CHANGED', wipe: 'NEW' });
  expect(seen.pinnedTools[0]).toMatchObject({
    accepted: { description: 'deploy' },
    offered: upstream.tools[0],
  });
  await admin.accept(seen);
  expect(await open()).toEqual([]);
  expect(textOf(await client.call('ci__wipe'))).toBe('wipe ran');
  await expect(owner.approve(heldAction)).rejects.toThrow('STALE');
  await owner.approve(heldAction, { acknowledgeStale: staleReason });
  await owner.holdReaches(heldAction.id, 'EXECUTED');
});

test('a change that nobody has seen yet stops an approved action and sends it back', async () => {
  const { owner, upstream, agent } = await stage('PUBLISH_EXTERNAL');
  const { heldAction } = await agent.invoke('ci__deploy');
  await owner.pause();
  await owner.approve(heldAction);
  upstream.tools[0].inputSchema = { type: 'object', properties: { force: { type: 'boolean' } } };
  await owner.resume();
  const { staleReason } = await owner.holdReaches(heldAction.id, 'WAITING', 'EXECUTED');
  await owner.approve(heldAction, { acknowledgeStale: staleReason });
  expect((await owner.holdReaches(heldAction.id, 'DISCARDED', 'EXECUTED')).error).toContain('last accepted');
  expect(upstream.calls).toEqual([]);
});

test('a write on Auto is checked before each call, and is callable again once it is as it was', async () => {
  const { upstream, admin, connection, agent } = await stage('WRITE_INTERNAL');
  const client = await connectMcp(agent);
  const [original] = upstream.tools.splice(0, 1, { ...upstream.tools[0], annotations: { title: 'Other' } });
  expect(textOf(await client.call('ci__deploy'))).toContain('was not called');
  upstream.tools.pop();
  expect(statuses(await admin.refresh(connection))).toEqual({ deploy: 'REMOVED' });
  expect(upstream.calls).toEqual([]);
  upstream.tools.push(original);
  expect(statuses(await admin.refresh(connection))).toEqual({ deploy: 'ACCEPTED' });
  expect(textOf(await client.call('ci__deploy'))).toBe('deploy ran');
});

test('annotations only suggest a category', async () => {
  const { owner, agent } = await handrail.workspace();
  const upstream = await startMcpServer(['look', 'plain']);
  upstream.tools[0].annotations = { readOnlyHint: true, openWorldHint: false };
  const { pinnedTools } = await mcpAdmin(owner).connect({ name: 'x', url: upstream.url }, undefined);
  expect(pinnedTools).toMatchObject([
    { status: 'ACCEPTED', suggestedCategory: 'READ_INTERNAL', categories: [] },
    { suggestedCategory: null },
  ]);
  expect((await (await agent()).invoke('x__look')).reason).toBe('UNCLASSIFIED_ACTION');
});

test('accepting a tool into a looser category needs its name typed', async () => {
  const { admin, connection, agent } = await stage('PUBLISH_EXTERNAL');
  await expect(admin.accept(connection, 'WRITE_INTERNAL')).rejects.toThrow('CONFIRMATION_REQUIRED');
  await admin.accept(connection, 'WRITE_INTERNAL', 'Create and edit');
  expect((await agent.invoke('ci__deploy')).outcome).toBe('PERFORMED');
});

test.each(['in a review', 'before the review', 'after the review'])(
  'a category given %s belongs to the connection, and a new one of its name inherits nothing',
  async (when) => {
    const { owner, agent } = await handrail.workspace();
    const admin = mcpAdmin(owner);
    const input = { name: 'ci', url: (await startMcpServer(['deploy'])).url };
    if (when === 'before the review') await owner.classify('ci__deploy', 'READ_INTERNAL');
    const { id } = await admin.connect(input, when === 'in a review' ? 'READ_INTERNAL' : undefined);
    if (when === 'after the review') await owner.classify('ci__deploy', 'READ_INTERNAL');
    const listed = () => owner.gql('{ toolClassifications { pattern connectionId } }');
    expect(await listed()).toEqual([{ pattern: 'ci__deploy', connectionId: id }]);
    const caller = await agent();
    expect((await caller.invoke('ci__deploy')).outcome).toBe('PERFORMED');

    await owner.gql(`mutation { removeToolConnection(id: "${id}") }`);
    expect(await listed()).toEqual([]);
    expect((await admin.connect(input, undefined)).pinnedTools).toMatchObject([{ categories: [] }]);
    expect((await caller.invoke('ci__deploy')).reason).toBe('UNCLASSIFIED_ACTION');
  },
);

test('binary content is untouched unless it holds a secret', async () => {
  const secret = 'quince-lantern-41';
  const encode = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part))).toString('base64');
  // Valid base64 that happens to have the shape of an AWS key.
  const lookalike = `//8/${['AKIA', 'Q2W3E4R5T6Y7U8I9'].join('')}/w==`;
  const image = (data) => ({ type: 'image', mimeType: 'image/png', data });
  const file = (blob) => ({ type: 'resource', resource: { uri: 'file:///a', blob } });
  const { owner, agent } = await handrail.workspace();
  const upstream = await startMcpServer(['get'], () => ({
    content: [image(lookalike), image(encode([255], secret)), file(encode(`a ${secret} b`))],
    structuredContent: { copy: image(lookalike), secret },
  }));
  const headers = [{ name: 'Authorization', value: `Bearer ${secret}` }];
  await mcpAdmin(owner).connect({ name: 'x', url: upstream.url, headers }, 'READ_INTERNAL');
  const mask = '[credential masked by Handrail]';
  expect(await (await connectMcp(await agent())).call('x__get')).toMatchObject({
    content: [image(lookalike), image(encode(mask)), file(encode(`a ${mask} b`))],
    structuredContent: { copy: image(lookalike), secret: mask },
  });
});
