import { badInput } from '../../../platform/errors.ts';
import { readName, readOptionalName } from '../../../platform/input.ts';
import {
  addressOf,
  departureFrom,
  type ConnectionPlan,
  type StoredConnection,
} from '../../connections/connection-plan.ts';
import { readHeaders } from '../../connections/headers.ts';
import { publicAddress } from '../../connections/secrets.ts';
import { readAddress } from '../../connections/shown-address.ts';
import { CLIENT_SECRET, type OAuthClient } from './client-credentials.ts';
import type { OpenApiOptions } from './openapi.kind.ts';
import type { ClientCredentialsInput, OpenApiConnectionInput } from './openapi.types.ts';

function readBaseUrl(address: string): string {
  const { origin, pathname, search, hash } = new URL(address);
  if (search || hash) throw badInput('baseUrl cannot have a query or a fragment. Send a key as a header.');
  return origin + pathname.replace(/\/+$/, '');
}

/** A stored secret is kept only for the token URL and the client that it was given for. */
function readClient(input: ClientCredentialsInput, kept: OAuthClient | undefined): OAuthClient {
  const client = {
    tokenUrl: new URL(readAddress(input.tokenUrl, 'tokenUrl')).href,
    clientId: readName(input.clientId, 'clientId', 1000),
    scope: readOptionalName(input.scope?.trim().replace(/\s+/g, ' ') || null, 'scope', 4000),
    audience: readOptionalName(input.audience?.trim() || null, 'audience', 2000),
  };
  if (input.clientSecret || (client.tokenUrl === kept?.tokenUrl && client.clientId === kept.clientId))
    return client;
  throw badInput(
    'Give the client secret. A stored one is never used with a new token URL, client id or base URL.',
  );
}

export function planService(
  input: OpenApiConnectionInput,
  stored?: StoredConnection<OpenApiOptions>,
): ConnectionPlan {
  const address = stored && addressOf(stored, stored.options.baseUrl);
  const baseUrl = readBaseUrl(readAddress(input.baseUrl, 'baseUrl', address));
  const departure = address && departureFrom(address, baseUrl);
  const { clientCredentials: given, removeClientCredentials } = input;
  if (given && removeClientCredentials) throw badInput('Give clientCredentials or remove them, not both.');
  const kept = departure?.clearsCredentials || removeClientCredentials ? undefined : stored?.options.oauth;
  const oauth = given ? readClient(given, kept) : kept;
  const headers = readHeaders(input.headers);
  if (oauth && Object.keys(headers).some((name) => name.toLowerCase() === 'authorization'))
    throw badInput(
      'The OAuth token is sent as Authorization. Give that header or the OAuth client, not both.',
    );
  return {
    kind: 'OPENAPI',
    name: readName(input.name ?? stored?.name ?? '', 'name', 60),
    destination: publicAddress(baseUrl),
    options: { baseUrl, ...(oauth && { oauth }) } satisfies OpenApiOptions,
    credentials: { ...headers, ...(given?.clientSecret && { [CLIENT_SECRET]: given.clientSecret }) },
    departure,
    idempotent: input.idempotent ?? stored?.idempotent ?? false,
    tools: [],
  };
}
