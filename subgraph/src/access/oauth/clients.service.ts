import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { storableText } from '../../platform/input.ts';
import type { Platform } from '../../platform/platform.ts';
import { hashToken } from '../../platform/secrets/tokens.ts';
import { CLIENT_AUTH_METHODS, namesOtherResource, only } from './discovery.ts';
import { endClientKey } from './lapsed-keys.ts';
import { evictUnapprovedClients, findGrant } from './oauth.store.ts';
import { GRANT_TYPES, type OAuthProvider } from './provider.ts';

const CREDENTIALS = ['client_id', 'client_secret'];
const TOKEN_PARAMETERS = [
  ...CREDENTIALS,
  'grant_type',
  'code',
  'code_verifier',
  'redirect_uri',
  'refresh_token',
];

/** How long a refresh waits, in steps, for the answer to another that is using the same token. */
const ROTATION_WAITS_MS = [50, 200, 750, 2000];

/** All that is kept of a registration. Handrail never fetches or shows a client's logo, keys or pages. */
const Registration = z.object({
  client_name: z.string().trim().nullish(),
  redirect_uris: z
    .array(z.string().regex(/^[!-~]{1,500}$/, 'Use at most 500 characters, all printable ASCII'))
    .min(1)
    .max(10),
  token_endpoint_auth_method: z.enum(CLIENT_AUTH_METHODS).nullish(),
});

const refusal = (error: string, description: string) =>
  Response.json({ error, error_description: description }, { status: 400 });

/** What an MCP client calls by itself: registering, getting tokens and giving them up. No cookie is read here. */
export class OAuthClientsService {
  constructor(
    private readonly platform: Platform,
    private readonly provider: OAuthProvider,
  ) {}

  async register(body: unknown): Promise<Response> {
    const { data, error } = Registration.safeParse(body);
    if (!data) return refusal('invalid_client_metadata', z.prettifyError(error));
    await evictUnapprovedClients(this.platform.database);
    return this.provider.send('register', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({
        client_name: storableText(data.client_name || 'MCP client', 80),
        redirect_uris: data.redirect_uris,
        token_endpoint_auth_method: data.token_endpoint_auth_method ?? undefined,
        grant_types: GRANT_TYPES,
      }),
    });
  }

  async token(form: URLSearchParams, authorization: string | undefined): Promise<Response> {
    const { config, database } = this.platform;
    if (namesOtherResource(config, form))
      return refusal('invalid_target', `The only resource here is ${config.publicUrl}/mcp.`);
    const hash = hashToken(
      form.get(form.get('grant_type') === 'refresh_token' ? 'refresh_token' : 'code') ?? '',
    );
    const before = await findGrant(database, hash);
    for (let attempt = 0; ; attempt++) {
      const response = await this.#post('token', only(form, TOKEN_PARAMETERS), authorization);
      if (response.status !== 400 || !before) return response;
      const after = await findGrant(database, hash);
      // The provider deletes a grant's tokens when a spent one comes back, since somebody must have copied it.
      if (!after)
        await endClientKey(database, before.keyId, 'ended, because a spent token or code was used again');
      const wait = after?.isJustRotated && ROTATION_WAITS_MS[attempt];
      if (!wait) return response;
      await sleep(wait);
    }
  }

  /** Giving up either token ends the key. */
  async revoke(form: URLSearchParams, authorization: string | undefined): Promise<Response> {
    const { database } = this.platform;
    const grant = await findGrant(database, hashToken(form.get('token') ?? ''));
    const response = await this.#post('revoke', only(form, [...CREDENTIALS, 'token']), authorization);
    if (response.ok && grant) await endClientKey(database, grant.keyId);
    return response;
  }

  #post(endpoint: string, form: URLSearchParams, authorization: string | undefined): Promise<Response> {
    return this.provider.send(endpoint, {
      method: 'POST',
      headers: {
        'content-type': 'application/x-www-form-urlencoded',
        ...(authorization && { authorization }),
      },
      body: form.toString(),
    });
  }
}
