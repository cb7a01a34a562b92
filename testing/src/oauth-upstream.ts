import { hash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, Server } from '@modelcontextprotocol/server';
import { onTestFinished } from 'vitest';
import type { SignedIn } from './callers.ts';

/**
 * An MCP server with the tool `deploy`, behind its own OAuth issuer, for one test. The issuer is strict: it checks PKCE,
 * rotates refresh tokens, and ends the grant if one is spent twice. The tool repeats every secret ever issued.
 */
export async function startOAuthMcpServer() {
  const codes = new Map<string, URLSearchParams>();
  const access = new Set<string>();
  const refresh = new Set<string>();
  const state = {
    /** Every token and client secret that was issued. */
    secrets: [] as string[],
    clients: new Map<string, string>(),
    calls: [] as any[],
    refreshes: 0,
    /** Laid over the issuer's and the server's metadata. */
    metadata: {} as Record<string, unknown>,
    resourceMetadata: {} as Record<string, unknown>,
    expiresIn: 3600,
    /** Runs before a token request is answered. A status that it returns is the answer. */
    beforeToken: async (): Promise<number | void> => {},
    /** A scope that calls need, besides `read`. */
    callScope: null as string | null,
    grantedScope: '',
    expire: () => access.clear(),
    revoke: () => [access, refresh].forEach((tokens) => tokens.clear()),
  };
  const secret = () => state.secrets[state.secrets.push(`walnut${randomBytes(6).toString('hex')}`) - 1]!;

  const mcp = toNodeHandler(
    createMcpHandler(() => {
      const server = new Server({ name: 'guarded', version: '1' }, { capabilities: { tools: {} } });
      server.setRequestHandler('tools/list', () => ({
        tools: [{ name: 'deploy', inputSchema: { type: 'object' as const } }],
      }));
      server.setRequestHandler('tools/call', ({ params }) => {
        state.calls.push(params.arguments);
        return { content: [{ type: 'text', text: `deployed with ${state.secrets.join(' ')}` }] };
      });
      return server;
    }),
  );

  async function token(form: URLSearchParams, authorization = ''): Promise<[number, object]> {
    const status = await state.beforeToken();
    if (status) return [status, {}];
    const [id = '', password] = atob(authorization.slice('Basic '.length)).split(':');
    if (!password || state.clients.get(id) !== password) return [401, { error: 'invalid_client' }];
    if (form.get('resource') !== url) return [400, { error: 'invalid_target' }];
    const refused = { error: 'invalid_grant', error_description: `Not valid: ${form}` };
    if (form.get('grant_type') === 'refresh_token') {
      state.refreshes += 1;
      const valid = refresh.has(form.get('refresh_token')!);
      state.revoke();
      if (!valid) return [400, refused];
    } else {
      const asked = codes.get(form.get('code')!);
      codes.delete(form.get('code')!);
      const challenge = hash('sha256', form.get('code_verifier')!, 'base64url');
      if (
        asked?.get('code_challenge') !== challenge ||
        asked.get('redirect_uri') !== form.get('redirect_uri')
      )
        return [400, refused];
      state.grantedScope = asked.get('scope') ?? '';
    }
    const tokens = { access_token: secret(), refresh_token: secret() };
    access.add(tokens.access_token);
    refresh.add(tokens.refresh_token);
    return [200, { ...tokens, token_type: 'Bearer', expires_in: state.expiresIn }];
  }

  async function answer(request: IncomingMessage, response: ServerResponse) {
    const { pathname, search, searchParams } = new URL(request.url!, origin);
    const json = (status: number, body: object, headers = {}) =>
      response
        .writeHead(status, { 'content-type': 'application/json', ...headers })
        .end(JSON.stringify(body));
    const body = await text(request);
    switch (pathname) {
      case '/about':
        return json(200, {
          resource: url,
          authorization_servers: [`${origin}/id`],
          ...state.resourceMetadata,
        });
      case '/.well-known/oauth-authorization-server/id':
        return json(200, {
          issuer: `${origin}/id`,
          authorization_endpoint: `http://localhost:${port}/id/authorize`,
          token_endpoint: `${origin}/id/token`,
          registration_endpoint: `${origin}/id/register`,
          response_types_supported: ['code'],
          code_challenge_methods_supported: ['S256'],
          authorization_response_iss_parameter_supported: true,
          ...state.metadata,
        });
      case '/id/register': {
        const client = { client_id: `client-${state.clients.size}`, client_secret: secret() };
        state.clients.set(client.client_id, client.client_secret);
        return json(201, { ...JSON.parse(body), ...client });
      }
      case '/id/authorize':
        return response
          .writeHead(200, { 'content-type': 'text/html' })
          .end(
            `<h1>Let Handrail in?</h1><form method="post" action="/id/allow${search}"><button>Allow</button></form>`,
          );
      case '/id/allow': {
        const code = randomBytes(8).toString('hex');
        codes.set(code, searchParams);
        const back = new URLSearchParams({ code, state: searchParams.get('state')!, iss: `${origin}/id` });
        return response.writeHead(303, { location: `${searchParams.get('redirect_uri')}?${back}` }).end();
      }
      case '/id/token':
        return json(...(await token(new URLSearchParams(body), request.headers.authorization)));
      case '/mcp': {
        if (!access.has(request.headers.authorization?.slice('Bearer '.length) ?? ''))
          return json(
            401,
            {},
            { 'www-authenticate': `Bearer resource_metadata="${origin}/about", scope="read"` },
          );
        const message = body ? JSON.parse(body) : undefined;
        const { callScope } = state;
        if (message?.method === 'tools/call' && callScope && !state.grantedScope.includes(callScope))
          return json(
            403,
            {},
            { 'www-authenticate': `Bearer error="insufficient_scope", scope="${callScope}"` },
          );
        return mcp(request, response, message);
      }
      default:
        return json(404, {});
    }
  }

  const http = createServer((request, response) => void answer(request, response));
  await once(http.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => new Promise<void>((resolve) => http.close(() => resolve()).closeAllConnections()));
  const { port } = http.address() as AddressInfo;
  const origin = `http://127.0.0.1:${port}`;
  const url = `${origin}/mcp`;
  return Object.assign(state, { url });
}

/** Presses Connect, and Allow at the issuer. Returns the address that the browser is sent back to. */
export async function beginSignIn(owner: SignedIn, { id }: { id: string }, input?: object): Promise<string> {
  const address: string = await owner.gql(
    'mutation ($id: ID!, $input: McpSignInInput) { beginMcpSignIn(connectionId: $id, input: $input) }',
    { id, input },
  );
  const allow = address.replace('localhost', '127.0.0.1').replace('/authorize', '/allow');
  return (await fetch(allow, { method: 'POST', redirect: 'manual' })).headers.get('location')!;
}

export async function signInTo(owner: SignedIn, connection: { id: string }, input?: object): Promise<void> {
  await fetch(await beginSignIn(owner, connection, input), { headers: owner.headers, redirect: 'manual' });
}
