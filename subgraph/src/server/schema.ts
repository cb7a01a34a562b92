import { buildSubgraphSchema } from '@apollo/subgraph';
import { printSchemaWithDirectives } from '@graphql-tools/utils';
import {
  concatAST,
  Kind,
  lexicographicSortSchema,
  parse,
  visit,
  type DocumentNode,
  type GraphQLSchema,
} from 'graphql';
import { buildSchemaSync, createResolversMap, type PubSub } from 'type-graphql';
import { Agent } from '../controls/agents/host-agent.resolver.ts';
import type { Context } from '../context.ts';
import { HUMAN_ONLY_REASONS } from '../platform/graphql/directives.ts';
import { rootFields } from '../surfaces/operations.ts';
import { applyGuards } from './guards.ts';
import { RESOLVERS } from './resolvers.ts';

const HEADER = `
extend schema
  @link(url: "https://specs.apollo.dev/federation/v2.9", import: ["@key", "@shareable", "@composeDirective"])
  @link(url: "https://handrail.invalid/safety/v1.0", import: ["@humanOnly"])
  @composeDirective(name: "@humanOnly")

"Only a signed-in person may call this field. Every other caller is refused, and the attempt is recorded."
directive @humanOnly(reason: HumanOnlyReason!) on FIELD_DEFINITION

"The least role that a person needs."
directive @requiresRole(role: SafetyRole!) on FIELD_DEFINITION

"How often one caller may call this field."
directive @rateLimit(perMinute: Int!) on FIELD_DEFINITION

"Carries a credential. No machine surface may expose it."
directive @secret on FIELD_DEFINITION | INPUT_FIELD_DEFINITION | ARGUMENT_DEFINITION

"Why a field is for people only."
enum HumanOnlyReason { ${HUMAN_ONLY_REASONS.join(' ')} }
`;

const ROOT_DESCRIPTIONS: Record<string, string> = {
  Query: "Reads. The workspace always comes from the caller's credential.",
  Mutation: 'Writes. Each is either for signed-in people only, or one of the few that machines may call.',
  Subscription:
    'Live changes, over graphql-ws. Nothing is replayed: after a reconnect, read the current state.',
};

// `_entities` passes no root guard, so each entity checks its reader here.
const REFERENCES = {
  Agent: ({ id }: { id: unknown }) => ({ id: String(id) }),
  HeldAction: ({ id }: { id: unknown }, { caller, services }: Context) =>
    caller.kind === 'key' && caller.scope === 'LADDER_READ'
      ? null
      : services.heldActions.find(caller, String(id)),
};

function build(): { typeDefs: DocumentNode; schema: GraphQLSchema } {
  // TypeGraphQL insists on a pub/sub, but each subscription here brings its own iterator.
  const classes = buildSchemaSync({
    pubSub: {} as PubSub,
    resolvers: RESOLVERS,
    orphanedTypes: [Agent],
    skipCheck: true,
    validate: false,
  });
  for (const [name, description] of Object.entries(ROOT_DESCRIPTIONS))
    classes.getType(name)!.description = description;
  const types = parse(printSchemaWithDirectives(lexicographicSortSchema(classes)), { noLocation: true });
  const body = visit(types, {
    // The header's `extend schema` stands in for the definition.
    SchemaDefinition: () => null,
    // The printer has not seen the header, so it takes these directives' enum values for strings.
    Argument: (node) =>
      node.value.kind === Kind.STRING && /^[A-Z_]+$/.test(node.value.value)
        ? { ...node, value: { kind: Kind.ENUM, value: node.value.value } }
        : undefined,
  });
  const typeDefs = concatAST([parse(HEADER), body]);

  const resolvers = createResolversMap(classes) as Record<string, object>;
  for (const [type, __resolveReference] of Object.entries(REFERENCES))
    resolvers[type] = { ...resolvers[type], __resolveReference };
  const federated = buildSubgraphSchema([{ typeDefs, resolvers: resolvers as never }]);
  // Key access and surface decisions are extensions, which the printed schema leaves out, so they are copied across.
  const declared = new Map(rootFields(classes).map(({ field }) => [field.name, field.extensions]));
  for (const { field } of rootFields(federated)) field.extensions = declared.get(field.name)!;
  return { typeDefs, schema: applyGuards(federated) };
}

let built: ReturnType<typeof build> | undefined;

/** Resolvers take their services from the context, so one schema serves a whole process. */
export const subgraph = () => (built ??= build());
