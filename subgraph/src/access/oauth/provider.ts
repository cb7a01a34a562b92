import { AsyncLocalStorage } from 'node:async_hooks';
import type * as Library from '@better-auth/oauth-provider';
import { betterAuth } from 'better-auth';
import { APIError } from 'better-auth/api';
import type { Platform } from '../../platform/platform.ts';
import { hashToken, newToken } from '../../platform/secrets/tokens.ts';
import { GateKey } from '../keys/gate-key.entity.ts';
import { authOptions } from '../sign-in/auth.ts';
import { newAccessToken } from './access-tokens.ts';

/** Every client gets both, whatever it asks for: what it may do is decided by its agent's ladder. */
export const SCOPES = ['mcp', 'offline_access'];
export const GRANT_TYPES = ['authorization_code', 'refresh_token'] as const;
export const CONSENT_PAGE = '/authorize';

const HOUR_SECONDS = 60 * 60;

/** The id of the key that an owner is granting. The provider stores it with the code, and with every token after. */
const keyBeingGranted = new AsyncLocalStorage<string | undefined>();

function createProviderAuth(platform: Platform, { oauthProvider }: typeof Library) {
  const options = authOptions(platform);
  const provider = oauthProvider({
    loginPage: CONSENT_PAGE,
    consentPage: CONSENT_PAGE,
    postLogin: {
      page: CONSENT_PAGE,
      shouldRedirect: () => false,
      consentReferenceId: () => keyBeingGranted.getStore(),
    },
    scopes: SCOPES,
    grantTypes: [...GRANT_TYPES],
    allowDynamicClientRegistration: true,
    allowUnauthenticatedClientRegistration: true,
    clientRegistrationDefaultApplicationType: 'infer',
    // A signed token could not be revoked at once.
    disableJwtPlugin: true,
    storeTokens: { hash: hashToken },
    generateOpaqueAccessToken: newAccessToken,
    generateRefreshToken: () => `hrr_${newToken()}`,
    codeExpiresIn: 10 * 60,
    accessTokenExpiresIn: HOUR_SECONDS,
    refreshTokenExpiresIn: 30 * 24 * HOUR_SECONDS,
    // A client with several calls in flight refreshes several times, and each gets the same answer.
    refreshTokenReuseInterval: 30,
    async customTokenResponseFields({ verificationValue }) {
      const id = verificationValue?.referenceId;
      if (!id || (await platform.database.read((em) => em.count(GateKey, { id })))) return {};
      throw new APIError('BAD_REQUEST', {
        error: 'invalid_grant',
        error_description: 'An owner has revoked this sign-in.',
      });
    },
    schema: {
      oauthClient: { modelName: 'auth_oauth_client' },
      oauthConsent: { modelName: 'auth_oauth_consent' },
      oauthAccessToken: { modelName: 'auth_oauth_access_token' },
      oauthRefreshToken: { modelName: 'auth_oauth_refresh_token' },
    },
  });
  return betterAuth({
    ...options,
    // The issuer is then Handrail's own address, which is where older clients look for it.
    basePath: '/',
    plugins: [provider],
    session: { ...options.session, disableSessionRefresh: true },
  });
}

/**
 * The OAuth provider has a better-auth of its own, made on first use. The one that recognises people knows nothing of
 * tokens, so no token can become a session.
 */
export class OAuthProvider {
  #auth: ReturnType<typeof createProviderAuth> | undefined;

  constructor(private readonly platform: Platform) {}

  /** `endpoint` may end in a query. Only the headers given here reach the provider. */
  async send(endpoint: string, init: RequestInit, keyId?: string): Promise<Response> {
    const { config, safeMode } = this.platform;
    const library = await import('@better-auth/oauth-provider');
    const auth = (this.#auth ??= createProviderAuth(this.platform, library));
    const request = new Request(`${config.publicUrl}/oauth2/${endpoint}`, init);
    return safeMode.guard(() => keyBeingGranted.run(keyId, () => auth.handler(request)));
  }
}
