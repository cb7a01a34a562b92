import {
  getNullableType,
  isEnumType,
  isInputObjectType,
  isListType,
  isNonNullType,
  OperationTypeNode,
  parse,
  type DocumentNode,
  type GraphQLArgument,
  type GraphQLField,
  type GraphQLInputField,
  type GraphQLInputType,
  type GraphQLSchema,
} from 'graphql';
import { z } from 'zod';

/** A root field offered to a model as a tool. */
export interface FieldTool {
  name: string;
  field: string;
  /** The fields of the result that the model sees. */
  select: string;
  /**
   * These arguments are left out of the tool, and refused if sent. A dot reaches into an input, as in
   * `filter.agentId`.
   */
  omitArgs?: readonly string[];
  /** The model sees this text in place of the field's own description. */
  description?: string;
}

export type Arguments = Record<string, unknown>;

/** What running a tool's operation gave. An error's message is fit for the caller. */
export type Outcome = { data: unknown } | { error: string };

export interface RootField {
  kind: OperationTypeNode;
  field: GraphQLField<unknown, unknown>;
}

/** Handrail's own root fields, without the two that federation adds. */
export const rootFields = (schema: GraphQLSchema): RootField[] =>
  Object.values(OperationTypeNode).flatMap((kind) =>
    Object.values(schema.getRootType(kind)?.getFields() ?? {})
      .filter(({ name }) => name !== '_service' && name !== '_entities')
      .map((field) => ({ kind, field })),
  );

export function rootField(schema: GraphQLSchema, name: string): RootField {
  const found = rootFields(schema).find(({ field }) => field.name === name);
  if (!found) throw new Error(`The schema has no root field ${name}.`);
  return found;
}

const SCALARS: Record<string, z.ZodType> = {
  Int: z.int32(),
  Float: z.number(),
  Boolean: z.boolean(),
  JSON: z.unknown(),
  DateTime: z.string().meta({ format: 'date-time' }),
};

type Input = GraphQLArgument | GraphQLInputField;

export const isRequired = ({ type, defaultValue }: Input) =>
  isNonNullType(type) && defaultValue === undefined;

function valueOf(wrapped: GraphQLInputType, omitted: readonly string[]): z.ZodType {
  const type = getNullableType(wrapped);
  if (isListType(type)) return z.array(valueOf(type.ofType, omitted));
  if (isEnumType(type)) return z.enum(type.getValues().map(({ name }) => name));
  if (isInputObjectType(type)) return argumentsOf(Object.values(type.getFields()), omitted);
  return SCALARS[type.name] ?? z.string();
}

/** GraphQL inputs as a strict object, so that what was omitted cannot be sent anyway. */
export function argumentsOf(inputs: readonly Input[], omitted: readonly string[] = []) {
  const entries = inputs
    .filter(({ name }) => !omitted.includes(name))
    .map((input): [string, z.ZodType] => {
      const { name, type, description } = input;
      const inside = omitted.filter((path) => path.startsWith(`${name}.`));
      const value = valueOf(
        type,
        inside.map((path) => path.slice(name.length + 1)),
      );
      // Models often write null for an argument that they mean to leave out.
      const given = isRequired(input) ? value : value.nullish();
      return [name, description ? given.describe(description) : given];
    });
  return z.strictObject(Object.fromEntries(entries));
}

export interface Operation {
  name: string;
  kind: OperationTypeNode;
  description: string;
  input: ReturnType<typeof argumentsOf>;
  /** The document is fixed in advance. A model supplies variables, never GraphQL. */
  document: DocumentNode;
}

export function operationOf(schema: GraphQLSchema, tool: FieldTool): Operation {
  const { kind, field } = rootField(schema, tool.field);
  const args = field.args.filter(({ name }) => !tool.omitArgs?.includes(name));
  const list = (item: (arg: GraphQLArgument) => string) =>
    args.length > 0 ? `(${args.map(item).join(', ')})` : '';
  const declared = list(
    (arg) => `$${arg.name}: ${String(isRequired(arg) ? arg.type : getNullableType(arg.type))}`,
  );
  const passed = list(({ name }) => `${name}: $${name}`);
  return {
    name: tool.name,
    kind,
    description: tool.description ?? field.description ?? '',
    input: argumentsOf(field.args, tool.omitArgs),
    document: parse(`${kind} ${declared} { result: ${field.name}${passed} { ${tool.select} } }`),
  };
}
