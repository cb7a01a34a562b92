import type { FastifyInstance, FastifyRequest } from 'fastify';
import { RESOURCE_METADATA_PATH, resourceMetadata, serverMetadata } from '../access/oauth/discovery.ts';
import type { Services } from '../services.ts';
import { SMALL_REQUEST_BYTES } from './limits.ts';

const REGISTRATIONS_PER_ADDRESS = 20;
/** High, because a hosted client makes all its users' requests from a few addresses. */
const REQUESTS_PER_ADDRESS = 600;

const formOf = ({ body }: FastifyRequest) => new URLSearchParams(typeof body === 'string' ? body : '');

/** What an MCP client calls to sign in by OAuth. The owner's answer goes to `account-routes.ts`. */
export function serveOAuthClientRoutes(
  app: FastifyInstance,
  { platform: { config, rateLimits }, oauthClients, oauthConsent }: Services,
): void {
  app.addContentTypeParser(
    'application/x-www-form-urlencoded',
    { parseAs: 'string', bodyLimit: SMALL_REQUEST_BYTES },
    (_request, body, done) => done(null, body),
  );
  const limited = {
    onRequest: ({ ip }: FastifyRequest) =>
      rateLimits.consume('OAuth from one address', ip, REQUESTS_PER_ADDRESS),
  };

  for (const resource of ['', '/mcp', '/mcp/'])
    app.get(RESOURCE_METADATA_PATH + resource, async ({ headers }) => resourceMetadata(config, headers.host));
  app.get('/.well-known/oauth-authorization-server', async () => serverMetadata(config));

  app.post('/oauth2/register', async ({ ip, body }) => {
    await rateLimits.consume('Registering a client', ip, REGISTRATIONS_PER_ADDRESS);
    return oauthClients.register(body);
  });

  app.get('/oauth2/authorize', limited, async ({ url }, reply) =>
    reply.redirect(await oauthConsent.begin(new URL(url, config.publicUrl).searchParams)),
  );

  app.post('/oauth2/token', limited, (request) =>
    oauthClients.token(formOf(request), request.headers.authorization),
  );
  app.post('/oauth2/revoke', limited, (request) =>
    oauthClients.revoke(formOf(request), request.headers.authorization),
  );
}
