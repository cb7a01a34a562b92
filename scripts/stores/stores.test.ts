import { execFileSync } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { clientBinaries } from '../../cli/src/postgres/index.ts';
import { consumeActions } from '../../sdk/src/bullmq.ts';
import { Handrail } from '../../sdk/src/index.ts';
import { repository, temporaryFolder } from '../../testing/src/launcher.ts';
import { freePort, redisPath, startRedis } from '../../testing/src/programs.ts';
import { startSmtpReceiver } from '../../testing/src/receivers.ts';
import { createWorkspace } from '../../testing/src/workspace.ts';
import { UPGRADE } from './find-programs.ts';
import { command, expectDelivery, newDatabase, settingsWith, start } from './handrail.ts';
import { certificate, startNginx, startPgBouncer, startRedisCluster } from './servers.ts';

const succeeds = { code: 0, output: expect.any(String) };
const failsWith = (text) => ({ code: 1, output: expect.stringContaining(text) });
const options = (text) => `?options=${encodeURIComponent(text)}`;

function sdk(url, key) {
  const errors = [];
  const client = new Handrail({ url, key, onError: (error) => errors.push(error.message) });
  onTestFinished(() => client.close());
  return { client, errors };
}

async function expectHostWorkerDelivery({ url, operator }, queueUrl) {
  const workspace = await createWorkspace(operator);
  const { owner } = workspace;
  const { id } = await owner.gql('mutation { createQueueConnection(input: { name: "host" }) { id } }');
  await owner.classify('deploy', 'PUBLISH_EXTERNAL', { connectionId: id });
  const { client, errors } = sdk(url, (await workspace.issueKey('SERVICE')).key);
  const consumer = consumeActions(client, { queueUrl, connectionId: id, perform: () => 'by the host' });
  const { heldAction } = await (await workspace.agent()).invoke('deploy');
  await owner.approve(heldAction);
  expect(await owner.holdReaches(heldAction.id, 'EXECUTED')).toMatchObject({ result: 'by the host' });
  await consumer.close();
  expect(errors).toEqual([]);
}

/** Backs up a running Handrail, restores over it, and finds what it held then and nothing later. */
async function expectBackupAndRestore(handrail, env) {
  const file = join(await temporaryFolder(), 'handrail.dump');
  const saved = await createWorkspace(handrail.operator, 'Saved');
  expect(await command(['backup', file], env).ended).toEqual(succeeds);
  const later = await createWorkspace(handrail.operator, 'Later');
  expect(await command(['restore', '--replace', file], env).ended).toEqual(failsWith('is in use'));
  expect(await handrail.stop()).toEqual({ code: 0, output: expect.not.stringMatching(/"level":[45]0/) });
  expect(await command(['restore', '--replace', file], env).ended).toEqual(succeeds);

  const { operator } = await start(env);
  const pauseOf = ({ id }) => operator.inWorkspace(id).gql('{ pause { scope paused } }');
  expect(await pauseOf(saved)).toEqual({ scope: 'PLATFORM', paused: true });
  await expect(pauseOf(later)).rejects.toThrow();
  return file;
}

test('PgBouncer in session mode, with its default of 20 connections', async () => {
  const env = await settingsWith({ DATABASE_URL: await startPgBouncer(await newDatabase()) });
  const handrail = await start(env);
  await expectDelivery(handrail, 40);
  await expectHostWorkerDelivery(handrail, env.DATABASE_URL);
  await expectBackupAndRestore(handrail, env);
});

test('a pause is stored while agents keep every place in PgBouncer busy', async () => {
  const env = await settingsWith({ DATABASE_URL: await startPgBouncer(await newDatabase()) });
  const { operator } = await start(env);
  const { owner } = await createWorkspace(operator, 'Quiet');
  const agents = [];
  while (agents.length < 12) {
    const busy = await createWorkspace(operator, `Busy ${agents.length}`);
    await busy.owner.classify('deploy', 'PUBLISH_EXTERNAL');
    agents.push(await busy.agent());
  }
  let [asking, asked] = [true, 0];
  const keepAsking = async (agent) => {
    while (asking) await agent.hold((await agent.ask('deploy', { n: asked++ })).heldAction.id);
  };
  const load = Promise.all([...agents, ...agents, ...agents].map(keepAsking));
  await expect.poll(() => asked).toBeGreaterThan(200);
  // An ask that starves is refused for overload, and fails the load.
  for (let round = 0; round < 5; round++) {
    const paused = await owner.gql('mutation { pauseWorkspace { paused unstored } }');
    expect(paused).toEqual({ paused: true, unstored: false });
    await owner.gql('mutation { resumeWorkspace { paused } }');
  }
  asking = false;
  await load;
});

test.each([
  [['pool_mode = transaction'], 'transaction pooling'],
  [['pool_mode = transaction', 'server_round_robin = 1', 'min_pool_size = 5'], 'transaction pooling'],
  [['pool_mode = statement'], 'statement pooling'],
])('PgBouncer with %j stops the start, by name', async (settings, cause) => {
  const env = await settingsWith({ DATABASE_URL: await startPgBouncer(await newDatabase(), settings) });
  for (const role of ['start', 'migrate']) expect(await command([role], env).ended).toEqual(failsWith(cause));
});

test('a DATABASE_URL with options', async () => {
  const DATABASE_URL = (await newDatabase()) + options('-c statement_timeout=60s -c TimeZone=Asia/Tokyo');
  const env = await settingsWith({ DATABASE_URL });
  const handrail = await start(env);
  await expectDelivery(handrail);
  await expectHostWorkerDelivery(handrail, DATABASE_URL);
  await expectBackupAndRestore(handrail, env);
});

test('a DATABASE_URL whose options name a schema', async () => {
  const database = await newDatabase();
  const psql = join(clientBinaries(UPGRADE.to), 'psql');
  const env = await settingsWith({ DATABASE_URL: database + options('-c search_path=rails') });
  expect(await command(['migrate'], env).ended).toEqual(failsWith('search_path'));
  execFileSync(psql, ['--command=create schema rails', database]);
  const handrail = await start(env);
  await expectDelivery(handrail);
  const file = await expectBackupAndRestore(handrail, env);

  const empty = await newDatabase();
  const restoreInto = (DATABASE_URL) => command(['restore', file], { ...env, DATABASE_URL }).ended;
  expect(await restoreInto(empty)).toEqual(failsWith('in the schema "rails"'));
  expect(await restoreInto(empty + options('-c search_path=rails'))).toEqual(succeeds);
});

test('Redis in cluster mode', async () => {
  const nodes = await startRedisCluster();
  const env = await settingsWith({ DATABASE_URL: await newDatabase(), REDIS_URL: nodes[0] });
  const handrail = await start(env);
  await expectDelivery(handrail, 5);
  // Another node, so that at least one of the two does not hold the queues.
  await expectHostWorkerDelivery(handrail, nodes[1]);
  expect(await handrail.stop()).toEqual({ code: 0, output: expect.not.stringMatching(/"level":[45]0/) });

  const REDIS_URL = nodes[0].replace('a-test', 'the-wrong');
  expect(await command(['start'], { ...env, REDIS_URL }).ended).toEqual(failsWith('WRONGPASS'));
});

test('a Redis that takes no job, or is not there, stops the start', async () => {
  const redis = await startRedis();
  onTestFinished(redis.remove);
  const env = await settingsWith({ DATABASE_URL: await newDatabase(), REDIS_URL: redis.url });
  execFileSync(join(dirname(redisPath()), 'redis-cli'), [
    '-u',
    redis.url,
    'config',
    'set',
    'min-replicas-to-write',
    '1',
  ]);
  expect(await command(['worker'], env).ended).toEqual(failsWith('did not go round the queue (NOREPLICAS'));
  await redis.stop();
  expect(await command(['serve'], env).ended).toEqual(failsWith('Cannot use Redis (connect ECONNREFUSED'));
});

/** A PostgreSQL that refuses any connection without TLS. Its certificate is for localhost, and not for 127.0.0.1. */
async function databaseWithTls() {
  const hba_file = join(process.env.TEST_CERTIFICATES, 'pg_hba.conf');
  await writeFile(hba_file, 'hostssl all all 127.0.0.1/32 scram-sha-256\n');
  const files = {
    hba_file,
    ssl_cert_file: certificate('server.crt'),
    ssl_key_file: certificate('server.key'),
  };
  return (await newDatabase({ ssl: 'on', ...files })).replace('127.0.0.1', 'localhost');
}

test.each(['sslrootcert', 'NODE_EXTRA_CA_CERTS'])(
  'PostgreSQL with sslmode=verify-full and a private authority in %s',
  async (place) => {
    const url = `${await databaseWithTls()}?sslmode=verify-full`;
    const env = await settingsWith(
      place === 'sslrootcert'
        ? { DATABASE_URL: `${url}&sslrootcert=${certificate('ca.crt')}` }
        : { DATABASE_URL: url, NODE_EXTRA_CA_CERTS: certificate('ca.crt') },
    );
    const handrail = await start(env);
    await expectDelivery(handrail);
    const file = await expectBackupAndRestore(handrail, env);

    const backUp = (name, settings) => command(['backup', `${file}.${name}`], settings).ended;
    expect(await backUp('untrusted', { DATABASE_URL: url })).toEqual(failsWith('certificate'));
    const byAddress = env.DATABASE_URL.replace('localhost', '127.0.0.1');
    expect(await backUp('misnamed', { ...env, DATABASE_URL: byAddress })).toEqual(failsWith('certificate'));
    const unverified = byAddress.replace('verify-full', 'no-verify');
    expect(await backUp('unverified', { ...env, DATABASE_URL: unverified })).toEqual(succeeds);
  },
);

test('a mail server with STARTTLS and a login', async () => {
  const logins = [];
  const mail = await startSmtpReceiver({
    key: await readFile(certificate('server.key')),
    cert: await readFile(certificate('server.crt')),
    disabledCommands: [],
    authOptional: false,
    allowInsecureAuth: false,
    onAuth({ username, password }, { secure }, done) {
      logins.push({ username, password, secure });
      done(null, { user: username });
    },
  });
  onTestFinished(mail.close);
  const trusting = { DATABASE_URL: await newDatabase(), NODE_EXTRA_CA_CERTS: certificate('ca.crt') };
  const workspace = await createWorkspace((await start(await settingsWith(trusting))).operator);
  const login = { username: 'agents', password: 'a mail password' };
  await workspace.connectSmtp({ host: 'localhost', port: mail.port }, { security: 'STARTTLS', ...login });

  const email = { to: 'customer@example.com', subject: 'Your order', body: 'It is on its way.' };
  const { heldAction } = await (await workspace.agent()).invoke('mail__send_email', email);
  await workspace.owner.approve(heldAction);
  const ended = await workspace.owner.holdReaches(heldAction.id, 'EXECUTED', 'FAILED', 'UNKNOWN');
  expect(ended).toMatchObject({ state: 'EXECUTED', error: null });
  expect(mail.messages).toMatchObject([{ recipients: [email.to], text: email.body }]);
  expect(logins).toEqual([{ ...login, secure: true }]);
});

test('the nginx block in the manual', async () => {
  const manual = await readFile(join(repository, 'docs/guides/production.md'), 'utf8');
  const [port, plainPort] = [await freePort(), await freePort()];
  const env = await settingsWith({
    DATABASE_URL: await newDatabase(),
    HANDRAIL_PUBLIC_URL: `https://localhost:${port}`,
    HANDRAIL_PROXY_HOPS: '1',
  });
  const blockOn = (listen) =>
    /^```nginx\n(.*?)^```/ms
      .exec(manual)[1]
      .replace('listen 443', `listen 127.0.0.1:${listen}`)
      .replace('127.0.0.1:4000', `127.0.0.1:${env.PORT}`)
      .replace('/etc/ssl/handrail.crt', certificate('server.crt'))
      .replace('/etc/ssl/handrail.key', certificate('server.key'));
  await startNginx(port, blockOn(port));

  // Signing in, the API and subscriptions all go through the proxy.
  const handrail = await start(env);
  const { agent } = await expectDelivery(handrail);
  const large = { text: 'word '.repeat(1_500_000) };
  expect(await agent.invoke('deploy', large)).toMatchObject({ outcome: 'HOLD' });
  const ask = { tool: 'deploy', payload: {} };
  expect(await sdk(handrail.url, agent.key).client.evaluate(ask)).toMatchObject({ outcome: 'HOLD' });

  await startNginx(plainPort, blockOn(plainPort).replace(/proxy_set_header (Upgrade|Connection) .*/g, ''));
  const { client } = sdk(`https://localhost:${plainPort}`, agent.key);
  await expect(client.evaluate(ask)).rejects.toThrow('a proxy is dropping WebSockets');
});
