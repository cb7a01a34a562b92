import { Field, ID, InputType, Int } from 'type-graphql';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { DateTime } from '../../platform/graphql/scalars.ts';

@InputType(doc('A permission to grant. Give exactly one of `preset`, `command` and `tool`.'))
export class StandingPermissionInput {
  @Field(() => ID, maybe('The agent. Leave it out for every agent.'))
  agentId?: string | null;

  @Field(
    () => String,
    maybe('`everyday`: commands that are known to stay in the project and to lose nothing.'),
  )
  preset?: string | null;

  @Field(() => String, maybe('The words with which a command begins, such as `make docs`.'))
  command?: string | null;

  @Field(() => String, maybe('The exact name of a tool.'))
  tool?: string | null;

  @Field(() => ID, maybe('Limits it to this run, and so to its agent.'))
  runId?: string | null;

  @Field(() => DateTime, maybe('When it ends.'))
  expiresAt?: Date | null;

  @Field(() => Int, maybe('How many calls it lets through in all.'))
  maxUses?: number | null;

  @Field(
    () => String,
    maybe(
      "The category's name. A preset, a tool, and a permission with no run, time or number of uses need it.",
    ),
  )
  confirmName?: string | null;
}
