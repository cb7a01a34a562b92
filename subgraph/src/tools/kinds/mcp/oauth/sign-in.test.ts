import { beginSignIn, mcpAdmin, signIn, signInTo, startOAuthMcpServer, useHandrail } from '@handrail/testing';
import { expect, onTestFinished, test } from 'vitest';
import { Outbound } from '../../../../platform/outbound/index.ts';
import { prepareSignIn } from './issuer.ts';

const handrail = useHandrail({ replicas: 2 });

async function stage() {
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  const upstream = await startOAuthMcpServer();
  const admin = mcpAdmin(owner);
  const entry = { command: 'npx', args: ['-y', 'mcp-remote', upstream.url] };
  const [{ connection, note }] = await admin.import(JSON.stringify({ mcpServers: { ci: entry } }));
  const status = async () => (await owner.gql('{ toolConnections { signIn { state problem } } }'))[0].signIn;
  const connect = async (category) => {
    await signInTo(owner, connection);
    await admin.accept(await admin.refresh(connection), category);
    return workspace.agent();
  };
  const escalations = async () =>
    (await owner.gql('{ escalations(open: true) { items { kind count } } }')).items;
  return { workspace, owner, upstream, admin, connection, note, status, connect, escalations };
}

const comeBack = async (address, headers) =>
  (await fetch(address, { headers, redirect: 'manual' })).headers.get('location');

const EXPIRED = '/tools?signIn=expired';

test('an imported mcp-remote entry is signed in to once, in time, by the session that began', async () => {
  const { owner, upstream, connection, note, status } = await stage();
  expect(note).toContain('press Connect');
  const late = await beginSignIn(owner, connection);
  await handrail.sql('update sign_in_attempt set expires_at = now() where connection_id = $1', [
    connection.id,
  ]);
  expect(await comeBack(late, owner.headers)).toBe(EXPIRED);

  const back = await beginSignIn(owner, connection);
  const otherBrowser = await signIn(handrail.url, owner.account);
  for (const headers of [{}, otherBrowser.headers]) expect(await comeBack(back, headers)).toBe(EXPIRED);
  expect(await comeBack(back.replace('state=', 'state=x'), owner.headers)).toBe(EXPIRED);
  expect(await status()).toEqual({ state: 'NEEDED', problem: null });

  expect(await comeBack(back, owner.headers)).toContain(`connection=${connection.id}`);
  expect(await comeBack(back, owner.headers)).toBe(EXPIRED);
  expect(await status()).toEqual({ state: 'CONNECTED', problem: null });
  expect(upstream.grantedScope).toBe('read');
  expect(await owner.gql('{ toolConnections { pinnedTools { name } } }')).toEqual([
    { pinnedTools: [{ name: 'ci__deploy' }] },
  ]);
});

test("a failed sign-in says why, and a server without registration takes an owner's client", async () => {
  const { owner, upstream, connection, status } = await stage();
  const tryWith = async (change) => {
    await comeBack(change(await beginSignIn(owner, connection)), owner.headers);
    return status();
  };
  expect(await tryWith((back) => back.replace('code=', 'error=access_denied&x='))).toEqual({
    state: 'NEEDED',
    problem: 'The sign-in was declined.',
  });
  expect(await tryWith((back) => `${back}-other`)).toEqual({
    state: 'NEEDED',
    problem: expect.stringMatching(/issuer/i),
  });
  await expect(beginSignIn(owner, connection, { origin: 'http://127.0.0.1:1' })).rejects.toThrow(
    "Handrail's own",
  );
  upstream.metadata = { authorization_endpoint: 'ftp://127.0.0.1/' };
  await expect(beginSignIn(owner, connection)).rejects.toThrow('not at an https://');
  upstream.resourceMetadata = { resource: `${upstream.url}-other` };
  await expect(beginSignIn(owner, connection)).rejects.toThrow('does not match');

  Object.assign(upstream, { resourceMetadata: {}, metadata: { registration_endpoint: undefined } });
  upstream.clients.set('ours', 'our-own-secret');
  await expect(beginSignIn(owner, connection)).rejects.toThrow('Register an OAuth app');
  await signInTo(owner, connection, { clientId: 'ours', clientSecret: 'mistyped' });
  expect((await status()).problem).toContain('invalid_client');
  await signInTo(owner, connection, { clientId: ' ours ', clientSecret: 'our-own-secret\n' });
  await signInTo(owner, connection);
  expect(await status()).toEqual({ state: 'CONNECTED', problem: null });
});

test('discovery and registration go only where the outbound rules allow', async () => {
  const upstream = await startOAuthMcpServer();
  const [open, strict] = [new Outbound('loopback'), new Outbound('none')];
  for (const outbound of [open, strict]) onTestFinished(() => outbound.close());
  const request = { server: { url: upstream.url, headers: {} }, redirectUri: handrail.url, state: 's' };
  for (const path of ['/mcp', '/about', '/.well-known', '/id/register']) {
    const outbound = { fetch: (url, init) => (String(url).includes(path) ? strict : open).fetch(url, init) };
    await expect(prepareSignIn(outbound, request), path).rejects.toThrow('is not a public address');
  }
  expect(upstream.clients.size).toBe(0);
});

test('two replicas spend a refresh token once, while the settings stay free, and no token is shown', async () => {
  const { owner, upstream, connect } = await stage();
  const agent = await connect('READ_INTERNAL');
  const agents = handrail.replicas.map((replica) => agent.at(replica));
  const version = () => owner.gql('{ toolConnections { version } }');
  const before = await version();
  upstream.expire();
  upstream.beforeToken = () => owner.classify('meanwhile', 'PUBLISH_EXTERNAL').then(() => undefined);
  const answers = await Promise.all([0, 1, 2, 3].map((n) => agents[n % 2].invoke('ci__deploy', { n })));
  expect(answers).toMatchObject(Array(4).fill({ outcome: 'PERFORMED', error: null }));
  expect([upstream.refreshes, upstream.calls.length]).toEqual([1, 4]);
  expect(JSON.stringify(answers)).toContain('credential masked');
  expect(JSON.stringify(answers)).not.toContain('walnut');
  expect(await version()).toEqual(before);
});

test('a token is renewed before it runs out, and an outage of the issuer ends nothing', async () => {
  const { upstream, connect, status, escalations } = await stage();
  upstream.expiresIn = 0.001;
  const down = async () => 503;
  upstream.beforeToken = async () => void (upstream.beforeToken = down);
  const agent = await connect('READ_INTERNAL');
  expect((await agent.invoke('ci__deploy', { n: 0 })).error).toBeNull();
  Object.assign(upstream, { expiresIn: 3600, beforeToken: async () => {} });
  expect((await agent.invoke('ci__deploy', { n: 1 })).error).toBeNull();
  expect(upstream.refreshes).toBe(1);

  upstream.beforeToken = down;
  upstream.expire();
  expect(await agent.invoke('ci__deploy', { n: 2 })).toMatchObject({
    message: expect.stringContaining('Nothing was delivered'),
    error: expect.stringContaining('status 503'),
  });
  expect([(await status()).state, await escalations()]).toEqual(['CONNECTED', []]);
  upstream.beforeToken = async () => {};
  expect((await agent.invoke('ci__deploy', { n: 3 })).error).toBeNull();
  expect(upstream.calls).toEqual([{ n: 0 }, { n: 1 }, { n: 3 }]);
});

test('a lapsed grant raises one escalation, and approved actions run once after reconnecting', async () => {
  const { owner, upstream, connection, connect, status, escalations } = await stage();
  const agent = await connect('PUBLISH_EXTERNAL');
  const holds = [];
  for (const n of [1, 2]) holds.push((await agent.invoke('ci__deploy', { n })).heldAction);
  upstream.revoke();
  // As after hours of waiting, the next attempt is minutes away.
  const ids = holds.map(({ id }) => id);
  await handrail.sql('update held_action set attempts = 20 where id = any($1)', [ids]);
  for (const hold of holds) await owner.approve(hold);
  const waiting = `select from held_action where id = any($1) and state = 'APPROVED' and runs_at > now() + interval '1 minute'`;
  await expect.poll(() => handrail.sql(waiting, [ids])).toHaveLength(2);
  for (const id of ids) expect((await owner.hold(id)).error).toContain('lapsed');
  expect(await escalations()).toEqual([{ kind: 'SIGN_IN_LAPSED', count: 1 }]);
  expect(await status()).toEqual({ state: 'LAPSED', problem: 'The sign-in service answered invalid_grant.' });
  expect([upstream.refreshes, upstream.calls]).toEqual([1, []]);

  await signInTo(owner, connection);
  for (const { id } of holds) await owner.holdReaches(id, 'EXECUTED');
  expect(upstream.calls.map(({ n }) => n).sort()).toEqual([1, 2]);
  expect(await escalations()).toEqual([]);
});

test('a missing scope fails the call, and is asked for at the next sign-in', async () => {
  const { owner, upstream, connection, connect } = await stage();
  const agent = await connect('READ_INTERNAL');
  upstream.callScope = 'write';
  expect((await agent.invoke('ci__deploy', { n: 1 })).error).toMatch(
    /refused the call.*connect the server again/,
  );
  await signInTo(owner, connection);
  expect((await agent.invoke('ci__deploy', { n: 2 })).error).toBeNull();
  expect(upstream.grantedScope).toBe('read write');
});

test('a new address drops the tokens, and gets none from a sign-in that was under way', async () => {
  const { owner, admin, connection, status } = await stage();
  await signInTo(owner, connection);
  const back = await beginSignIn(owner, connection);
  const { url } = await startOAuthMcpServer();
  await expect(admin.update(connection, { url })).rejects.toThrow('clear 1 credential');
  expect((await admin.update(connection, { url }, { credentials: 1, heldActions: 0 })).credentials).toEqual(
    [],
  );
  await comeBack(back, owner.headers);
  expect(await status()).toEqual({ state: 'NEEDED', problem: expect.stringContaining('address changed') });
});
