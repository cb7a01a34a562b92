import type {
  AuthorizationServerMetadata,
  OAuthClientInformationMixed,
  OAuthTokens,
} from '@modelcontextprotocol/client';

/** The credential that holds a connection's grant. No header can have this name, so nobody can type one in. */
export const SIGN_IN_CREDENTIAL = 'OAuth sign-in';

const RENEW_EARLY_MS = 60_000;
const MAX_RETIRED = 8;

/** Who issues a server's tokens, and the client that Handrail is there. */
export interface Issuer {
  url: string;
  metadata?: AuthorizationServerMetadata;
  /** The server that the tokens are for, as it names itself. */
  resource?: string;
  client: OAuthClientInformationMixed;
  /** True if an owner typed the client in, so that Handrail cannot register another. */
  ownClient: boolean;
}

/** What an owner's sign-in gave Handrail. Times are milliseconds on the database's clock. */
export interface Grant {
  /** New with each sign-in, and the same across renewals. */
  id: string;
  issuer: Issuer;
  accessToken: string;
  refreshToken?: string;
  scope?: string;
  renewAt?: number;
  /** Until then, one process alone may spend the refresh token. */
  lease?: { id: string; until: number };
  /** Why it no longer works. */
  lapsed?: string;
  /** Replaced tokens may still be valid, so the latest are still masked. */
  retired: string[];
}

/** Separates the credentials that are sent as headers from the grant. One that cannot be decrypted is empty. */
export function splitCredentials(credentials: Record<string, string>) {
  const { [SIGN_IN_CREDENTIAL]: text, ...headers } = credentials;
  return { headers, grant: text ? (JSON.parse(text) as Grant) : undefined };
}

export const secretsOfGrant = ({ accessToken, refreshToken, issuer, retired }: Grant): string[] =>
  [accessToken, refreshToken, issuer.client.client_secret, ...retired].flatMap((secret) => secret || []);

/** The part of a grant that new tokens replace. */
export function tokenFields(tokens: OAuthTokens, now: number, before?: Grant | null) {
  const { access_token: accessToken, refresh_token: refreshToken, expires_in: seconds } = tokens;
  const lifeMs = (seconds ?? 0) * 1000;
  const replaced = before ? [before.accessToken, before.refreshToken ?? [], before.retired].flat() : [];
  return {
    accessToken,
    refreshToken,
    renewAt: lifeMs > 0 ? now + lifeMs - Math.min(RENEW_EARLY_MS, lifeMs / 2) : undefined,
    retired: replaced
      .filter((token) => token !== accessToken && token !== refreshToken)
      .slice(0, MAX_RETIRED),
  };
}
