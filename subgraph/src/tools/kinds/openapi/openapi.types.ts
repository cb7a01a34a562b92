import { Field, InputType, ObjectType } from 'type-graphql';
import { doc, maybe } from '../../../platform/graphql/describe.ts';
import { Secret } from '../../../platform/graphql/directives.ts';
import { graphqlEnum } from '../../../platform/graphql/enums.ts';
import { Json } from '../../../platform/graphql/scalars.ts';
import { DECISIONS, type RouteDecision } from './check/review.ts';

const DecisionEnum = graphqlEnum(
  'OpenApiDecision',
  'What agents get of a route. EXPOSED is on the whitelist and UNDECIDED could be. The others may not be.',
  DECISIONS,
);

@InputType(doc("A request header, stored as one of the connection's credentials."))
class OpenApiHeaderInput {
  @Field(() => String, doc('Its name, such as `Authorization`.')) name!: string;
  @Secret() @Field(() => String, doc('Its whole value, such as `Bearer …`.')) value!: string;
}

@InputType(
  doc('A REST service. Its tools are named `<name>__<toolName>`. In an update, what is left out is kept.'),
)
export class OpenApiConnectionInput {
  @Field(() => String, maybe('A name of its own in the workspace.')) name?: string | null;

  @Field(
    () => String,
    maybe("What each path is added to. The document's `servers` are never used by themselves."),
  )
  baseUrl?: string | null;

  @Field(() => String, maybe('An OpenAPI 3.0 or 3.1 document, as JSON or YAML.')) document?: string | null;
  @Field(() => String, maybe('The routes to expose, as JSON or YAML.')) whitelist?: string | null;
  @Field(() => [OpenApiHeaderInput], maybe('Sent with each request.')) headers?: OpenApiHeaderInput[] | null;

  @Field(() => Boolean, maybe('True if the service ignores a repeated `Idempotency-Key`.'))
  idempotent?: boolean | null;
}

@ObjectType(doc("One of a document's operations, and what is decided about it. Its text is untrusted."))
class OpenApiRoute implements RouteDecision {
  @Field(() => String, doc('Its method, in capitals.')) method!: string;
  @Field(() => String, doc('Its path, as the document writes it.')) path!: string;
  @Field(() => String, doc("The document's summary of it, or empty.")) summary!: string;
  @Field(() => DecisionEnum, doc('Whether agents get it.')) decision!: RouteDecision['decision'];
  @Field(() => String, maybe('Why it may not be exposed. Null if it may.')) reason!: string | null;
  @Field(() => String, doc('A `toolName` made from its `operationId` or its path.')) suggestedName!: string;
  @Field(() => [String], doc('The arguments that it can do without.')) optionalArguments!: string[];
  @Field(() => [String], doc("What the document's marks cut from it, at any depth."))
  withheldArguments!: string[];
  @Field(() => [Json], doc('The entries of the whitelist that name it.')) entries!: RouteDecision['entries'];
}

@ObjectType(doc('What a document and a whitelist would give agents.'))
export class OpenApiReview {
  @Field(() => String, doc("The document's title, or empty.")) title!: string;
  @Field(() => String, maybe("The document's first server, as a suggestion for `baseUrl`.")) serverUrl!:
    string | null;
  @Field(() => [OpenApiRoute], doc("Every operation, in the document's order.")) routes!: OpenApiRoute[];
  @Field(() => [String], doc('Why the whitelist would be rejected.')) violations!: string[];
  @Field(() => [String], doc('What is skipped or looks mistaken.')) warnings!: string[];
}
