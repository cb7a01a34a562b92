import { createHash, randomBytes } from 'node:crypto';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { onTestFinished } from 'vitest';

export async function postJson(url: string, body: unknown, headers = {}) {
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
  return { status: response.status, ...((await response.json()) as any) };
}

/** A client that takes each step of OAuth by hand. Nothing is ever sent to its return address. */
export async function registerClient(url: string, metadata: object = {}) {
  const redirect_uri = 'http://127.0.0.1:1/callback';
  const registration = await postJson(`${url}/oauth2/register`, {
    client_name: 'Desk',
    redirect_uris: [redirect_uri],
    token_endpoint_auth_method: 'none',
    ...metadata,
  });
  const { client_id, client_secret } = registration;
  const code_verifier = randomBytes(32).toString('base64url');

  async function send(endpoint: string, form: object) {
    const body = new URLSearchParams({ client_id, ...(client_secret && { client_secret }), ...form });
    const response = await fetch(`${url}/oauth2/${endpoint}`, { method: 'POST', body });
    return { status: response.status, ...JSON.parse((await response.text()) || '{}') };
  }

  return {
    registration,
    /** The address that the browser is sent on to. */
    async authorize(changes: object = {}, headers = {}) {
      const query = new URLSearchParams({
        response_type: 'code',
        client_id,
        redirect_uri,
        code_challenge: createHash('sha256').update(code_verifier).digest('base64url'),
        code_challenge_method: 'S256',
        ...changes,
      });
      const response = await fetch(`${url}/oauth2/authorize?${query}`, { redirect: 'manual', headers });
      return new URL(response.headers.get('location')!, url);
    },
    exchange: (code: string, changes: object = {}) =>
      send('token', { grant_type: 'authorization_code', code, code_verifier, redirect_uri, ...changes }),
    refresh: (refresh_token: string) => send('token', { grant_type: 'refresh_token', refresh_token }),
    revoke: (token: string) => send('revoke', { token }),
  };
}

/** Registers a client, and has the workspace's owner allow it as the agent `agent`. */
export async function allowClient({ id, owner }: any, metadata?: object) {
  const client = await registerClient(owner.url, metadata);
  const request = (await client.authorize()).searchParams.get('request');
  const consent = { request, workspaceId: id, agentId: 'agent' };
  const { url } = await postJson(`${owner.url}/api/consent/allow`, consent, owner.headers);
  return { ...client, code: new URL(url).searchParams.get('code')! };
}

export async function signInClient(workspace: any, metadata?: object) {
  const client = await allowClient(workspace, metadata);
  return { ...client, tokens: await client.exchange(client.code) };
}

/** The official client with no key, for one test. `saved` is what it has stored, and where it would open a browser. */
export function officialOAuthClient(url: string, redirectUrl: string, name: string) {
  const saved: Record<string, any> = {};
  const keep = (what: string) => (value: unknown) => void (saved[what] = value);
  const authProvider = {
    redirectUrl,
    clientMetadata: {
      client_name: name,
      redirect_uris: [redirectUrl],
      grant_types: ['authorization_code', 'refresh_token'],
      token_endpoint_auth_method: 'none',
    },
    state: () => 'a b+c&d=é',
    clientInformation: () => saved.client,
    saveClientInformation: keep('client'),
    tokens: () => saved.tokens,
    saveTokens: keep('tokens'),
    codeVerifier: () => saved.verifier,
    saveCodeVerifier: keep('verifier'),
    discoveryState: () => saved.discovery,
    saveDiscoveryState: keep('discovery'),
    redirectToAuthorization: keep('authorizationUrl'),
    invalidateCredentials: (what: string) => keep(what)(undefined),
  };
  const transport = () => new StreamableHTTPClientTransport(new URL('/mcp', url), { authProvider });
  return {
    saved,
    finish: (callback: URLSearchParams) => transport().finishAuth(callback),
    async connect() {
      const client = new Client({ name, version: '1' });
      onTestFinished(() => client.close());
      await client.connect(transport());
      return client;
    },
  };
}
