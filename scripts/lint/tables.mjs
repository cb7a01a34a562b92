import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';

/** The tables that libraries define. They have no entity to show which folder owns them. */
const LIBRARY_TABLES = {
  auth_user: 'callers',
  auth_account: 'access',
  auth_oauth_access_token: 'access',
  auth_oauth_client: 'access',
  auth_oauth_consent: 'access',
  auth_oauth_refresh_token: 'access',
  auth_session: 'access',
  auth_verification: 'access',
  rate_limit: 'platform',
};

const ENTITY = /^@Entity\((?:\{ tableName: '(\w+)' \})?\)$[^]*?^export class (\w+)/gm;
const snakeCase = (name) => name.replace(/(?<=.)[A-Z]/g, '_$&').toLowerCase();

/** Lists every table with its entity class, if it has one, and its owner: the top-level folder of that class. */
export function readTables(source) {
  const entityFiles = readdirSync(source, { recursive: true }).filter((file) => file.endsWith('.entity.ts'));
  return [
    ...Object.entries(LIBRARY_TABLES).map(([name, owner]) => ({ name, owner })),
    ...entityFiles.flatMap((file) =>
      [...readFileSync(join(source, file), 'utf8').matchAll(ENTITY)].map(([, tableName, entity]) => ({
        name: tableName ?? snakeCase(entity),
        entity,
        owner: file.split(sep)[0],
      })),
    ),
  ];
}
