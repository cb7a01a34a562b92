import { LRUCache } from 'lru-cache';
import { connectedToolName } from '../../definitions/tool-names.ts';
import type { Queryable } from '../../../platform/database/sql.ts';
import { checkCall } from './check-call.ts';
import type { RestTool } from './check/tool.ts';

const READ = {
  name: 'openapi-tools',
  text: `select c.name, revision, case when revision is distinct from $2 then s.tools end as text
         from openapi_source s join tool_connection c on c.id = connection_id where c.id = $1`,
};

interface Stored {
  revision: string;
  tools: RestTool[];
  /** By the names that agents use. */
  byName: Map<string, RestTool>;
}

const parsed = new LRUCache<string, Stored>({ maxSize: 32 * 1024 * 1024 });

/** Always as the database has them now. Only their parsing is saved. */
export async function storedTools(database: Queryable, connectionId: string): Promise<Stored> {
  const known = parsed.get(connectionId);
  type Row = { name: string; revision: string; text: string | null };
  const [row] = await database.query<Row>(READ, [connectionId, known?.revision ?? null]);
  if (!row) throw new Error('The connection has been removed.');
  if (row.text === null) return known!;
  const tools = JSON.parse(row.text) as RestTool[];
  const byName = new Map(tools.map((tool) => [connectedToolName(row.name, tool.name), tool]));
  const stored = { revision: row.revision, tools, byName };
  parsed.set(connectionId, stored, { size: row.text.length });
  return stored;
}

export async function restCallProblem(
  database: Queryable,
  connectionId: string,
  name: string,
  payload: unknown,
) {
  const tool = (await storedTools(database, connectionId)).byName.get(name);
  if (!tool) return `${name} is not on the connection's whitelist.`;
  const checked = checkCall(tool, payload);
  return 'problem' in checked ? checked.problem : null;
}
