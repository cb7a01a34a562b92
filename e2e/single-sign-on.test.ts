import { post, signIn } from '@handrail/testing';
import { SignedIn } from '@handrail/testing/callers';
import { request } from 'playwright-core';
import { expect, onTestFinished, vi } from 'vitest';
import { appears, button, expectAccessible, expectAccessibleInArabic, load } from './support/browser.ts';
import { startIdentityProvider } from './support/identity-provider.ts';
import { test as base, startWithUi } from './support/test.ts';

const test = base.extend({
  handrail: [
    async ({}, use) => {
      const provider = await startIdentityProvider();
      const handrail = await startWithUi({ workers: 0, env: provider.env });
      const whileDown = await post(`${handrail.url}/api/auth/sign-in/oidc`, {});
      provider.serve(handrail.url);
      await use({ ...handrail, whileDown });
      await Promise.all([handrail.close(), provider.close()]);
    },
    { scope: 'file' },
  ],
});

const REFUSED = [expect.stringContaining('/sign-in-failed'), undefined];

const invite = (owner, email) =>
  owner.gql(`mutation { inviteSafetyMember(email: "${email}", role: APPROVER) { url } }`);

async function logIn(page, email) {
  await button(page, 'Continue with Example ID').click();
  await page.getByLabel('Address', { exact: true }).fill(email);
  await button(page, 'Log in').click();
}

/** The same redirects without drawing a page. */
async function followRedirects(baseURL, form) {
  const client = await request.newContext({ baseURL });
  onTestFinished(() => client.dispose());
  const { url } = await (
    await client.post('/api/auth/sign-in/oidc', { data: { returnTo: '/inbox' } })
  ).json();
  const end = await client.post((await client.get(url)).url(), { form });
  const readSession = async () => (await client.get('/api/auth/get-session')).json();
  return { client, readSession, end: end.url().replace(baseURL, '') };
}

/** Says where the redirects ended, and who is then signed in. */
async function logInByHttp(baseURL, form) {
  const { end, readSession } = await followRedirects(baseURL, form);
  return [end, (await readSession())?.user.email];
}

function watchWarnings(handrail) {
  const warn = vi.spyOn(handrail.replicas[0].services.platform.log, 'warn');
  onTestFinished(() => warn.mockRestore());
  return () => JSON.stringify(warn.mock.calls);
}

test('an invited person joins through the provider, and no token of it is kept', async ({
  open,
  owner,
  handrail,
}) => {
  const page = await open((await invite(owner, 'new@example.com')).url, { as: null });
  await logIn(page, 'New@Example.com');
  await appears(page.getByText('Agents are running'));
  expect(await owner.gql('{ safetyMembers { email name role emailConfirmed } }')).toContainEqual({
    email: 'new@example.com',
    name: 'Provider name',
    role: 'APPROVER',
    emailConfirmed: true,
  });

  const email = 'new@example.com';
  expect(await logInByHttp(handrail.url, { email })).toEqual(['/inbox', email]);
  expect(await logInByHttp(handrail.url, { email, unverified: 'on' })).toEqual(REFUSED);
  const tokens = 'select "accessToken", "refreshToken", "idToken" from auth_account where "accountId" = $1';
  expect(await handrail.sql(tokens, [email])).toEqual([
    { accessToken: null, refreshToken: null, idToken: null },
  ]);
});

test('nobody gets in without an invitation to a verified address', async ({
  browser,
  open,
  owner,
  handrail,
}) => {
  const page = await open('/', { as: null });
  await logIn(page, 'stranger@example.com');
  await appears(page.getByText('No invitation or account here'));
  await expectAccessible(page);
  await expectAccessibleInArabic(browser, page.url());

  await invite(owner, 'invited@example.com');
  for (const email of ['invited@example.com', 'owner@example.com'])
    expect(await logInByHttp(handrail.url, { email, unverified: 'on' })).toEqual(REFUSED);
  expect(await handrail.sql(`select from auth_user where email ~ '^(stranger|invited)@'`)).toEqual([]);
});

test("an account that an inviter made is taken from them when the address's owner signs in", async ({
  workspace,
  handrail,
}) => {
  const inviter = await workspace.invite('MEMBER');
  const { email } = inviter.account;
  const { owner } = await handrail.workspace('Second');
  await invite(owner, email);
  expect(await logInByHttp(handrail.url, { email })).toEqual(['/inbox', email]);

  expect(await owner.gql('{ safetyMembers { email } }')).toContainEqual({ email });
  expect((await inviter.request('{ safetyViewer { id } }')).code).toBe('UNAUTHENTICATED');
  await expect(signIn(handrail.url, inviter.account)).rejects.toThrow('401');
});

test.for(['okta', 'entra', 'entraWithTextClaim', 'authentikMapped'])(
  'the claims of %s let in a verified address, and no other',
  async (shape, { owner, handrail }) => {
    const email = `${shape.toLowerCase()}@example.com`;
    await invite(owner, email);
    expect(await logInByHttp(handrail.url, { email, shape, unverified: 'on' })).toEqual([
      '/sign-in-failed?error=email_not_verified',
      undefined,
    ]);
    expect(await logInByHttp(handrail.url, { email, shape })).toEqual(['/inbox', email]);
  },
);

test('the person and the log are told why a sign-in was refused', async ({ open, owner, handrail }) => {
  const email = 'refused@example.com';
  await invite(owner, email);
  const logged = watchWarnings(handrail);
  const page = await open('/', { as: null });
  for (const [form, shown, cause] of [
    [{ shape: 'authentik' }, 'says that your email address is not verified', 'email_verified: false'],
    [{ shape: 'entraWithoutOptionalClaim' }, 'did not say whether', 'add the optional claims'],
    [{ shape: 'noAddress' }, 'sent no email address', 'no email claim'],
    [{ shape: 'userinfoDown' }, 'could not read your details', 'answered 500'],
    [{ shape: 'twoAddresses' }, 'No invitation or account', `other-${email} has no account`],
    [{ unassigned: 'on' }, 'refused at your provider', 'Not assigned to this application'],
  ]) {
    const [end, signedIn] = await logInByHttp(handrail.url, { email, ...form });
    expect(signedIn).toBeUndefined();
    expect(logged()).toContain(cause);
    await load(page, end);
    await appears(page.getByText(shown));
  }
});

test('a session from the provider ends after a day however it is used, and its socket with it', async ({
  owner,
  handrail,
}) => {
  const email = 'daily@example.com';
  await invite(owner, email);
  const { client, readSession } = await followRedirects(handrail.url, { email });
  await readSession();
  const { session } = await readSession();
  const hours = (Date.parse(session.expiresAt) - Date.parse(session.createdAt)) / 3_600_000;
  expect(hours).toBeCloseTo(24, 2);

  const { cookies } = await client.storageState();
  const cookie = cookies.map(({ name, value }) => `${name}=${value}`).join('; ');
  const person = new SignedIn(handrail.url, { cookie, origin: handrail.url }, { email, password: '' });
  await handrail.sql(`update auth_session set "expiresAt" = now() + interval '3 s' where id = $1`, [
    session.id,
  ]);
  const socket = person.connect();
  await socket.subscribe('subscription { safetyChanged }').next();
  await readSession();
  expect(await socket.closed).toBe(4403);
  expect(await readSession()).toBeNull();
});

test('a session from a password is extended by use', async ({ workspace, handrail }) => {
  const { headers } = await workspace.invite('MEMBER');
  const read = async () =>
    (await (await fetch(`${handrail.url}/api/auth/get-session`, { headers })).json()).session;
  const { id } = await read();
  await handrail.sql(`update auth_session set "expiresAt" = now() + interval '1 hour' where id = $1`, [id]);
  expect(Date.parse((await read()).expiresAt) - Date.now()).toBeGreaterThan(6 * 86_400_000);
});

test('a provider that is down, a foreign destination and a reply that nobody asked for are refused', async ({
  handrail,
}) => {
  expect((await handrail.whileDown.json()).message).toContain('Example ID did not answer');
  const foreign = await post(`${handrail.url}/api/auth/sign-in/oidc`, { returnTo: '//elsewhere.example/' });
  expect(foreign.status).toBe(400);
  const unasked = await fetch(`${handrail.url}/api/auth/callback/oidc?code=x&state=y`, {
    redirect: 'manual',
  });
  expect(unasked.headers.get('location')).toContain('/sign-in-failed');
});
