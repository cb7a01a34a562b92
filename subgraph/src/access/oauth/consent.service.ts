import type { Person } from '../../callers/person.ts';
import { ApiError } from '../../platform/errors.ts';
import { storableText } from '../../platform/input.ts';
import type { Platform } from '../../platform/platform.ts';
import type { KeysService } from '../keys/keys.service.ts';
import { namesOtherResource, only } from './discovery.ts';
import { endClientKey } from './lapsed-keys.ts';
import { clientName, markClientApproved } from './oauth.store.ts';
import { CONSENT_PAGE, SCOPES, type OAuthProvider } from './provider.ts';

const PARAMETERS = [
  'response_type',
  'client_id',
  'redirect_uri',
  'state',
  'code_challenge',
  'code_challenge_method',
];

const consentPage = (search: Record<string, string>) =>
  `${CONSENT_PAGE}?${new URLSearchParams(search).toString()}`;

const lapsed = () =>
  new ApiError('NOT_FOUND', 'This request has expired or was changed. Start again from the MCP client.');

/** Who receives the code: a site, or a program on the owner's own device. */
function destinationOf({ protocol, host }: URL) {
  if (protocol === 'https:') return { kind: 'SITE', name: host };
  return { kind: 'DEVICE', name: protocol === 'http:' ? host : protocol };
}

/** The part of a client's sign-in that happens in an owner's browser. A `request` is a query that the provider signed. */
export class OAuthConsentService {
  constructor(
    private readonly platform: Platform,
    private readonly provider: OAuthProvider,
    private readonly keys: KeysService,
  ) {}

  /**
   * Answers with the page to go to. The provider sees no cookie, so no earlier consent is ever reused. A faulty request
   * is explained on that page too: anyone may register an address, so nobody is sent to one unasked.
   */
  async begin(given: URLSearchParams): Promise<string> {
    const { config } = this.platform;
    if (namesOtherResource(config, given)) return consentPage({ error: 'invalid_target' });
    const query = only(given, PARAMETERS);
    query.set('scope', SCOPES.join(' '));
    const response = await this.provider.send(`authorize?${query.toString()}`, {});
    const location = response.headers.get('location') ?? '';
    if (location.startsWith(`${CONSENT_PAGE}?`))
      return consentPage({ request: location.slice(CONSENT_PAGE.length + 1) });
    return consentPage({
      error: new URL(location, config.publicUrl).searchParams.get('error') ?? 'server_error',
    });
  }

  async describe(request: string) {
    const { installationSecret, database } = this.platform;
    const { verifyOAuthQueryParams } = await import('@better-auth/oauth-provider');
    if (!(await verifyOAuthQueryParams(request, installationSecret))) throw lapsed();
    const query = new URLSearchParams(request);
    const [clientId, returnsTo] = [query.get('client_id')!, query.get('redirect_uri')!];
    const name = await clientName(database, clientId);
    if (name === undefined) throw lapsed();
    return { clientId, name, returnsTo, destination: destinationOf(new URL(returnsTo)) };
  }

  /** Issues the agent a key that only this client's tokens stand for. Answers with the address to return to. */
  async allow(owner: Person, cookie: string, request: string, agentId: string): Promise<string> {
    const { database } = this.platform;
    const { clientId, name, destination } = await this.describe(request);
    const label = `${name} (${storableText(destination.name, 100)})`;
    const keyId = await database.transaction(async (tx) => {
      await markClientApproved(tx, clientId);
      return this.keys.issueForClient(tx, owner, label, agentId);
    });
    try {
      const url = await this.#answer(cookie, request, keyId);
      if (new URL(url, this.platform.config.publicUrl).searchParams.has('code')) return url;
      throw lapsed();
    } catch (error) {
      await endClientKey(database, keyId, 'ended, because its sign-in could not be completed');
      throw error;
    }
  }

  deny(cookie: string, request: string): Promise<string> {
    return this.#answer(cookie, request);
  }

  async #answer(cookie: string, request: string, keyId?: string): Promise<string> {
    const headers = { cookie, origin: this.platform.config.publicUrl, 'content-type': 'application/json' };
    const body = JSON.stringify({ accept: keyId !== undefined, oauth_query: request });
    const response = await this.provider.send('consent', { method: 'POST', headers, body }, keyId);
    if (response.status >= 500) throw new Error(`The OAuth provider answered ${response.status}`);
    if (!response.ok) throw lapsed();
    return ((await response.json()) as { url: string }).url;
  }
}
