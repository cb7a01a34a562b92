import { Field, InputType, ObjectType } from 'type-graphql';
import { doc, maybe } from '../../../../platform/graphql/describe.ts';
import { Secret } from '../../../../platform/graphql/directives.ts';
import { graphqlEnum } from '../../../../platform/graphql/enums.ts';

const STATES = ['NONE', 'NEEDED', 'CONNECTED', 'LAPSED'] as const;

const StateEnum = graphqlEnum(
  'McpSignInState',
  'Nobody has signed in, the server wants a sign-in or a key and Handrail has neither, an owner has signed in, or that sign-in no longer works.',
  STATES,
);

@ObjectType(doc("Handrail's OAuth sign-in to an MCP server. Its tokens can never be read."))
export class McpSignIn {
  @Field(() => StateEnum, doc('How it stands.')) state!: (typeof STATES)[number];
  @Field(() => String, maybe('The host that issued its tokens.')) issuer!: string | null;
  @Field(() => String, maybe('Why the last attempt failed, or else why it lapsed.')) problem!: string | null;
}

@InputType(doc('How to sign in to an MCP server. Most servers need none of this.'))
export class McpSignInInput {
  @Field(
    () => String,
    maybe('An OAuth app that you registered with the server. Left out, an earlier one is kept.'),
  )
  clientId?: string | null;

  @Secret() @Field(() => String, maybe("That app's secret, if it has one.")) clientSecret?: string | null;

  @Field(() => String, maybe('Scopes to ask for, besides any that the server demands, separated by spaces.'))
  scope?: string | null;

  @Field(
    () => String,
    maybe("The origin at which your browser has Handrail open. By default, Handrail's public one."),
  )
  origin?: string | null;
}
