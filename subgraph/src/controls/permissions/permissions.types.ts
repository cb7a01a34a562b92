import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { DateTime } from '../../platform/graphql/scalars.ts';
import { CategoryEnum, graphqlEnum } from '../../platform/graphql/enums.ts';
import type { Category } from '../../policy/categories.ts';
import { OBSTACLE_CODES, type Obstacle } from '../../policy/permission-writes.ts';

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

const ObstacleCodeEnum = graphqlEnum(
  'PermissionObstacleCode',
  `Why no permission helps.
- CEILING: the call is in a category that cannot go above Ask.
- RULE, GUARDRAIL, DRAFT, SAFE_MODE: it is held by that, which no permission lifts.
- REFUSED: the gate refuses it.
- UNREADABLE: the command does not parse, or its words do not tell what it does.
- NO_PREFIX: no command prefix names one of its parts, such as a redirection.
- NOT_NEEDED: the same call would go ahead already.
- INVALID: the input does not name a preset, a command or a tool that can be granted.`,
  OBSTACLE_CODES,
);

@ObjectType(doc('Why no permission can be granted for something.'))
class PermissionObstacle {
  @Field(() => ObstacleCodeEnum, doc('The kind of reason.')) code!: Obstacle['code'];
  @Field(() => String, doc('The reason, for a person. It may quote the call.')) message!: string;
  @Field(() => CategoryEnum, maybe('The category whose ceiling or rung is in the way.'))
  category!: Category | null;
}

@ObjectType(doc('The narrowest permissions that would let the like of a held action through.'))
export class PermissionOffer {
  @Field(() => [String], doc('A prefix for each part that no permission covers. All of them are needed.'))
  commands!: string[];
  @Field(() => String, maybe('The tool, if the call is not a command.')) tool!: string | null;
  @Field(() => String, maybe('The name to type when granting the tool, or a prefix with no end.'))
  confirmName!: string | null;
  @Field(() => PermissionObstacle, maybe('Why there is no offer.')) obstacle!: Obstacle | null;
}

@ObjectType(doc('What a permission would cover.'))
export class PermissionPreview {
  @Field(() => String, doc('What would go ahead and what would still wait, in a few sentences.'))
  summary!: string;
  @Field(() => String, maybe('The name that must be typed to grant it.')) confirmName!: string | null;
  @Field(() => PermissionObstacle, maybe('Why it cannot be granted.')) obstacle!: Obstacle | null;
}

@ObjectType(doc('Something that people keep approving. Handrail never grants it by itself.'))
export class PermissionSuggestion {
  @Field(() => ID, doc('The agent that asked.')) agentId!: string;
  @Field(() => String, maybe('The command prefix.')) command!: string | null;
  @Field(() => String, maybe('The tool, if the calls are not commands.')) tool!: string | null;
  @Field(() => Int, doc('Unedited approvals since the like was last edited, rejected or withdrawn.'))
  approvals!: number;
}
