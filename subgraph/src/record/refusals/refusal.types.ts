import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { CategoryEnum, RailEnum } from '../../platform/graphql/enums.ts';
import { DateTime } from '../../platform/graphql/scalars.ts';
import type { Category } from '../../policy/categories.ts';
import type { RailId } from '../../policy/verdict.ts';
import { Refusal } from './refusal.entity.ts';

@InputType(doc('Narrows the refusal log. Every given field must match.'))
export class RefusalFilter {
  @Field(() => RailEnum, maybe('Only this rail.')) rail?: RailId | null;
  @Field(() => CategoryEnum, maybe('Only this category.')) category?: Category | null;
  @Field(() => ID, maybe('Only this agent.')) agentId?: string | null;
  @Field(() => DateTime, maybe('At or after this moment.')) from?: Date | null;
  @Field(() => DateTime, maybe('At or before this moment.')) to?: Date | null;
  @Field(() => String, maybe('Expands one group: its rows come back as `items`.')) collapseKey?:
    | string
    | null;
}

@ObjectType(doc('More than 50 rows with the same agent, tool, cause and UTC day, shown as one.'))
export class RefusalGroup {
  @Field(() => String, doc('Pass it in the filter to list the rows.')) collapseKey!: string;
  @Field(() => Int, doc('How many of its rows match the filter.')) count!: number;
  @Field(() => Refusal, doc('The newest of them.')) latest!: Refusal;
}

@ObjectType(doc('One page of the refusal log, newest first.'))
export class RefusalPage {
  @Field(() => [Refusal], doc('The rows that are in no group.')) items!: Refusal[];
  @Field(() => [RefusalGroup], doc('The groups whose latest row falls within this page.'))
  groups!: RefusalGroup[];
  @Field(() => String, maybe('Pass as `after` for the next page. Null on the last.')) nextCursor!:
    | string
    | null;
}

@ObjectType(doc('What one rail stopped on one day.'))
export class RefusalCount {
  @Field(() => DateTime, doc("The day's start.")) day!: Date;
  @Field(() => RailEnum, doc('The rail.')) rail!: RailId;
  @Field(() => Int, doc('Holds and refusals together.')) count!: number;
  @Field(() => Int, doc('How many of those were holds.')) holds!: number;
}
