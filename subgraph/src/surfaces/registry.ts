import { OperationTypeNode, type GraphQLSchema } from 'graphql';
import { surfaceDecisionOf, type SurfaceDecision } from '../platform/graphql/surfaces.ts';
import { ASSISTANT_ENTRIES } from './assistant-entries.ts';
import { MCP_WHITELIST } from './mcp-whitelist.ts';
import { rootFields } from './operations.ts';

/** The decisions by field name: queries, then mutations, then subscriptions, each sorted by name. */
function decisionsIn(schema: GraphQLSchema): Readonly<Record<string, SurfaceDecision>> {
  const kinds = Object.values(OperationTypeNode);
  const sorted = rootFields(schema).sort(
    (a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind) || (a.field.name < b.field.name ? -1 : 1),
  );
  return Object.fromEntries(
    sorted.flatMap(({ field }) => {
      const decision = surfaceDecisionOf(field);
      return decision ? [[field.name, decision]] : [];
    }),
  );
}

/** What the schema's root fields declare about the surfaces, and the tools that are offered to models. */
export const registryOf = (schema: GraphQLSchema) => ({
  decisions: decisionsIn(schema),
  mcp: MCP_WHITELIST,
  assistant: ASSISTANT_ENTRIES,
});

export type Registry = ReturnType<typeof registryOf>;
