import { Field, InputType, ObjectType } from 'type-graphql';
import { doc, maybe } from '../../../platform/graphql/describe.ts';
import { Secret } from '../../../platform/graphql/directives.ts';
import { graphqlEnum } from '../../../platform/graphql/enums.ts';
import { Json } from '../../../platform/graphql/scalars.ts';
import { DECISIONS } from './check/decisions.ts';
import type { RouteDecision } from './check/review.ts';
import type { OAuthClient } from './client-credentials.ts';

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
  doc("An OAuth client. Handrail gets tokens with it, and sends them as the service's `Authorization`."),
)
export class ClientCredentialsInput {
  @Field(() => String, doc('Where tokens are asked for. The secret is sent there.')) tokenUrl!: string;
  @Field(() => String, doc("The client's id.")) clientId!: string;

  @Secret()
  @Field(
    () => String,
    maybe('Left out, the stored one is kept, unless `tokenUrl`, `clientId` or `baseUrl` changes.'),
  )
  clientSecret?: string | null;

  @Field(() => String, maybe('The scopes to ask for, with spaces between them.')) scope?: string | null;
  @Field(() => String, maybe('For a token server that needs one.')) audience?: string | null;
}

@ObjectType(doc("A REST service's OAuth client, without its secret."))
export class ClientCredentials implements OAuthClient {
  @Field(() => String, doc('Where tokens are asked for.')) tokenUrl!: string;
  @Field(() => String, doc("The client's id.")) clientId!: string;
  @Field(() => String, maybe('The scopes that are asked for.')) scope!: string | null;
  @Field(() => String, maybe('The audience that is asked for.')) audience!: string | null;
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

  @Field(() => String, maybe('An OpenAPI 3.0 or 3.1 or a Swagger 2.0 document, as JSON or YAML.')) document?:
    | string
    | null;
  @Field(() => String, maybe('The routes to expose, as JSON or YAML.')) whitelist?: string | null;
  @Field(() => [OpenApiHeaderInput], maybe('Sent with each request.')) headers?: OpenApiHeaderInput[] | null;

  @Field(() => Boolean, maybe('True if the service ignores a repeated `Idempotency-Key`.'))
  idempotent?: boolean | null;

  @Field(() => ClientCredentialsInput, maybe('For a service that takes OAuth client credentials.'))
  clientCredentials?: ClientCredentialsInput | null;

  @Field(() => Boolean, maybe('True to remove the OAuth client and its secret.'))
  removeClientCredentials?: boolean | null;
}

@ObjectType(doc("A parameter in a route's path."))
class OpenApiPathParameter {
  @Field(() => String, doc('Its name in the document.')) name!: string;
  @Field(() => String, maybe('`segments` if the document lets it hold a slash.')) slashes!: string | null;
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
  @Field(() => [String], doc('The headers that `headerArgs` could name.')) optionalHeaders!: string[];

  @Field(() => [OpenApiPathParameter], doc('The parameters that `slashArgs` could name.'))
  pathParameters!: RouteDecision['pathParameters'];

  @Field(() => [String], doc('Why its entries would be rejected.')) violations!: string[];
  @Field(() => [String], doc('What looks mistaken in its entries.')) warnings!: string[];
}

@ObjectType(doc('What a document and a whitelist would give agents.'))
export class OpenApiReview {
  @Field(() => String, doc("The document's title, or empty.")) title!: string;
  @Field(() => String, maybe("The document's first server, as a suggestion for `baseUrl`.")) serverUrl!:
    | string
    | null;
  @Field(() => String, maybe("The document's token URL for OAuth clients, as a suggestion.")) tokenUrl!:
    | string
    | null;
  @Field(() => [OpenApiRoute], doc("Every operation, in the document's order.")) routes!: OpenApiRoute[];
  @Field(() => [String], doc('Why the whitelist would be rejected.')) violations!: string[];
  @Field(() => [String], doc('What is skipped or looks mistaken.')) warnings!: string[];
}
