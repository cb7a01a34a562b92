import { types, type ClientBase } from 'pg';

/** Without TCP keep-alive, a query to a server that has vanished would hold its connection for ever. */
export const KEEP_ALIVE = { keepAlive: true, keepAliveInitialDelayMillis: 10_000 };

/**
 * How long a pool keeps a connection. In a session pooler each takes up a place, for which a pause may be waiting, so
 * even a busy one is soon given back. Elsewhere it outlasts the time between a person's clicks, since a new one has to plan every
 * statement again. A lifetime of 0 has no end.
 */
export const keepingTimes = (behindPooler: boolean) =>
  behindPooler
    ? { idleTimeoutMillis: 200, maxLifetimeSeconds: 1 }
    : { idleTimeoutMillis: 60_000, maxLifetimeSeconds: 0 };

/** A named statement is planned once for each connection. Name those on a hot path. */
export type Statement = string | { name: string; text: string };

export interface Queryable {
  /** Rows come back with their column names in camel case. */
  query<Row>(statement: Statement, values?: unknown[]): Promise<Row[]>;
}

const camelCase = (name: string) => name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());

export async function runQuery<Row>(
  client: Pick<ClientBase, 'query'>,
  statement: Statement,
  values: unknown[] = [],
): Promise<Row[]> {
  const config = typeof statement === 'string' ? { text: statement } : statement;
  // The ORM's connections leave dates as text unless given the driver's own parsers.
  const { fields, rows } = await client.query({ ...config, values, types, rowMode: 'array' });
  const names = fields.map((field) => camelCase(field.name));
  return rows.map((row) => Object.fromEntries(names.map((name, index) => [name, row[index]])) as Row);
}
