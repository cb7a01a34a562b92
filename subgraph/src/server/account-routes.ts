import { fromNodeHeaders } from 'better-auth/node';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { identify } from '../access/identify.ts';
import { PROVIDER_ID } from '../access/sign-in/single-sign-on.ts';
import { ApiError, badInput } from '../platform/errors.ts';
import { storableText } from '../platform/input.ts';
import type { Services } from '../services.ts';
import { foreignOrigin } from './origin.ts';

const SIGN_INS_PER_MINUTE = 20;
/**
 * The limit on sign-ins from one IP address, over all accounts. It is high because a whole office may share an
 * address.
 */
const SIGN_INS_PER_ADDRESS = 300;

function readBody<Shape extends z.ZodRawShape>({ body }: FastifyRequest, shape: Shape) {
  const parsed = z.looseObject(shape).safeParse(body);
  if (parsed.success) return parsed.data;
  throw badInput(`Send JSON with these as text: ${Object.keys(shape).join(', ')}.`);
}

const text = z.string();

/** How a refused consent is named in the record. */
const CONSENT = '/api/consent';

/** A request that carries a key is a machine's, whatever else it carries. */
const cookieOf = ({ headers }: FastifyRequest) =>
  headers.authorization === undefined ? (headers.cookie ?? '') : '';

/** The consent page's routes. They are outside GraphQL because the OAuth provider reads the cookie itself. */
function serveConsent(app: FastifyInstance, services: Services): void {
  const { oauthConsent, denials } = services;

  async function personOf({ headers: { authorization, cookie } }: FastifyRequest, workspaceId?: string) {
    const caller = await identify(services, { authorization, cookie, workspaceId });
    if (caller instanceof ApiError) throw caller;
    if (caller.kind === 'key') throw denials.notHuman(caller, CONSENT, 'SECURITY_POSTURE');
    return caller;
  }

  app.post('/api/consent', async (request) => {
    await personOf(request);
    return oauthConsent.describe(readBody(request, { request: text }).request);
  });

  app.post('/api/consent/allow', async (request) => {
    const body = readBody(request, { request: text, workspaceId: text.min(1), agentId: text });
    const person = await personOf(request, body.workspaceId);
    if (!person.holds('OWNER')) throw denials.lacksRole(person, CONSENT, 'OWNER');
    return { url: await oauthConsent.allow(person, cookieOf(request), body.request, body.agentId) };
  });

  app.post('/api/consent/deny', async (request) => {
    await personOf(request);
    return { url: await oauthConsent.deny(cookieOf(request), readBody(request, { request: text }).request) };
  });
}

/** Signing in, the first set-up, invitations, recovery and consent: all that comes before there is a caller. */
export function serveAccountRoutes(app: FastifyInstance, services: Services): void {
  const { platform, auth, setup, invitations, sessions, passwords, singleSignOn } = services;
  const { config, safeMode, rateLimits } = platform;

  app.addHook('onRequest', async ({ headers }) => {
    const refusal = foreignOrigin(config, headers.origin);
    if (refusal) throw refusal;
  });

  serveConsent(app, services);

  /** better-auth has many more routes. Only those forwarded here are reachable. */
  function forward(request: FastifyRequest, body: unknown = {}): Promise<Response> {
    const headers = fromNodeHeaders(request.headers);
    // The hook above has checked the Origin. It is set here because better-auth would refuse a program, which sends
    // none.
    headers.set('origin', config.publicUrl);
    headers.set('content-type', 'application/json');
    headers.delete('content-length');
    const { method } = request;
    const init = { method, headers, body: method === 'POST' ? JSON.stringify(body) : undefined };
    return safeMode.guard(() => auth.handle(new Request(new URL(request.url, config.publicUrl), init)));
  }

  app.get('/api/auth/get-session', (request) => forward(request));
  app.post('/api/auth/sign-out', (request) => forward(request));

  app.post('/api/auth/sign-in/email', async (request) => {
    const body = readBody(request, { email: text.trim().toLowerCase(), password: text });
    await rateLimits.consume('Signing in from one address', request.ip, SIGN_INS_PER_ADDRESS);
    await rateLimits.consume('Signing in', `${request.ip} ${body.email}`, SIGN_INS_PER_MINUTE);
    return passwords.guardSignIn(storableText(body.email, 320), () => forward(request, body));
  });

  app.post('/api/auth/change-password', async (request) => {
    const { currentPassword, newPassword } = readBody(request, { currentPassword: text, newPassword: text });
    await passwords.change(cookieOf(request), currentPassword, newPassword);
    return { changed: true };
  });

  app.get('/api/auth/methods', async () => ({ singleSignOn: config.oidc?.name ?? null }));

  app.post(`/api/auth/sign-in/${PROVIDER_ID}`, async (request) => {
    const { returnTo } = readBody(request, { returnTo: text.max(4000).default('/') });
    await rateLimits.consume('Single sign-on', request.ip, SIGN_INS_PER_ADDRESS);
    return singleSignOn.begin(returnTo);
  });

  app.get(`/api/auth/callback/${PROVIDER_ID}`, ({ url, headers }) =>
    singleSignOn.finish(url, headers.cookie),
  );

  app.get('/api/setup', async () => ({ needed: await setup.isNeeded() }));

  app.post('/api/setup', async (request) => {
    const { token, ...owner } = readBody(request, {
      token: text,
      name: text,
      email: text,
      password: text,
      workspaceName: text,
    });
    await setup.completeWithLink(token, owner);
    return { needed: false };
  });

  const signedIn = (request: FastifyRequest) => {
    const cookie = cookieOf(request);
    return cookie ? sessions.identify(cookie, undefined) : null;
  };

  app.post('/api/invitation', async (request) =>
    invitations.describe(readBody(request, { token: text }).token, await signedIn(request)),
  );

  app.post('/api/invitation/accept', async (request) => {
    const { token, name, password } = readBody(request, {
      token: text,
      name: text.default(''),
      password: text.default(''),
    });
    return invitations.accept(token, await signedIn(request), { name, password });
  });

  app.post('/api/recovery', (request) =>
    passwords.describeRecovery(readBody(request, { token: text }).token),
  );

  app.post('/api/recovery/complete', (request) => {
    const { token, password } = readBody(request, { token: text, password: text });
    return passwords.recover(token, password);
  });
}
