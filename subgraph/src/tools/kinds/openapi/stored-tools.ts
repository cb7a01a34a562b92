import { LRUCache } from 'lru-cache';
import { connectedToolName } from '../../definitions/tool-names.ts';
import type { Queryable } from '../../../platform/database/sql.ts';
import { checkCall } from './check-call.ts';
import type { RestTool } from './check/tool.ts';
import { readToolsText } from './openapi-source.store.ts';

interface Stored {
  revision: string;
  tools: RestTool[];
  /** By the names that agents use. */
  byName: Map<string, RestTool>;
}

const parsed = new LRUCache<string, Stored>({ maxSize: 32 * 1024 * 1024 });

/** The database is asked every time, so the tools are never stale. The cache only saves parsing them. */
export async function storedTools(database: Queryable, connectionId: string): Promise<Stored> {
  const known = parsed.get(connectionId);
  const row = await readToolsText(database, connectionId, known?.revision ?? null);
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
