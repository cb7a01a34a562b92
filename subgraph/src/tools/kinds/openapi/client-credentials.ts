import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import * as oauth from 'oauth4webapi';
import { UndeliveredError } from '../../../actions/holds/delivery.ts';
import { messageOf } from '../../../platform/outbound/errors.ts';
import { TargetRefusedError, type Outbound } from '../../../platform/outbound/index.ts';
import { retryAfterMs } from '../../../platform/outbound/retry-after.ts';

/** The name of the credential that holds the secret. No header can have it, so it is never sent as one. */
export const CLIENT_SECRET = 'oauth:client_secret';

const LIMITS = { timeoutMs: 10_000, maxResponseBytes: 64 * 1024 };
const USUAL_LIFE_S = 300;
/** A token is replaced a little before it ends, so that it does not end on the way. */
const USED_SHARE_OF_LIFE = 0.9;

export interface OAuthClient {
  tokenUrl: string;
  clientId: string;
  scope: string | null;
  audience: string | null;
}

type Grant = OAuthClient & { connectionId: string; secret: string };

const keyOf = (grant: Grant) => createHash('sha256').update(JSON.stringify(grant)).digest('hex');

/** Gets access tokens by OAuth's client credentials grant. They are kept in this process's memory and nowhere else. */
export class AccessTokens {
  readonly #tokens = new LRUCache<string, string, Grant>({
    max: 1000,
    ttl: USUAL_LIFE_S * 1000,
    ignoreFetchAbort: true,
    fetchMethod: async (_key, _stale, { context, options }) => {
      const { access_token: token, expires_in: seconds = USUAL_LIFE_S } = await this.#ask(context);
      options.ttl = Math.max(1, Math.floor(seconds * 1000 * USED_SHARE_OF_LIFE));
      return token;
    },
  });

  constructor(private readonly outbound: Outbound) {}

  /** Calls at the same time share one request. It throws an `UndeliveredError` or a `TargetRefusedError`. */
  get(grant: Grant): Promise<string> {
    return this.#tokens.forceFetch(keyOf(grant), { context: grant });
  }

  /** For a token that the service has refused. Another call may have replaced it already. */
  forget(grant: Grant, token: string): void {
    if (this.#tokens.peek(keyOf(grant)) === token) this.#tokens.delete(keyOf(grant));
  }

  async #ask({ tokenUrl, clientId, secret, scope, audience }: Grant): Promise<oauth.TokenEndpointResponse> {
    const server = { issuer: tokenUrl, token_endpoint: tokenUrl };
    const client = { client_id: clientId };
    const parameters = { ...(scope && { scope }), ...(audience && { audience }) };
    const request = (authentication: oauth.ClientAuth) =>
      oauth.clientCredentialsGrantRequest(server, client, authentication, parameters, {
        // The outbound rules decide which addresses may be reached, as they do for the base URL.
        [oauth.allowInsecureRequests]: true,
        [oauth.customFetch]: (url, { method, headers, body }) =>
          this.outbound.fetch(url, { method, headers, body: body.toString(), ...LIMITS }),
      });
    let response: Response | undefined;
    try {
      response = await request(oauth.ClientSecretBasic(secret));
      // OAuth has two ways to present a secret, and many servers take only one of them.
      if ([400, 401, 403].includes(response.status)) {
        await response.body?.cancel();
        response = await request(oauth.ClientSecretPost(secret));
      }
      if (!response.ok)
        throw new Error(`It answered with status ${response.status}. ${await response.text()}`);
      const granted = await oauth.processClientCredentialsResponse(server, client, response);
      if (!/^[!-~]+$/.test(granted.access_token)) throw new Error('Its token cannot be sent in a header.');
      return granted;
    } catch (error) {
      if (error instanceof TargetRefusedError) throw error;
      const reason = response?.ok ? 'Its answer holds no bearer token.' : messageOf(error);
      throw new UndeliveredError({
        status: 'undelivered',
        error: `The service was not called, as its token URL gave no access token. If this lasts, an owner must check the OAuth client. ${reason}`,
        retryAfterMs: response && retryAfterMs(response),
      });
    }
  }
}
