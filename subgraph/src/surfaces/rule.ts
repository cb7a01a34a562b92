import {
  getNamedType,
  isAbstractType,
  OperationTypeNode,
  print,
  type ConstDirectiveNode,
  type GraphQLSchema,
  type GraphQLType,
} from 'graphql';
import { keyScopesOf } from '../callers/key-access.ts';
import type { Surface, Use } from '../platform/graphql/surfaces.ts';
import type { RootField } from './operations.ts';

interface Part {
  name: string;
  type: GraphQLType;
  args?: readonly Part[];
  astNode?: { directives?: readonly ConstDirectiveNode[] } | null;
}

const directive = ({ astNode }: Part, wanted: string) =>
  astNode?.directives?.find(({ name }) => name.value === wanted);

/** The path to the first `@secret` in or below these parts, whether or not a tool would select it. */
function secretIn(schema: GraphQLSchema, parts: readonly Part[], seen = new Set<string>()): string | null {
  for (const part of parts) {
    if (directive(part, 'secret')) return part.name;
    const type = getNamedType(part.type);
    const types = isAbstractType(type) ? [type, ...schema.getPossibleTypes(type)] : [type];
    const fields = types
      .filter(({ name }) => !seen.has(name) && seen.add(name))
      .flatMap((unseen) => ('getFields' in unseen ? Object.values<Part>(unseen.getFields()) : []));
    const below = secretIn(schema, [...(part.args ?? []), ...fields], seen);
    if (below) return `${part.name}.${below}`;
  }
  return null;
}

/** Why a surface may not use a field in this way, or null if it may. */
export function breachOf(
  schema: GraphQLSchema,
  { kind, field }: RootField,
  surface: Surface,
  use: Use,
): string | null {
  const secret = secretIn(schema, [field]);
  if (secret) return `it carries the @secret ${secret}`;
  const isHumanOnly = directive(field, 'humanOnly') !== undefined;
  if (use === 'dialog') {
    if (surface === 'MCP') return 'an agent has no dialogs';
    return isHumanOnly ? null : 'a dialog is only for a @humanOnly field';
  }
  if (isHumanOnly) return 'it is @humanOnly';
  const role = directive(field, 'requiresRole');
  if (role && print(role).includes('OPERATOR')) return 'it needs the operator';
  if (surface === 'Assistant')
    return kind === OperationTypeNode.QUERY ? null : 'the assistant runs only queries';
  const scopes = keyScopesOf(field);
  if (scopes.length === 0) return 'it needs a sign-in cookie';
  return surface === 'MCP' && !scopes.includes('AGENT') ? 'an agent key may not call it' : null;
}
