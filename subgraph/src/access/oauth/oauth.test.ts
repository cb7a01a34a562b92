import { Client, useHandrail } from '@handrail/testing';
import { allowClient, postJson, registerClient, signInClient } from '@handrail/testing/oauth-client';
import { ROOT_OPERATIONS } from '@handrail/testing/operations';
import { expect, onTestFinished, test } from 'vitest';
import { prune } from '../../index.ts';

const handrail = useHandrail({ workers: 0 });

const holderOf = ({ access_token }) => new Client(handrail.url, { authorization: `Bearer ${access_token}` });
const agentOf = async (tokens) => {
  const { data, code } = await holderOf(tokens).request('{ currentGateKey { agentId } }');
  return code ?? data.currentGateKey.agentId;
};
const keysOf = ({ owner }) => owner.gql('{ gateKeys { id label scope agentId viaOAuth } }');
const lastActivity = async ({ owner }) =>
  (await owner.gql('{ safetyActivity { items { summary } } }')).items[0].summary;
const consent = (action, body, { headers }) =>
  postJson(`${handrail.url}/api/consent${action}`, body, headers);
const runPrune = () => prune(handrail.replicas[0].services.platform);

/** Every test here registers from one address. */
async function newWorkspace() {
  await handrail.sql('delete from rate_limit');
  return handrail.workspace();
}

test('a 401 leads to the metadata, under whichever name for this machine the client used', async () => {
  for (const url of [handrail.url, handrail.url.replace('127.0.0.1', 'localhost')]) {
    const refused = await fetch(`${url}/mcp`, { method: 'POST' });
    expect(refused.status).toBe(401);
    const [, address] = /^Bearer resource_metadata="(.+)"$/.exec(refused.headers.get('www-authenticate'));
    expect(await (await fetch(address)).json()).toMatchObject({
      resource: `${url}/mcp`,
      authorization_servers: [handrail.url],
    });
  }
});

test('a token is its agent’s key: it passes no human-only field, opens no session and outlives the owner’s', async () => {
  const workspace = await newWorkspace();
  const owner = await workspace.invite('OWNER');
  const client = await signInClient(
    { ...workspace, owner },
    { token_endpoint_auth_method: 'client_secret_post' },
  );
  const holder = holderOf(client.tokens);
  const [key] = await keysOf(workspace);
  expect(key).toMatchObject({
    label: 'Desk (127.0.0.1:1)',
    scope: 'AGENT',
    agentId: 'agent',
    viaOAuth: true,
  });
  expect(await agentOf(client.tokens)).toBe('agent');
  expect(await agentOf({ access_token: client.tokens.refresh_token })).toBe('UNAUTHENTICATED');
  expect(client.tokens.id_token).toBeUndefined();

  for (const { name, query, variables } of ROOT_OPERATIONS.filter(({ humanOnly }) => humanOnly))
    expect((await holder.request(query, variables)).code, name).toBe('NON_HUMAN_ACTOR');
  expect(await (await fetch(`${handrail.url}/api/auth/get-session`, holder)).json()).toBeNull();
  for (const path of ['/oauth2/userinfo', '/api/auth/oauth2/userinfo', '/get-session', '/oauth2/get-clients'])
    expect((await fetch(handrail.url + path, holder)).status, path).toBe(404);
  const passwords = { currentPassword: owner.account.password, newPassword: 'another password' };
  expect((await postJson(`${handrail.url}/api/auth/change-password`, passwords, holder.headers)).status).toBe(
    401,
  );

  const stored = await handrail.sql(
    `select to_jsonb(t)::text from auth_oauth_access_token t union all select to_jsonb(t)::text from auth_oauth_refresh_token t
     union all select to_jsonb(t)::text from auth_oauth_client t`,
  );
  const secrets = [
    client.tokens.access_token,
    client.tokens.refresh_token,
    client.registration.client_secret,
  ];
  for (const secret of secrets) expect(JSON.stringify(stored)).not.toContain(secret);
  const masked = await handrail.replicas[0].services.platform.masking.text(secrets.slice(0, 2).join(' '));
  for (const secret of secrets) expect(masked).not.toContain(secret);

  expect((await postJson(`${handrail.url}/api/auth/sign-out`, {}, owner.headers)).status).toBe(200);
  const renewed = await client.refresh(client.tokens.refresh_token);
  expect(await agentOf(renewed)).toBe('agent');

  // Removing its issuer can take it along, as with any key.
  const { id } = (await workspace.owner.gql('{ safetyMembers { id email } }')).find(
    ({ email }) => email === owner.account.email,
  );
  await workspace.owner.gql(`mutation { removeSafetyMember(id: "${id}", revokeKeyIds: ["${key.id}"]) }`);
  expect(await agentOf(renewed)).toBe('UNAUTHENTICATED');
});

test('only an owner of the workspace consents, to the request as it was made, and is asked every time', async () => {
  const workspace = await newWorkspace();
  const client = await signInClient(workspace);
  const page = await client.authorize(
    { prompt: 'none', scope: 'openid', state: 'x' },
    workspace.owner.headers,
  );
  expect(page.origin + page.pathname).toBe(`${handrail.url}/authorize`);
  const body = { request: page.searchParams.get('request'), workspaceId: workspace.id, agentId: 'other' };
  const { owner } = workspace;
  const approver = await workspace.invite('APPROVER');
  const elsewhere = await handrail.workspace();

  const refusals = [
    [body, { headers: {} }, 'UNAUTHENTICATED'],
    [body, approver, 'FORBIDDEN'],
    [{ ...body, workspaceId: elsewhere.id }, approver, 'FORBIDDEN'],
    [body, { headers: { ...owner.headers, ...holderOf(client.tokens).headers } }, 'NON_HUMAN_ACTOR'],
    [body, { headers: { ...owner.headers, origin: 'https://example.com' } }, 'FORBIDDEN'],
    [{ ...body, request: body.request.replace('callback', 'other') }, owner, 'NOT_FOUND'],
    [{ ...body, agentId: ' ' }, owner, 'BAD_USER_INPUT'],
  ];
  for (const [sent, caller, code] of refusals)
    expect((await consent('/allow', sent, caller)).code).toBe(code);
  const { searchParams } = new URL((await consent('/deny', body, approver)).url);
  expect(Object.fromEntries(searchParams)).toMatchObject({ error: 'access_denied', state: 'x' });
  expect(await keysOf(workspace)).toHaveLength(1);

  const { url } = await consent('/allow', body, owner);
  expect(await agentOf(await client.exchange(new URL(url).searchParams.get('code')))).toBe('other');
  expect(await agentOf(client.tokens)).toBe('agent');
});

test('a faulty request is explained on Handrail’s page, and sends nobody to the client', async () => {
  const client = await registerClient(handrail.url);
  for (const [changes, error] of [
    [{ client_id: 'unknown' }, 'invalid_client'],
    [{ client_id: 'a\0b' }, 'invalid_client'],
    [{ redirect_uri: 'https://example.com/' }, 'invalid_redirect'],
    [{ resource: 'https://example.com/mcp' }, 'invalid_target'],
    [{ code_challenge_method: 'plain' }, 'invalid_request'],
    [{ code_challenge: '' }, 'invalid_request'],
  ])
    expect((await client.authorize(changes)).href).toBe(`${handrail.url}/authorize?error=${error}`);
  const onAnotherPort = { redirect_uri: 'http://127.0.0.1:2/callback', resource: `${handrail.url}/mcp/` };
  expect((await client.authorize(onAnotherPort)).searchParams.has('request')).toBe(true);
});

test('revoking the key ends its token, its socket, its refresh and a code that is still on its way', async () => {
  const workspace = await newWorkspace();
  const [client, late] = [await signInClient(workspace), await allowClient(workspace)];
  const socket = holderOf(client.tokens).connect();
  onTestFinished(socket.close);
  expect((await socket.request('{ currentGateKey { agentId } }')).code).toBeUndefined();
  for (const { id } of await keysOf(workspace))
    await workspace.owner.gql(`mutation { revokeGateKey(id: "${id}") }`);
  expect(await agentOf(client.tokens)).toBe('UNAUTHENTICATED');
  expect(await socket.closed).toBe(4403);
  expect((await client.refresh(client.tokens.refresh_token)).error).toBe('invalid_grant');
  expect((await late.exchange(late.code)).error).toBe('invalid_grant');
});

test('refreshes at one moment share an answer, and a spent token or code that comes back later ends the key', async () => {
  const workspace = await newWorkspace();
  const client = await signInClient(workspace);
  const answers = await Promise.all([1, 2, 3, 4].map(() => client.refresh(client.tokens.refresh_token)));
  expect(new Set(answers.map(({ access_token }) => access_token)).size).toBe(1);
  expect(await agentOf(answers[0])).toBe('agent');
  await handrail.sql(
    `update auth_oauth_refresh_token set "rotationReplayExpiresAt" = now() - interval '1 minute'`,
  );
  expect((await client.refresh(client.tokens.refresh_token)).error).toBe('invalid_grant');
  expect(await agentOf(answers[0])).toBe('UNAUTHENTICATED');
  expect(await lastActivity(workspace)).toMatch(/a spent token or code was used again/);

  const second = await allowClient(workspace);
  expect((await second.exchange(second.code, { code_verifier: 'a'.repeat(43) })).error).toBe('invalid_grant');
  expect((await second.exchange(second.code, { resource: 'https://example.com' })).error).toBe(
    'invalid_target',
  );
  expect(await agentOf(await second.exchange(second.code))).toBe('agent');
  expect((await second.exchange(second.code)).error).toBe('invalid_grant');
  expect(await keysOf(workspace)).toEqual([]);
});

test.each(['access_token', 'refresh_token'])(
  'a client that gives up its %s gives up its key',
  async (kind) => {
    const workspace = await newWorkspace();
    const client = await signInClient(workspace);
    expect((await client.revoke(client.tokens[kind])).status).toBe(200);
    expect(await keysOf(workspace)).toEqual([]);
    expect((await client.refresh(client.tokens.refresh_token)).error).toBe('invalid_grant');
  },
);

test('registration takes real clients’ addresses, refuses unsafe ones, and is limited', async () => {
  await newWorkspace();
  const statusOf = async (redirect_uris) =>
    (await registerClient(handrail.url, { redirect_uris })).registration.status;
  for (const addresses of [
    ['https://chat.example.com/api/callback'],
    ['https://editor.example.com/redirect', 'http://127.0.0.1:33418', 'http://localhost/'],
    ['editor://publisher.extension/oauth/callback'],
  ])
    expect(await statusOf(addresses), addresses[0]).toBe(201);
  const unsafe = [
    'javascript:alert(1)',
    'javascript://a/%0aalert(1)',
    'data:text/html,a',
    'file://a/b',
    'http://example.com/',
    'https://a@example.com/',
    'https://example.com/\0',
    `https://example.com/${'a'.repeat(500)}`,
  ];
  for (const address of unsafe) expect(await statusOf([address]), address).toBe(400);
  const rest = await Promise.all(Array.from({ length: 10 }, () => statusOf([])));
  expect(rest.toSorted()).toEqual([...Array(9).fill(400), 429]);
});

test('strangers’ registrations are bounded, and pruning leaves only what still works', async () => {
  const workspace = await newWorkspace();
  await handrail.sql('delete from gate_key; delete from auth_oauth_client');
  const [live, idle] = [
    await signInClient(workspace),
    await signInClient(workspace, { client_name: 'Idle' }),
  ];
  await allowClient(workspace, { client_name: 'Abandoned' });
  await handrail.sql(
    `insert into auth_oauth_client (id, "clientId", name, "redirectUris", "createdAt")
     select n, n, 'Stranger', '[]', now() - interval '1 hour' from generate_series(1, 1000) n`,
  );
  await registerClient(handrail.url, { client_name: 'Newest' });
  const clients = async () =>
    Object.fromEntries(
      (await handrail.sql('select name, count(*)::int from auth_oauth_client group by 1')).map(
        ({ name, count }) => [name, count],
      ),
    );
  await runPrune();
  expect(await clients()).toEqual({ Desk: 1, Idle: 1, Abandoned: 1, Newest: 1, Stranger: 999 });
  expect(await keysOf(workspace)).toHaveLength(3);

  await handrail.sql(
    `update auth_oauth_client set "createdAt" = now() - interval '25 hours';
     update gate_key set created_at = now() - interval '1 hour';
     update auth_oauth_access_token set "expiresAt" = now() - interval '1 minute';
     update auth_oauth_refresh_token set "expiresAt" = now() - interval '1 minute' where "clientId" = '${idle.registration.client_id}'`,
  );
  expect(await agentOf(live.tokens)).toBe('UNAUTHENTICATED');
  await runPrune();
  expect(await clients()).toEqual({ Desk: 1, Idle: 1, Abandoned: 1 });
  expect(await keysOf(workspace)).toMatchObject([{ label: 'Desk (127.0.0.1:1)' }]);
  expect(await handrail.sql('select from auth_oauth_access_token')).toEqual([]);

  await handrail.sql(`update auth_oauth_client set approved_at = now() - interval '91 days'`);
  await runPrune();
  expect(await clients()).toEqual({ Desk: 1 });
  expect(await agentOf(await live.refresh(live.tokens.refresh_token))).toBe('agent');
});
