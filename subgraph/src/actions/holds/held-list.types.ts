import { ArgsType, Field, ID, Int, ObjectType } from 'type-graphql';
import { doc, maybe, OPTIONAL } from '../../platform/graphql/describe.ts';
import { CategoryEnum, graphqlEnum } from '../../platform/graphql/enums.ts';
import type { Category } from '../../policy/categories.ts';
import { HeldStateEnum, type HeldState } from './states.ts';

@ArgsType()
export class HeldFilterArgs {
  @Field(() => [HeldStateEnum], OPTIONAL) states?: HeldState[] | null;
  @Field(() => ID, OPTIONAL) agentId?: string | null;
  @Field(() => CategoryEnum, maybe('The category that decided.')) category?: Category | null;
  @Field(() => String, OPTIONAL) tool?: string | null;
  @Field(() => ID, OPTIONAL) runId?: string | null;
  @Field(() => Boolean, maybe('False for those that were asked in no run.')) inRun?: boolean | null;

  @Field(
    () => String,
    maybe(
      'Words that must all be in its headline, command, tool, project or agent. A page may then end early.',
    ),
  )
  search?: string | null;
}

const GROUPINGS = ['AGENT', 'RUN', 'TOOL'] as const;
export type HeldGrouping = (typeof GROUPINGS)[number];

export const HeldGroupingEnum = graphqlEnum(
  'HeldActionGrouping',
  'What held actions are grouped by.',
  GROUPINGS,
);

@ObjectType(doc('The held actions that share an agent, a run or a tool.'))
export class HeldActionGroup {
  @Field(() => String, maybe("The agent's or run's id, or the tool. Null for those in no run."))
  key!: string | null;

  @Field(() => String, maybe("The agent's name, or the project of a run that is a session."))
  name!: string | null;

  @Field(() => Int, doc('How many match.')) count!: number;
}
