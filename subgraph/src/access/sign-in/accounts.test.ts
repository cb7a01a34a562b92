import { OPERATOR, post, signIn, useHandrail } from '@handrail/testing';
import { expect, test } from 'vitest';
import { issueRecoveryToken, loadConfig } from '../../index.ts';

const handrail = useHandrail({ workers: 0 });

const VIEWER = '{ safetyViewer { id } }';
const password = 'another long password';
const send = (path, body, headers) => post(`${handrail.url}/api/${path}`, body, headers);

test('changing a password needs the current one, and signs out every other browser', async () => {
  const here = await (await handrail.workspace()).invite('MEMBER');
  const elsewhere = await signIn(handrail.url, here.account);
  const change = (fields, headers = here.headers) =>
    send(
      'auth/change-password',
      { currentPassword: here.account.password, newPassword: password, ...fields },
      headers,
    );

  expect((await change({}, {})).status).toBe(401);
  expect((await change({}, { ...here.headers, authorization: 'Bearer hr_x' })).status).toBe(401);
  expect((await change({ currentPassword: 'a wrong guess' })).status).toBe(400);
  expect((await change({ newPassword: 'short' })).status).toBe(400);
  expect((await change({})).status).toBe(200);

  expect((await here.request(VIEWER)).code).toBeUndefined();
  expect((await elsewhere.request(VIEWER)).code).toBe('UNAUTHENTICATED');
  await expect(signIn(handrail.url, here.account)).rejects.toThrow('401');
  await signIn(handrail.url, { ...here.account, password });
});

test('a recovery link works once, and leaves whoever held the account with nothing', async () => {
  const workspace = await handrail.workspace();
  const holder = await workspace.invite('OWNER');
  const { email } = holder.account;
  await holder.gql(
    'mutation { setSafetyNotificationWebhook(input: { url: "https://hooks.example.com/x", format: JSON }) { webhookFormat } }',
  );
  await holder.gql('mutation { inviteSafetyMember(email: "spare@example.com", role: OWNER) { url } }');
  const socket = holder.connect();
  await socket.subscribe('subscription { safetyChanged }').next();

  const token = await issueRecoveryToken(handrail.databaseUrl, email);
  expect(JSON.stringify(await handrail.sql('select * from recovery_link'))).not.toContain(token);
  expect(await (await send('recovery', { token })).json()).toEqual({ email });
  expect((await send('recovery/complete', { token, password: 'short' })).status).toBe(400);
  const racing = await Promise.all([1, 2].map(() => send('recovery/complete', { token, password })));
  expect(racing.map(({ status }) => status).sort()).toEqual([200, 404]);

  expect(await socket.closed).toBe(4403);
  expect((await holder.request(VIEWER)).code).toBe('UNAUTHENTICATED');
  await expect(signIn(handrail.url, holder.account)).rejects.toThrow('401');
  const recovered = await signIn(handrail.url, { email, password });
  const { data } = await recovered.request(
    '{ safetyNotificationSettings { webhookFormat } safetyInvitations { id } safetyActivity(first: 2) { items { kind } } }',
  );
  expect(data).toEqual({
    safetyNotificationSettings: { webhookFormat: null },
    safetyInvitations: [],
    safetyActivity: { items: [{ kind: 'ACCOUNT_RECOVERED' }, { kind: 'RECOVERY_LINK_ISSUED' }] },
  });
});

test('a recovery link ends when it is replaced, and after 30 minutes', async () => {
  const issue = () => issueRecoveryToken(handrail.databaseUrl, OPERATOR.email);
  const [replaced, token] = [await issue(), await issue()];
  expect((await send('recovery', { token: replaced })).status).toBe(404);
  expect((await send('recovery', { token })).status).toBe(200);
  await handrail.sql(`update recovery_link set expires_at = expires_at - interval '30 minutes'`);
  expect((await send('recovery/complete', { token, password })).status).toBe(404);
});

test('a sign-in during which the password is replaced leaves no session', async () => {
  const { email } = (await (await handrail.workspace()).invite('MEMBER')).account;
  const token = await issueRecoveryToken(handrail.databaseUrl, email);
  const overtaken = handrail.replicas[0].services.passwords.guardSignIn(email, async () => {
    await send('recovery/complete', { token, password });
    return send('auth/sign-in/email', { email, password });
  });
  await expect(overtaken).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  const sessions = 'select from auth_session s join auth_user u on u.id = s."userId" where u.email = $1';
  expect(await handrail.sql(sessions, [email])).toEqual([]);
});

test('an owner who is demoted cannot come back through a link that they kept', async () => {
  const workspace = await handrail.workspace();
  const leaving = await workspace.invite('OWNER');
  const { url } = await leaving.gql(
    'mutation { inviteSafetyMember(email: "kept@example.com", role: OWNER) { url } }',
  );
  const { id } = await leaving.gql(VIEWER);
  expect(
    await workspace.owner.gql(
      `mutation { setSafetyMemberRole(id: "${id}", role: MEMBER) { role emailConfirmed } }`,
    ),
  ).toEqual({ role: 'MEMBER', emailConfirmed: false });
  const accepted = await send('invitation/accept', {
    token: new URL(url).hash.slice(1),
    name: 'Kept',
    password,
  });
  expect(accepted.status).toBe(404);
});

test('single sign-on and email need all of their settings', async () => {
  expect((await send('auth/sign-in/oidc', {})).status).toBe(404);
  const load = (env) => () => loadConfig({ ...handrail.env, ...env });
  expect(load({ HANDRAIL_OIDC_ISSUER: 'https://id.example.com' })).toThrow('HANDRAIL_OIDC_CLIENT_ID');
  expect(load({ HANDRAIL_SMTP_URL: 'smtp://mail.example.com' })).toThrow('HANDRAIL_SMTP_FROM');
  expect(load({ HANDRAIL_SMTP_URL: 'mail.example.com:25' })).toThrow('HANDRAIL_SMTP_URL must look like');
});
