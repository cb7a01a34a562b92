import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Provider } from 'oidc-provider';

const CLIENT = { client_id: 'handrail', client_secret: 'a client secret' };

// The package's own pages load a font from the web.
const LOGIN_PAGE = `<!doctype html><title>Provider</title><link rel="icon" href="data:,">
  <form method="post"><input name="email" aria-label="Address"><button>Log in</button></form>`;

/**
 * The claims that each provider documents for the code flow, by where they appear. The login form's `shape`
 * picks one, and `unverified` makes its verdict false.
 */
const SHAPES = {
  standard: (email, verified) => ({ id_token: {}, userinfo: { email, email_verified: verified } }),
  okta: (email, verified) => ({ id_token: { email }, userinfo: { email, email_verified: verified } }),
  entra: (email, verified) => ({ id_token: { email, xms_edov: verified }, userinfo: { email } }),
  entraWithTextClaim: (email, verified) => SHAPES.entra(email, verified ? '1' : '0'),
  entraWithoutOptionalClaim: (email) => ({ id_token: { email }, userinfo: { email } }),
  authentik: (email) => SHAPES.authentikMapped(email, false),
  authentikMapped: (email, verified) => ({
    id_token: { email, email_verified: verified },
    userinfo: { email, email_verified: verified },
  }),
  noAddress: () => ({ id_token: {}, userinfo: {} }),
  twoAddresses: (email) => ({
    id_token: { email },
    userinfo: { email: `other-${email}`, email_verified: true },
  }),
  userinfoDown: (email) => ({
    id_token: { email },
    get userinfo() {
      throw new Error('Userinfo is down');
    },
  }),
};

/** A real OpenID provider on loopback. It answers 503 until `serve` names its client's address. */
export async function startIdentityProvider() {
  let handle = (_request, response) => response.writeHead(503).end();
  const server = createServer((request, response) => handle(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const issuer = `http://127.0.0.1:${server.address().port}`;

  function serve(handrailUrl: string) {
    const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    const provider = new Provider(issuer, {
      clients: [{ ...CLIENT, redirect_uris: [`${handrailUrl}/api/auth/callback/oidc`] }],
      jwks: { keys: [privateKey.export({ format: 'jwk' })] },
      cookies: { keys: ['a cookie key'] },
      claims: { email: ['email', 'email_verified', 'xms_edov'], profile: ['name'] },
      conformIdTokenClaims: false,
      features: { devInteractions: { enabled: false } },
      ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
      findAccount(_context, accountId) {
        const form = new URLSearchParams(accountId);
        const claims = SHAPES[form.get('shape') ?? 'standard'](form.get('email'), !form.has('unverified'));
        return { accountId, claims: (use) => ({ sub: accountId, name: 'Provider name', ...claims[use] }) };
      },
    });
    const callback = provider.callback();
    handle = async (request, response) => {
      if (!request.url.startsWith('/interaction/')) return callback(request, response);
      if (request.method === 'GET')
        return response.writeHead(200, { 'content-type': 'text/html' }).end(LOGIN_PAGE);
      const accountId = await text(request);
      if (new URLSearchParams(accountId).has('unassigned'))
        return provider.interactionFinished(request, response, {
          error: 'access_denied',
          error_description: 'Not assigned to this application',
        });
      const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
      grant.addOIDCScope('openid email profile');
      await provider.interactionFinished(request, response, {
        login: { accountId },
        consent: { grantId: await grant.save() },
      });
    };
  }

  return {
    serve,
    env: {
      HANDRAIL_OIDC_ISSUER: issuer,
      HANDRAIL_OIDC_CLIENT_ID: CLIENT.client_id,
      HANDRAIL_OIDC_CLIENT_SECRET: CLIENT.client_secret,
      HANDRAIL_OIDC_NAME: 'Example ID',
    },
    close: () => new Promise<void>((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}
