import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { chown, readdir, readFile, rename, stat, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import {
  caller,
  launch,
  repository,
  requestSignIn,
  signIn,
  temporaryFolder,
} from '@handrail/testing/launcher';
import { freePort, startPostgres, startRedis } from '@handrail/testing/programs';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { build } from '../../../scripts/setup/build.mjs';
import { isListening } from '../ports.ts';

const START = [process.execPath, join(repository, 'dist/handrail.js'), 'start'];
const RUNNING = /running at (\S+)/;
const NOBODY = { uid: 65_534, gid: 65_534 };
const owner = { email: 'owner@example.com', password: 'correct horse battery' };
const withOwner = { HANDRAIL_OWNER_EMAIL: owner.email, HANDRAIL_OWNER_PASSWORD: owner.password };
const APPROVE =
  'mutation ($id: ID!, $digest: String!) { approveHeldAction(id: $id, digest: $digest) { id } }';

beforeAll(build);

/** The data lies under a 0700 folder, on a path with spaces that is too long for a socket. */
async function place() {
  const parent = await temporaryFolder();
  const data = join(parent, "the owner's folder ".repeat(6).trim(), 'handrail data');
  const port = await freePort();
  return {
    parent,
    data,
    port,
    url: `http://127.0.0.1:${port}`,
    env: { PORT: port, HANDRAIL_DATA_DIR: data },
  };
}

async function started(env, command = START, options = {}) {
  const handrail = launch(command, env, options);
  await handrail.printed(RUNNING);
  return handrail;
}

async function postmaster(data) {
  const lines = (await readFile(join(data, 'postgres/data/postmaster.pid'), 'utf8')).split('\n');
  return { pid: Number(lines[0]), port: Number(lines[3]) };
}

const listening = (port) => isListening({ host: '127.0.0.1', port });
const oneLine = (text) => ({ code: 1, output: expect.stringMatching(new RegExp(`^.*${text}.*\n$`)) });

test('npm start serves the UI and a set-up link, keeps its data to itself, and stops on Ctrl-C', async () => {
  const { data, port, url, env } = await place();
  const handrail = await started(env, ['npm', 'start']);
  const [, link] = await handrail.printed(/one-time link: (\S+)/);
  expect(new URL(link).origin).toBe(url);
  expect(await (await fetch(link, { headers: { accept: 'text/html' } })).text()).toContain('<script');
  expect((await stat(join(data, 'encryption.key'))).mode & 0o777).toBe(0o600);

  const second = launch(START, { ...env, PORT: await freePort() });
  expect(await second.ended).toEqual(oneLine('already running on'));
  expect((await fetch(`${url}/readyz`)).status).toBe(200);

  const postgres = await postmaster(data);
  const { output } = await handrail.signal('SIGINT');
  expect(output).toContain('Warning: the encryption key is kept beside the data');
  expect(output).toMatch(/Stopping…\n$/);
  expect([await listening(port), await listening(postgres.port)]).toEqual([false, false]);
});

test('data survives kill -9 and a lost key file, and a dead PostgreSQL stops Handrail', async () => {
  const { data, url, env } = await place();
  const first = await started({ ...env, ...withOwner });
  await (
    await signIn(url, owner)
  )('mutation { pauseWorkspace(reason: "Kept") { paused } }');
  const { port } = await postmaster(data);
  await first.signal('SIGKILL');
  await expect.poll(() => listening(port)).toBe(false);

  const key = join(data, 'encryption.key');
  await rename(key, `${key}.away`);
  expect(await launch(START, env).ended).toEqual(oneLine('encryption.key is missing'));
  await writeFile(key, `\uFEFF${(await readFile(`${key}.away`, 'utf8')).trim()}\r\n`);

  const second = await started(env);
  expect(await (await signIn(url, owner))('{ pause { reason } }')).toEqual({ pause: { reason: 'Kept' } });
  process.kill((await postmaster(data)).pid, 'SIGQUIT');
  const { code, output } = await second.ended;
  expect(code).toBe(1);
  expect(output).toContain('PostgreSQL stopped');
  expect(output).toContain('Warning: the encryption key');
  expect(output).not.toContain('one-time link');
});

test('SIGTERM closes the port, lets a delivery finish and records it', async () => {
  const { port, url, env } = await place();
  const receiver = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void receiver.close());
  const handrail = await started({ ...env, ...withOwner });
  const asOwner = await signIn(url, owner);
  const input = {
    name: 'site',
    url: `http://127.0.0.1:${receiver.address().port}`,
    signingSecret: `whsec_${randomBytes(24).toString('base64')}`,
  };
  const { site } = await asOwner(
    'mutation ($input: WebhookConnectionInput!) { site: createWebhookConnection(input: $input) { id } }',
    { input },
  );
  const { issueGateKey } = await asOwner(
    `mutation ($id: ID) {
      classifyTool(pattern: "deploy", category: PUBLISH_EXTERNAL, connectionId: $id) { pattern }
      issueGateKey(label: "Agent", scope: AGENT, agentId: "agent") { key }
    }`,
    site,
  );
  const asAgent = caller(url, { authorization: `Bearer ${issueGateKey.key}` });
  const { invokeTool } = await asAgent(
    'mutation { invokeTool(input: { tool: "deploy", payload: {} }) { heldAction { id digest } } }',
  );
  const [[, response]] = await Promise.all([
    once(receiver, 'request'),
    asOwner(APPROVE, invokeTool.heldAction),
  ]);

  const ended = handrail.signal('SIGTERM');
  await expect.poll(() => listening(port)).toBe(false);
  response.end('{}');
  expect(await ended).toMatchObject({ code: 0 });

  await started(env);
  expect(await asOwner('query ($id: ID!) { heldAction(id: $id) { state } }', invokeTool.heldAction)).toEqual({
    heldAction: { state: 'EXECUTED' },
  });
});

test('DATABASE_URL and REDIS_URL switch to outside servers, and then a key must be given', async () => {
  const { data, url, env } = await place();
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  onTestFinished(async () => {
    await Promise.all([postgres.remove(), redis.remove()]);
  });
  const outside = { ...env, DATABASE_URL: postgres.url, REDIS_URL: redis.url };
  expect(await launch(START, outside).ended).toEqual(oneLine('HANDRAIL_ENCRYPTION_KEY is not set'));

  const handrail = await started({ ...outside, HANDRAIL_ENCRYPTION_KEY: randomBytes(32).toString('base64') });
  expect((await fetch(`${url}/readyz`)).status).toBe(200);
  expect(await handrail.signal('SIGTERM')).toEqual({
    code: 0,
    output: expect.not.stringContaining('Warning'),
  });
  expect(existsSync(data)).toBe(false);
});

// Without root, every other test here already runs as an ordinary user.
const nobodyCanRun = spawnSync(START[0], [START[1], '--version'], NOBODY).status === 0;

test.runIf(nobodyCanRun)(
  'an ordinary user can start it, and is told when the data is not theirs',
  async () => {
    const { parent, url, env } = await place();
    const own = { ...env, HOME: parent };
    expect(await launch(START, own, NOBODY).ended).toEqual(oneLine('Start as the user who owns it'));
    await chown(parent, NOBODY.uid, NOBODY.gid);
    const handrail = await started(own, START, NOBODY);
    expect((await fetch(`${url}/readyz`)).status).toBe(200);
    expect(await handrail.signal('SIGINT')).toMatchObject({ code: 0 });
  },
);

describe('a start that cannot work says why in one line, and makes no database', () => {
  test('a taken port', async () => {
    const { data, port, env } = await place();
    const squatter = createServer().listen(port, '127.0.0.1');
    onTestFinished(() => void squatter.close());
    expect(await launch(START, env).ended).toEqual(oneLine(`Port ${port} is already in use`));
    expect(await readdir(data)).not.toContain('postgres');
  });

  test('a mistyped key', async () => {
    const { data, env } = await place();
    const handrail = launch(START, { ...env, HANDRAIL_ENCRYPTION_KEY: 'secret' });
    expect(await handrail.ended).toEqual(oneLine('HANDRAIL_ENCRYPTION_KEY must be 32 bytes'));
    expect(await readdir(data)).not.toContain('postgres');
  });
});

test('the demo allows, refuses and holds, delivers on approval, and touches no real installation', async () => {
  const { parent, url, env } = await place();
  const real = { ...withOwner, DATABASE_URL: `postgres://127.0.0.1:${await freePort()}/real` };
  const demo = await started({ ...env, ...real, TMPDIR: parent }, [...START, '--demo']);
  const [, email, password] = await demo.printed(/Email +(\S+)\s+Password +(\S+)/);
  await demo.printed(/ALLOW +look_up_order.*\n +REFUSE +issue_refund.*\n +HOLD +mail__send_email/);
  await demo.printed(
    /ALLOW +git status\n +ALLOW +grep.*\n +ALLOW +npm test\n +ALLOW +git commit.*\n +HOLD +git push/,
  );
  expect((await requestSignIn(url, owner)).status).toBe(401);

  const asOwner = await signIn(url, { email, password });
  const { heldActions } = await asOwner('{ heldActions(states: [WAITING]) { items { id digest payload } } }');
  const [{ id, digest, payload }, push] = heldActions.items;
  await asOwner(`mutation { approveHeldAction(id: "${push.id}", digest: "${push.digest}") { id } }`);
  await demo.printed(/`git push.*` is APPROVED/);
  await asOwner(
    `mutation ($id: ID!, $digest: String!, $edit: JSON) {
      approveHeldAction(id: $id, digest: $digest, editedPayload: $edit) { id }
    }`,
    { id, digest, edit: { ...payload, body: 'Edited \u001B[2J' } },
  );
  await demo.printed(/its email is EXECUTED/);

  const { code, output } = await demo.signal('SIGINT');
  expect(code).toBe(0);
  expect(output).toContain(
    `│ To: ${payload.to}\n  │ Subject: ${payload.subject}\n  │ \n  │ Edited ⟨U+001B⟩[2J`,
  );
  expect(await readdir(parent)).toEqual([]);
});

test("the demo has a cookie of its own, and its agent hears a rejection's reason", async () => {
  const { parent, port, url, env } = await place();
  const demo = await started({ ...env, TMPDIR: parent }, [...START, '--demo']);
  const [, email, password] = await demo.printed(/Email +(\S+)\s+Password +(\S+)/);
  const cookies = (await requestSignIn(url, { email, password })).headers.getSetCookie();
  expect(cookies.map((cookie) => cookie.split('=')[0])).toEqual([`handrail.demo-${port}.session_token`]);

  await demo.printed(/Approve, edit or reject it/);
  const asOwner = await signIn(url, { email, password });
  const { heldActions } = await asOwner('{ heldActions(states: [WAITING]) { items { id } } }');
  await asOwner(
    'mutation ($id: ID!, $reason: String) { rejectHeldAction(id: $id, reason: $reason) { id } }',
    {
      ...heldActions.items[0],
      reason: 'Wrong customer',
    },
  );
  await demo.printed(/its email is REJECTED.\nThe reason: Wrong customer/);
  expect(await demo.signal('SIGINT')).toMatchObject({ code: 0 });
});
