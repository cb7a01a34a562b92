import { getNamedType, isInputObjectType, validate, type GraphQLSchema } from 'graphql';
import { SURFACES, type Surface, type Use } from '../platform/graphql/surfaces.ts';
import type { AssistantEntry, DialogEntry } from './assistant-entries.ts';
import { dialogOf, placeholdersOf } from './dialogs.ts';
import { operationOf, rootField, rootFields, type FieldTool } from './operations.ts';
import type { Registry } from './registry.ts';
import { breachOf } from './rule.ts';

/** These arguments are what a person types, ticks or must have seen, so no link may fill them in. */
const CONFIRMATION = /^(?:confirm|acknowledge|digest)/;

export function undecidedFields(schema: GraphQLSchema, { decisions }: Registry): string[] {
  return rootFields(schema)
    .filter(({ field }) => !decisions[field.name]?.reason.trim())
    .map(
      ({ field: { name } }) =>
        `${name} has no surface decision. Add one to its resolver's method, then run "pnpm surfaces". To keep it from MCP, the assistant and the CLI: @OnNoSurface('Why not.')`,
    );
}

export function ruleBreaches(schema: GraphQLSchema, { decisions }: Registry): string[] {
  return rootFields(schema).flatMap((root) =>
    SURFACES.flatMap((surface) => {
      const { name } = root.field;
      const use = decisions[name]?.uses[surface];
      const breach = use && breachOf(schema, root, surface, use);
      return breach ? `${name} cannot be on the ${surface} surface: ${breach}.` : [];
    }),
  );
}

/** Compares what a surface really does, as pairs of field and use, with what the fields declare. */
export function departures(
  { decisions }: Registry,
  surface: Surface,
  actual: readonly (readonly [field: string, use: Use])[],
): string[] {
  const declared = (field: string) => decisions[field]?.uses[surface];
  const undeclared = actual.filter(([field, use]) => declared(field) !== use);
  const unused = Object.keys(decisions).filter(
    (field) => declared(field) && !actual.some(([used]) => used === field),
  );
  return [
    ...undeclared.map(
      ([field, use]) =>
        `${surface} has ${field} as "${use}", and its resolver says "${declared(field) ?? 'no'}".`,
    ),
    ...unused.map((field) => `${surface} does not use ${field}, and its resolver says "${declared(field)}".`),
  ];
}

function toolFaults(schema: GraphQLSchema, tool: FieldTool): string[] {
  const exists = (path: string) => {
    let inputs: readonly { name: string; type: Parameters<typeof getNamedType>[0] }[] = rootField(
      schema,
      tool.field,
    ).field.args;
    return path.split('.').every((step) => {
      const type = getNamedType(inputs.find(({ name }) => name === step)?.type);
      inputs = isInputObjectType(type) ? Object.values(type.getFields()) : [];
      return type !== undefined;
    });
  };
  return [
    ...validate(schema, operationOf(schema, tool).document).map(({ message }) => message),
    ...(tool.omitArgs ?? [])
      .filter((path) => !exists(path))
      .map((path) => `It omits ${path}, which is no argument.`),
  ];
}

function dialogFaults(schema: GraphQLSchema, entry: DialogEntry): string[] {
  const { args } = dialogOf(schema, entry);
  return placeholdersOf(entry.link).flatMap((name) => {
    if (CONFIRMATION.test(name)) return `Its link fills in ${name}, which is the person's to give.`;
    return args.some((arg) => arg.name === name) ? [] : `Its link fills in ${name}, which is no argument.`;
  });
}

/** The MCP tools and the assistant's entries are exactly what was decided, and fit the schema. */
export function entryFaults(schema: GraphQLSchema, registry: Registry): string[] {
  const faultsOf = (surface: Surface, entries: readonly AssistantEntry[]) => [
    ...departures(
      registry,
      surface,
      entries.map(({ field, requiresConfirmation }) => [field, requiresConfirmation ? 'dialog' : 'runs']),
    ),
    ...entries.flatMap((entry) =>
      (entry.requiresConfirmation ? dialogFaults(schema, entry) : toolFaults(schema, entry)).map(
        (fault) => `${entry.name}: ${fault}`,
      ),
    ),
  ];
  return [...faultsOf('MCP', registry.mcp), ...faultsOf('Assistant', registry.assistant)];
}
