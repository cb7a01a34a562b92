import { betterAuth } from 'better-auth';
import { APIError } from 'better-auth/api';
import { genericOAuth } from 'better-auth/plugins/generic-oauth';
import { z } from 'zod';
import type { Config } from '../../platform/config.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { withDeadline } from '../../platform/deadline.ts';
import { ApiError, badInput } from '../../platform/errors.ts';
import { storableText } from '../../platform/input.ts';
import type { Platform } from '../../platform/platform.ts';
import { createAccount, lockAccount, reclaimAccount } from './accounts.ts';
import { authOptions } from './auth.ts';
import { join } from '../people/invitations.service.ts';
import { readIdentity, UnprovenIdentity } from './provider-identity.ts';
import { lockInvitationsTo } from '../people/invitation.store.ts';
import { findUserByEmail, renameUser } from '../../callers/user.store.ts';

export const PROVIDER_ID = 'oidc';
const FAILURE_PAGE = '/sign-in-failed';
const PROVIDER_DEADLINE_MS = 15_000;
/** The longest that someone who is disabled at the provider stays signed in here. */
const SESSION_SECONDS = 24 * 60 * 60;

const NO_TOKENS = { accessToken: null, refreshToken: null, idToken: null };

/** Lets in an address that the provider has verified. Returns false, and makes nothing, if it has no account or invitation. */
async function admit(tx: Transaction, email: string, name: string): Promise<boolean> {
  await lockAccount(tx, email);
  const invitations = await lockInvitationsTo(tx, email);
  const known = await findUserByEmail(tx, email);
  if (!known && invitations.length === 0) return false;
  if (known && !known.isConfirmed) {
    // Its password was chosen by whoever held an invitation link, who need not be this person.
    const summary = `${email} confirmed their address by single sign-on. The account's password and earlier sessions were ended.`;
    await reclaimAccount(tx, known.id, null, { kind: 'ACCOUNT_CONFIRMED', summary });
    await renameUser(tx, known.id, name);
    known.name = name;
  }
  const user = known ?? (await createAccount(tx, { name, email, password: null }, true));
  for (const invitation of invitations) await join(tx, invitation, user);
  return true;
}

/** Logs the cause, and makes the redirect that better-auth answers with when it is thrown. */
function turnAway({ log }: Platform, reason: string, cause: string): APIError {
  log.warn({ reason }, `Single sign-on refused someone. ${cause}`);
  return new APIError('FOUND', undefined, { location: `${FAILURE_PAGE}?error=${reason}` });
}

/** Keeps the words of a provider's error, such as `invalid_client`, and nothing else that came with them. */
const ProviderError = z.object({ error: z.string(), error_description: z.string().optional() });

function createProviderAuth(platform: Platform, oidc: NonNullable<Config['oidc']>) {
  const options = authOptions(platform);
  const discoveryUrl = `${oidc.issuer.replace(/\/+$/, '')}/.well-known/openid-configuration`;
  const provider = genericOAuth({
    config: [
      {
        providerId: PROVIDER_ID,
        discoveryUrl,
        clientId: oidc.clientId,
        clientSecret: oidc.clientSecret,
        authentication: 'basic',
        scopes: ['openid', 'email', 'profile'],
        requireIdTokenVerification: true,
        disableSignUp: true,
        // Invitations name an address, so the verified address is the identity.
        accountSubject: ({ profile }) => profile.email ?? '',
        async getUserInfo(tokens) {
          const { sub, email, name } = await readIdentity(discoveryUrl, tokens).catch((error: unknown) => {
            throw error instanceof UnprovenIdentity ? turnAway(platform, error.reason, error.message) : error;
          });
          const shownName = storableText(name, 200);
          if (await platform.database.transaction((tx) => admit(tx, email, shownName)))
            return { id: sub, sub, email, name: shownName, emailVerified: true };
          throw turnAway(platform, 'signup_disabled', `${email} has no account and no open invitation.`);
        },
      },
    ],
  });
  return betterAuth({
    ...options,
    plugins: [provider],
    onAPIError: { errorURL: FAILURE_PAGE },
    logger: {
      log: (level, message, detail: unknown) =>
        platform.log[level]({ provider: ProviderError.safeParse(detail).data }, `Single sign-on: ${message}`),
    },
    session: {
      ...options.session,
      expiresIn: SESSION_SECONDS,
      additionalFields: { isSingleSignOn: { type: 'boolean', defaultValue: true, input: false } },
    },
    account: { ...options.account, updateAccountOnSignIn: false },
    databaseHooks: {
      ...options.databaseHooks,
      account: { create: { before: async (account) => ({ data: { ...account, ...NO_TOKENS } }) } },
    },
  });
}

/** OIDC has a better-auth of its own, made on first use, so that a provider that is down holds up nobody else. */
export class SingleSignOn {
  #auth: ReturnType<typeof createProviderAuth> | undefined;

  constructor(private readonly platform: Platform) {}

  /** Answers with the provider's address, and the cookie that ties its reply to this browser. */
  async begin(returnTo: string): Promise<Response> {
    const { publicUrl, oidc } = this.platform.config;
    if (!oidc) throw new ApiError('NOT_FOUND', 'Single sign-on is not set up here.');
    const destination = URL.canParse(returnTo, publicUrl) && new URL(returnTo, publicUrl);
    if (!destination || destination.origin !== publicUrl)
      throw badInput('returnTo must be a page of Handrail.');
    const response = await this.#handle('/api/auth/sign-in/social', {
      method: 'POST',
      headers: { 'content-type': 'application/json', origin: publicUrl },
      body: JSON.stringify({ provider: PROVIDER_ID, callbackURL: destination.href, disableRedirect: true }),
    });
    if (response?.ok) return response;
    throw new ApiError(
      'BAD_REQUEST',
      `${oidc.name} did not answer. Try again, or ask the operator to check HANDRAIL_OIDC_ISSUER.`,
    );
  }

  /** Always a redirect: to where the person was going, or to a page that says what went wrong. */
  async finish(url: string, cookie = ''): Promise<Response> {
    const response = await this.#handle(url, { headers: { cookie } });
    const reply = new URL(url, this.platform.config.publicUrl).searchParams;
    const { data: provider } = ProviderError.safeParse(Object.fromEntries(reply));
    if (provider) this.platform.log.warn({ provider }, 'Single sign-on came back with an error');
    if (response?.headers.has('location')) return response;
    return new Response(null, { status: 302, headers: { location: FAILURE_PAGE } });
  }

  async #handle(url: string, init: RequestInit): Promise<Response | null> {
    const { config, log } = this.platform;
    if (!config.oidc) return null;
    this.#auth ??= createProviderAuth(this.platform, config.oidc);
    try {
      const request = new Request(new URL(url, config.publicUrl), init);
      return await withDeadline(this.#auth.handler(request), PROVIDER_DEADLINE_MS);
    } catch (error) {
      log.warn({ err: error }, 'Single sign-on failed');
      // The provider's discovery request may never end, so the next sign-in starts with a new better-auth.
      this.#auth = undefined;
      return null;
    }
  }
}
