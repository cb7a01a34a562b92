import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { startWebhookReceiver, useHandrail } from '@handrail/testing';
import { launch, repository, temporaryFolder } from '@handrail/testing/launcher';
import { freePort } from '@handrail/testing/programs';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { build } from '../../../scripts/setup/build.mjs';

beforeAll(build);
const handrail = useHandrail();

const BIN = join(repository, 'dist/handrail.js');
const TRICKS = '\u202e\u200b\u{e0041}\u{e0100}\u009b\u001b[2J\nforged';
const HIDDEN = /(?![\n ])[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/u;

const asModule = (source) => `data:text/javascript,${encodeURIComponent(source)}`;

function cli(machine, env = {}) {
  const settings = { HANDRAIL_URL: machine.url, HANDRAIL_KEY: machine.key, ...env };
  const run = (args, input = '') =>
    new Promise<any>((resolve) => {
      const child = execFile(process.execPath, [BIN, ...args], { env: settings }, (_, stdout, stderr) =>
        resolve({ code: child.exitCode, stdout, stderr, json: () => JSON.parse(stdout) }),
      );
      child.stdin.end(input);
    });
  return Object.assign(run, { start: (args) => launch([process.execPath, BIN, ...args], settings) });
}

async function setUp() {
  const workspace = await handrail.workspace();
  await workspace.owner.classify('deploy*', 'PUBLISH_EXTERNAL');
  await workspace.owner.classify('search', 'READ_EXTERNAL');
  const agent = await workspace.agent();
  return { workspace, owner: workspace.owner, agent, run: cli(agent) };
}

test('ask exits 0 only when the action may go ahead as asked', async () => {
  const { owner, run } = await setUp();
  const search = ['ask', 'search', '--data', '{}', '--idempotency-key', 'once'];
  expect((await run(search)).code).toBe(0);
  expect(await run(search)).toMatchObject({ code: 5, stdout: expect.stringContaining('Replay') });
  expect((await run(['ask', 'unheard_of', '--data', '{}'])).code).toBe(4);
  expect((await run(['ask', 'deploy', '--data', '{}', '-V'])).code).toBe(2);

  const deploy = () => run(['ask', 'deploy', '-', '--json'], '\ufeff{"to": "café"}\r\n');
  const held = await deploy();
  expect([held.code, held.json().heldAction.payload]).toEqual([3, { to: 'café' }]);
  const { id } = held.json().heldAction;
  await owner.approve(await owner.hold(id), { editedPayload: { to: 'staging' } });
  const edited = await deploy();
  expect([edited.code, edited.json().heldAction.payload]).toEqual([6, { to: 'staging' }]);
  expect((await run(['complete', id, `--claim=${edited.json().claimToken}`])).code).toBe(0);
  expect((await owner.hold(id)).state).toBe('EXECUTED');
  expect((await deploy()).code).toBe(3);
});

test('explain shows the part that decides, and ask sends the same context', async () => {
  const { owner, run } = await setUp();
  await owner.classify('sh', 'WRITE_INTERNAL', { roles: { shell: 'command' } });
  const call = (command) => ['sh', '--command', command, '--cwd', '/srv/app'];
  const explained = await run(['explain', ...call(`ls; git push '${TRICKS}'`)]);
  expect(explained).toMatchObject({
    code: 3,
    stdout: expect.stringMatching(/^! +publish\.external .*git push/m),
  });
  expect(explained.stdout).not.toMatch(HIDDEN);
  expect((await run(['explain', ...call('touch /srv/app/a')])).code).toBe(0);
  expect((await run(['ask', ...call('touch /srv/app/a')])).code).toBe(0);
  expect((await run(['ask', ...call('touch /srv/other/a')])).code).toBe(3);
});

test('ask --perform --wait ends with the result once a person approves, and tells a failure apart', async () => {
  const { workspace, owner, run } = await setUp();
  const receiver = await startWebhookReceiver(({ body }) =>
    body.data.tool === 'publish' ? { body: { live: true } } : { status: 422 },
  );
  onTestFinished(receiver.close);
  await workspace.connectWebhook(receiver, { publish: 'PUBLISH_EXTERNAL', note: 'WRITE_INTERNAL' });
  const asking = run.start(['ask', 'publish', '--data', '{}', '--perform', '--wait', '50']);
  const [, id] = await asking.printed(/held=([\w-]+)&/);
  await owner.approve(await owner.hold(id));
  expect(await asking.ended).toEqual({ code: 0, output: expect.stringContaining('"live": true') });
  expect(receiver.requests).toHaveLength(1);
  const failed = await run(['ask', 'note', '--data', '{}', '--perform']);
  expect(failed).toMatchObject({
    code: 7,
    stdout: expect.stringMatching(/^Outcome +This action was tried and failed/),
  });
  // It has no connection, so nothing can have performed it.
  expect((await run(['ask', 'search', '--data', '{}', '--perform'])).code).toBe(2);
});

test.each(['drop', { status: 504 }])('ask --perform exits 7 if it is sent and gets %j', async (answer) => {
  const proxy = await startWebhookReceiver(() => answer);
  onTestFinished(proxy.close);
  const run = cli({ url: proxy.url, key: 'hr_key' });
  const ask = ['ask', 'publish', '--data', '{}', '--json'];
  const lost = await run([...ask, '--perform']);
  expect([lost.code, lost.json().error.code]).toEqual([7, 'OUTCOME_UNKNOWN']);
  expect(lost.stderr).toMatch(/may or may not have happened.*Do not retry/);
  expect((await run(ask)).code).toBe(1);
  const unsent = await cli({ url: `http://127.0.0.1:${await freePort()}`, key: 'hr_key' })([
    ...ask,
    '--perform',
  ]);
  expect([unsent.code, unsent.json().error.code]).toEqual([1, 'UNREACHABLE']);
});

test('ask --perform outlasts the 200 s that Handrail may take', async () => {
  const { workspace, agent } = await setUp();
  const receiver = await startWebhookReceiver();
  onTestFinished(receiver.close);
  await workspace.connectWebhook(receiver, { note: 'WRITE_INTERNAL' });
  const after200s =
    'AbortSignal.timeout = (ms) => ms > 200000 ? new AbortController().signal : AbortSignal.abort()';
  const run = cli(agent, { NODE_OPTIONS: `--import="${asModule(after200s)}"` });
  expect((await run(['ask', 'note', '--data', '{}', '--perform'])).code).toBe(0);
});

test('an agent key cannot approve: the command only opens the dialog, with no shell and no key', async () => {
  const { workspace, owner, agent } = await setUp();
  const { heldAction } = await agent.ask('deploy');
  const folder = await temporaryFolder();
  const [browser, opened] = [join(folder, 'a browser'), join(folder, 'opened')];
  await writeFile(browser, `#!/bin/sh\nprintf '%s' "$# $1 $HANDRAIL_KEY" > '${opened}'\n`, { mode: 0o755 });
  const run = cli(agent, { BROWSER: browser });

  const link = `${handrail.url}/inbox?held=${heldAction.id}&dialog=approve&workspace=${workspace.id}`;
  expect(await run(['approve', heldAction.id])).toMatchObject({ code: 8, stdout: `${link}\n` });
  await expect.poll(() => readFile(opened, 'utf8')).toBe(`1 ${link} `);
  expect((await owner.hold(heldAction.id)).state).toBe('WAITING');

  const paramsOf = async (result) => Object.fromEntries(new URL((await result).stdout).searchParams);
  const reason = '$(id) & scope=platform #';
  const withoutKey = cli({ url: handrail.url }, { BROWSER: join(folder, 'missing') });
  expect(await paramsOf(withoutKey(['pause', '--agent', 'a&b', '--reason', reason]))).toEqual({
    control: 'pause',
    scope: 'agent',
    scopeId: 'a&b',
    reason,
  });
  expect(await paramsOf(run(['set-rung', ' Machine.Run', 'AUTO', '--no-open']))).toEqual({
    category: 'machine.run',
    rung: 'auto',
    workspace: workspace.id,
  });
  expect((await run(['resume', '--agent', ''])).code).toBe(2);
});

test("an agent's text reaches the terminal escaped, and --json still parses to the same text", async () => {
  const { workspace, owner } = await setUp();
  const agent = await workspace.agent(`agent${TRICKS}`);
  const payload = { [TRICKS]: `${TRICKS}${'\u00a0'.repeat(500)}` };
  const { heldAction } = await agent.ask('deploy', payload);
  await owner.pause(TRICKS);
  const run = cli(agent);
  for (const args of [['held'], ['held', 'show', heldAction.id], ['refusals'], ['status']]) {
    const [text, json] = await Promise.all([run(args), run([...args, '--json'])]);
    expect([text.code, json.code], text.stderr).toEqual([0, 0]);
    expect(text.stdout).toContain('agent⟨U+202E⟩⟨U+200B⟩⟨U+E0041⟩⟨U+E0100⟩⟨U+009B⟩⟨U+001B⟩[2J⟨U+000A⟩forged');
    expect(text.stdout + json.stdout).not.toMatch(HIDDEN);
    expect(text.stdout).not.toMatch(/^forged/m);
    if (args[1] === 'show') expect(json.json().payload).toEqual(payload);
  }
});

test('the reads filter, page and say what they left out', async () => {
  const { workspace, owner, agent } = await setUp();
  await owner.setRung('MACHINE_RUN', 'OFF', { agentId: 'agent' });
  await Promise.all([1, 2, 3].map((number) => agent.ask('deploy', { number })));
  await Promise.all(Array.from({ length: 51 }, () => agent.ask('unheard_of')));
  const run = cli(await workspace.issueKey('SERVICE'));

  expect((await run(['ladder', '--agent', 'agent'])).stdout).toMatch(/^machine\.run +OFF +AUTO +AGENT$/m);
  expect((await run(['status'])).stdout).toMatch(/^Waiting +3$/m);
  expect((await run(['held', '--limit', '2', '--json'])).json()).toMatchObject({
    items: [{}, {}],
    more: true,
  });
  const { items } = (await run(['refusals', '--rail', 'Taxonomy', '--since', '1h', '--json'])).json();
  expect(items).toMatchObject([{ tool: 'unheard_of', group: { count: 51 } }]);
  const rows = await run(['refusals', '--group', items[0].group.key, '--limit', '60', '--json']);
  expect(rows.json().items).toHaveLength(51);
});

test('refusals --follow prints each row once across a restart, and ends when its key is revoked', async () => {
  const { owner, agent } = await setUp();
  const replica = await handrail.startReplica();
  await agent.ask('before');
  await owner.refusals();
  const following = cli(agent.at(replica)).start(['refusals', '--follow', '--json', '--rail', 'taxonomy']);
  await following.printed(/Following/);
  await agent.ask('deploy');
  await agent.ask('live');
  await following.printed(/"tool":"live"/);

  await replica.close();
  await following.printed(/connection was lost/);
  await agent.ask('missed');
  await owner.refusals();
  await handrail.startReplica(replica.port);
  await following.printed(/Connected again/);
  await owner.gql('mutation ($id: ID!) { revokeGateKey(id: $id) }', { id: agent.keyId });
  const { code, output } = await following.ended;
  expect([...output.matchAll(/"tool":"(\w+)"/g)].map(([, tool]) => tool)).toEqual([
    'before',
    'live',
    'missed',
  ]);
  expect([code, output]).toEqual([1, expect.stringContaining('revoked')]);
});

test('a wrong address or key is an error that names the setting and never shows the key', async () => {
  const ask = ['ask', 'search', '--data', '{}', '--json'];
  const down = await cli({ url: `http://127.0.0.1:${await freePort()}`, key: 'hr_key' })(ask);
  expect([down.code, down.json().error.code]).toEqual([1, 'UNREACHABLE']);
  const mangled = await cli({ url: handrail.url, key: 'hr_first\nsecond' })(ask);
  expect([mangled.code, mangled.stderr]).toEqual([1, expect.stringContaining('HANDRAIL_KEY')]);
  expect(mangled.stdout + mangled.stderr).not.toContain('hr_first');
});

test("a proxy's path prefix in HANDRAIL_URL is kept", async () => {
  const { agent } = await setUp();
  const proxy = createServer((incoming, outgoing) => {
    if (!incoming.url.startsWith('/tools/handrail/')) return outgoing.writeHead(404).end();
    const url = handrail.url + incoming.url.replace('/tools/handrail', '');
    const headers = { ...incoming.headers, host: new URL(url).host };
    incoming.pipe(request(url, { method: incoming.method, headers }, (answer) => answer.pipe(outgoing)));
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void proxy.close());
  await once(proxy, 'listening');
  const url = `http://127.0.0.1:${proxy.address().port}/tools/handrail/`;
  const { code, json } = await cli({ url, key: agent.key })(['ask', 'search', '--data', '{}', '--json']);
  expect([code, json().outcome]).toEqual([0, 'ALLOW']);
});

test('a client command runs with the server and graphql out of reach', async () => {
  const { agent } = await setUp();
  const hook = `export function resolve(name, context, next) {
    if (/^(?:node:|file:|\\.|commander$|lossless-json$)/.test(name) || context.parentURL.includes('node_modules')) return next(name, context);
    throw new Error('It loaded ' + name);
  }`;
  const register = `import { register } from 'node:module'; register(${JSON.stringify(asModule(hook))})`;
  const run = cli(agent, { NODE_OPTIONS: `--import="${asModule(register)}"` });
  expect(await run(['ask', 'search', '--data', '{}'])).toMatchObject({ code: 0, stderr: '' });
  expect((await run(['migrate'])).stderr).toContain('It loaded');
});
