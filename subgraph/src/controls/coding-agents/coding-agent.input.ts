import { Field, ID, InputType } from 'type-graphql';
import { doc, maybe } from '../../platform/graphql/describe.ts';

@InputType(doc('What an owner confirms for a `handrail connect`.'))
export class CodingAgentInput {
  @Field(() => String, doc("The SHA-256, in hex, of the command's secret.")) challenge!: string;
  @Field(() => ID, doc('The agent that the key speaks for. It is registered if it is new.')) agentId!: string;
  @Field(() => String, doc("The key's label.")) label!: string;

  @Field(
    () => String,
    doc('The shipped manifest to accept. One of that name that is in force is kept as it is.'),
  )
  manifest!: string;

  @Field(() => String, maybe('"Run commands", to grant the agent the `everyday` permission.'))
  everydayConfirmName?: string | null;

  @Field(() => String, maybe("The new category's name, needed when the manifest raises a tool's rung."))
  confirmName?: string | null;
}
