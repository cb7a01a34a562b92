import { Migration } from '@mikro-orm/migrations';

/** Whatever was granted belongs to one key, and goes when the key does. */
const GRANTED = `id text primary key,
      "clientId" text not null references auth_oauth_client ("clientId") on delete cascade,
      "userId" text not null references auth_user on delete cascade,
      "referenceId" uuid not null references gate_key on delete cascade,
      scopes jsonb not null,
      resources jsonb,
      "requestedUserInfoClaims" jsonb,
      "createdAt" timestamptz not null`;

/** A token outlives the session that allowed it, and a backup holds no sessions, so `sessionId` is no foreign key. */
const TOKEN = `token text not null unique,
      "sessionId" text,
      "authorizationCodeId" text,
      "expiresAt" timestamptz not null,
      revoked timestamptz,
      confirmation jsonb`;

const INDEXED = {
  auth_oauth_consent: ['clientId', 'referenceId'],
  auth_oauth_refresh_token: ['clientId', 'referenceId', 'authorizationCodeId'],
  auth_oauth_access_token: ['clientId', 'referenceId', 'authorizationCodeId', 'refreshId'],
};

/** The tables that better-auth's OAuth provider expects. They have no entities. Only `approved_at` is Handrail's. */
export class OauthClients extends Migration {
  override up(): void {
    this.addSql(`create table auth_oauth_client (
      id text primary key,
      "clientId" text not null unique,
      "clientSecret" text,
      "clientDiscoveryId" text,
      disabled boolean,
      "skipConsent" boolean,
      "enableEndSession" boolean,
      "subjectType" text,
      scopes jsonb,
      "clientCredentialsScopes" jsonb,
      "userId" text,
      "createdAt" timestamptz not null,
      "updatedAt" timestamptz,
      name text,
      uri text,
      icon text,
      contacts jsonb,
      tos text,
      policy text,
      "softwareId" text,
      "softwareVersion" text,
      "softwareStatement" text,
      "redirectUris" jsonb not null,
      "postLogoutRedirectUris" jsonb,
      "backchannelLogoutUri" text,
      "backchannelLogoutSessionRequired" boolean,
      "tokenEndpointAuthMethod" text,
      "applicationType" text,
      jwks text,
      "jwksUri" text,
      "grantTypes" jsonb,
      "responseTypes" jsonb,
      "requirePKCE" boolean,
      "dpopBoundAccessTokens" boolean,
      "referenceId" text,
      metadata jsonb,
      approved_at timestamptz)`);
    this.addSql(`create table auth_oauth_consent (${GRANTED}, "updatedAt" timestamptz not null)`);
    this.addSql(`create table auth_oauth_refresh_token (${GRANTED}, ${TOKEN},
      "rotatedAt" timestamptz,
      "rotationReplayResponse" text,
      "rotationReplayExpiresAt" timestamptz,
      "authTime" timestamptz)`);
    this.addSql(`create table auth_oauth_access_token (${GRANTED}, ${TOKEN},
      "refreshId" text references auth_oauth_refresh_token on delete cascade)`);
    for (const [table, columns] of Object.entries(INDEXED))
      for (const column of columns)
        this.addSql(`create index "${table}_${column}_idx" on ${table} ("${column}")`);
  }
}
