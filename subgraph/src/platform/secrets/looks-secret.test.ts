import { expect, test } from 'vitest';
import { looksSecret } from './looks-secret.ts';

const random = 'a1B2c3D4e5'.repeat(3);
const uuid = '123e4567-e89b-12d3-a456-426614174000';

test.each([
  ['DB_PASSWORD', 'postgres'],
  ['PGPASSWORD', '1234'],
  ['smtpPass', '/not/a/path'],
  ['--api-key', 'abcd'],
  ['OPENAI_KEY', 'sunshine'],
  ['Authorization', 'Bearer abc'],
  ['Cookie', 'sid=1'],
  ['X-Session-Id', uuid],
  ['X-Custom', uuid],
  ['X-Custom', 'Summer2030!'],
  ['', random],
  ['', 'redis://:pw@cache'],
  ['DATABASE_URL', 'postgres://postgres:postgres@db/shop'],
  ['HOOK_URL', `https://example.com/hooks/${random}`],
  ['ENDPOINT', 'https://example.com/mcp?key=abc'],
  ['DATABASE', 'Server=db;Pwd=abc'],
  ['HEADERS', '{"Authorization": "Bearer abc"}'],
  ['--header', 'X-Api-Key: abc'],
  ['', '--password=abc'],
  ['--user', 'bob:abc'],
])('%s=%s is a secret', (name, value) => expect(looksSecret(name, value)).toBe(true));

test.each([
  ['JIRA_PROJECT_KEY', 'SHOP'],
  ['PROJECT_ID', 'shop-staging-2026'],
  ['TENANT_ID', uuid],
  ['DB_USER', 'svc_reporting_2026'],
  ['AUTH_USERNAME', 'bob@example.com'],
  ['MAX_TOKENS', '4096'],
  ['TOKEN_URL', 'https://example.com/oauth/token'],
  ['PASSWORD_FILE', '/run/secrets/db'],
  ['GOOGLE_APPLICATION_CREDENTIALS', '/etc/google/key.json'],
  ['USE_AUTH', 'true'],
  ['SECRETS_BACKEND', 'filesystem'],
  ['AUTH_REALM', 'customers'],
  ['OAUTH_AUDIENCE', 'shop-api'],
  ['NODE_ENV', 'production'],
  ['Notion-Version', '2022-06-28'],
  ['Accept', 'application/vnd.github+json'],
  ['X-MCP-Toolsets', 'repos,issues'],
  ['', '@modelcontextprotocol/server-filesystem@2026.8.31'],
  ['DATABASE_URL', 'postgres://shop@db:5432/shop?sslmode=require'],
  ['API_KEY', ''],
])('%s=%s is not a secret', (name, value) => expect(looksSecret(name, value)).toBe(false));
