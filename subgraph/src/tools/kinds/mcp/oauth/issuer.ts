import {
  auth,
  computeScopeUnion,
  exchangeAuthorization,
  extractWWWAuthenticateParams,
  OAuthError,
  refreshAuthorization,
  RegistrationRejectedError,
  type FetchLike,
  type OAuthClientInformationMixed,
  type OAuthClientProvider,
  type OAuthDiscoveryState,
  type OAuthTokens,
} from '@modelcontextprotocol/client';
import { TargetRefusedError, type Outbound } from '../../../../platform/outbound/index.ts';
import type { HttpServer } from '../../../connections/secrets.ts';
import type { Issuer } from './grant.ts';

export const ISSUER_TIMEOUT_MS = 20_000;
const LIMITS = { timeoutMs: ISSUER_TIMEOUT_MS, maxResponseBytes: 256 * 1024 };
const LOOPBACK = /^(?:localhost|127\.0\.0\.1|\[::1\])$|\.localhost$/;
const PASSING_FAULTS = ['server_error', 'temporarily_unavailable', 'too_many_requests', 'slow_down'];

const NO_REGISTRATION =
  'The server does not let Handrail register itself. Register an OAuth app with it, and connect with that client ID.';

/** The issuer has said no, and would say so again. */
export class TokenRefusedError extends Error {}

export interface SignInRequest {
  server: HttpServer;
  redirectUri: string;
  state: string;
  ownClient?: OAuthClientInformationMixed;
  /** Asked for besides what the server names. */
  scope?: string;
}

/** A server's 401 may say where its metadata is, and which scope it wants. */
async function challengeOf(outbound: Outbound, { url, headers: stored }: HttpServer) {
  const headers = new Headers(stored);
  headers.delete('authorization');
  headers.set('content-type', 'application/json');
  headers.set('accept', 'application/json, text/event-stream');
  const body = JSON.stringify({ jsonrpc: '2.0', id: 0, method: 'ping' });
  const response = await outbound.fetch(url, { method: 'POST', headers: [...headers], body, ...LIMITS });
  await response.body?.cancel();
  return extractWWWAuthenticateParams(response);
}

/** Finds the server's issuer, registers with it if need be, and makes the address at which an owner signs in. */
export async function prepareSignIn(outbound: Outbound, request: SignInRequest) {
  const { server, redirectUri, state, ownClient } = request;
  const found: { discovery?: OAuthDiscoveryState; resource?: string; verifier?: string; address?: URL } = {};
  let client = ownClient;
  let registered = false;
  const provider: OAuthClientProvider = {
    sdkLogger: {},
    redirectUrl: redirectUri,
    clientMetadata: {
      client_name: 'Handrail',
      redirect_uris: [redirectUri],
      grant_types: ['authorization_code', 'refresh_token'],
      response_types: ['code'],
    },
    state: () => state,
    clientInformation: () => client,
    saveClientInformation: (saved) => {
      registered = saved.client_id !== ownClient?.client_id;
      client = saved;
    },
    tokens: () => undefined,
    saveTokens: () => undefined,
    saveDiscoveryState: (discovery) => void (found.discovery = discovery),
    saveResourceUrl: (resource) => void (found.resource = resource),
    saveCodeVerifier: (verifier) => void (found.verifier = verifier),
    codeVerifier: () => found.verifier!,
    redirectToAuthorization: (address) => void (found.address = address),
  };
  // The SDK passes over metadata that it cannot fetch, and guesses. A refused address must end the attempt.
  let refusal: TargetRefusedError | undefined;
  const fetchFn: FetchLike = async (url, init) => {
    if (refusal) throw refusal;
    return outbound.fetch(url, { ...init, ...LIMITS }).catch((error: unknown) => {
      if (error instanceof TargetRefusedError) refusal = error;
      throw error;
    });
  };
  const { resourceMetadataUrl, scope: named } = await challengeOf(outbound, server);
  const scope = computeScopeUnion(named, request.scope);
  await auth(provider, { serverUrl: server.url, resourceMetadataUrl, scope, fetchFn }).catch(
    (error: unknown) => Promise.reject(refusal ?? explained(error as Error, found.discovery, client)),
  );
  const address = found.address!;
  if (address.protocol !== 'https:' && !(address.protocol === 'http:' && LOOPBACK.test(address.hostname)))
    throw new Error('Its sign-in page is not at an https:// address.');
  const { authorizationServerUrl: url, authorizationServerMetadata: metadata } = found.discovery!;
  const issuer: Issuer = { url, metadata, resource: found.resource, client: client!, ownClient: !registered };
  const asked = address.searchParams.get('scope') ?? undefined;
  return { address: address.href, issuer, verifier: found.verifier!, scope: asked };
}

function explained(
  error: Error,
  discovery?: OAuthDiscoveryState,
  client?: OAuthClientInformationMixed,
): Error {
  const metadata = discovery?.authorizationServerMetadata;
  const rejected = error instanceof RegistrationRejectedError;
  if (rejected && !metadata)
    return new Error('The server offers no OAuth sign-in. If it takes a key, add that as a credential.');
  if (rejected) return new Error(`${NO_REGISTRATION} It answered with status ${error.status}.`);
  return metadata && !metadata.registration_endpoint && !client ? new Error(NO_REGISTRATION) : error;
}

/** An OAuth error's code, if it looks like one. The rest of an issuer's answer may repeat a secret, and is never shown. */
export const shownCode = (code: string): string => (/^[a-z_]{1,40}$/.test(code) ? code : 'an error');

type Options = Parameters<typeof refreshAuthorization>[1];

async function requestTokens(
  outbound: Outbound,
  { metadata, resource, client }: Issuer,
  send: (options: Omit<Options, 'refreshToken'>) => Promise<OAuthTokens>,
): Promise<OAuthTokens> {
  let status = 0;
  const fetchFn: FetchLike = async (url, init) => {
    // Node's own Headers and URLSearchParams are sent as plain values, which every release of undici takes.
    const plain = {
      headers: [...new Headers(init?.headers)],
      body: (init!.body as URLSearchParams).toString(),
    };
    const response = await outbound.fetch(url, { ...init, ...plain, ...LIMITS });
    status = response.status;
    return response;
  };
  try {
    return await send({ metadata, resource, clientInformation: client, fetchFn });
  } catch (error) {
    if (status === 0) throw error;
    const code = error instanceof OAuthError ? String(error.code) : 'server_error';
    // The SDK calls whatever it cannot read a server_error.
    const isFinal = PASSING_FAULTS.includes(code)
      ? code === 'server_error' && (status === 400 || status === 401)
      : status < 500 && status !== 429;
    if (isFinal) throw new TokenRefusedError(`The sign-in service answered ${shownCode(code)}.`);
    // oxlint-disable-next-line preserve-caught-error -- The cause may repeat a token.
    throw new Error(`The sign-in service gave no token (status ${status}).`);
  }
}

export const exchangeCode = (
  outbound: Outbound,
  issuer: Issuer,
  proof: { authorizationCode: string; iss?: string; codeVerifier: string; redirectUri: string },
) =>
  requestTokens(outbound, issuer, (options) => exchangeAuthorization(issuer.url, { ...options, ...proof }));

export const refreshTokens = (outbound: Outbound, issuer: Issuer, refreshToken: string) =>
  requestTokens(outbound, issuer, (options) =>
    refreshAuthorization(issuer.url, { ...options, refreshToken }),
  );
