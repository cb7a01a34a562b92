import type { Config } from '../../platform/config.ts';
import { GRANT_TYPES, SCOPES } from './provider.ts';

export const RESOURCE_METADATA_PATH = '/.well-known/oauth-protected-resource';
export const CLIENT_AUTH_METHODS = ['none', 'client_secret_basic', 'client_secret_post'] as const;

/** A client checks that the resource is the address that it was given, which may say localhost for 127.0.0.1. */
const originFor = ({ allowedOrigins, publicUrl }: Config, host: string | undefined) =>
  allowedOrigins.find((origin) => new URL(origin).host === host) ?? publicUrl;

/** The WWW-Authenticate header that tells a client where to begin. */
export const bearerChallenge = (config: Config, host: string | undefined) =>
  `Bearer resource_metadata="${originFor(config, host)}${RESOURCE_METADATA_PATH}/mcp"`;

export const resourceMetadata = (config: Config, host: string | undefined) => ({
  resource: `${originFor(config, host)}/mcp`,
  resource_name: 'Handrail',
  authorization_servers: [config.publicUrl],
  bearer_methods_supported: ['header'],
  scopes_supported: ['mcp'],
});

/** The provider's own document also offers endpoints and methods that Handrail does not serve. */
export const serverMetadata = ({ publicUrl }: Config) => ({
  issuer: publicUrl,
  authorization_endpoint: `${publicUrl}/oauth2/authorize`,
  token_endpoint: `${publicUrl}/oauth2/token`,
  registration_endpoint: `${publicUrl}/oauth2/register`,
  revocation_endpoint: `${publicUrl}/oauth2/revoke`,
  scopes_supported: SCOPES,
  response_types_supported: ['code'],
  response_modes_supported: ['query'],
  grant_types_supported: GRANT_TYPES,
  token_endpoint_auth_methods_supported: CLIENT_AUTH_METHODS,
  revocation_endpoint_auth_methods_supported: CLIENT_AUTH_METHODS,
  code_challenge_methods_supported: ['S256'],
  authorization_response_iss_parameter_supported: true,
});

/** Whether a request names some resource that is not this Handrail. It need not name any. */
export const namesOtherResource = ({ allowedOrigins }: Config, parameters: URLSearchParams): boolean =>
  parameters
    .getAll('resource')
    .some((resource) => !allowedOrigins.includes(resource.toLowerCase().replace(/(\/mcp)?\/?$/, '')));

/** The named parameters alone. The provider knows many more, for features that Handrail does not offer. */
export const only = (parameters: URLSearchParams, names: string[]) =>
  new URLSearchParams([...parameters].filter(([name]) => names.includes(name)));
