import { Field, ID, Int, ObjectType } from 'type-graphql';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { CategoryEnum, RailEnum, RungEnum, RungSourceEnum } from '../../platform/graphql/enums.ts';
import type { Category } from '../../policy/categories.ts';
import type { Rung, RungSource } from '../../policy/rungs.ts';
import type { RailId } from '../../policy/verdict.ts';
import { VERSION } from '../../platform/versions.ts';

@ObjectType(doc('What is fixed about a category.'))
export class ActionCategoryInfo {
  @Field(() => CategoryEnum, doc('The category.')) category!: Category;
  @Field(() => String, doc('Its name, which is also what is typed to confirm a raise.')) name!: string;
  @Field(() => String, doc('The kind of work that belongs in it.')) covers!: string;
  @Field(() => RungEnum, maybe('The highest rung. Null for the one category that has no rung.'))
  ceiling!: Rung | null;
  @Field(() => RungEnum, maybe('The rung of a new workspace.')) defaultRung!: Rung | null;
  @Field(() => Boolean, doc('Whether Draft is offered.')) draftable!: boolean;
}

@ObjectType(doc('The rung that applies to one category.'))
export class LadderEntry {
  @Field(() => CategoryEnum, doc('The category.')) category!: Category;
  @Field(() => RungEnum, doc('The rung in force.')) rung!: Rung;
  @Field(() => RungSourceEnum, doc('The setting that decided it.')) decidedBy!: RungSource;
  @Field(() => RungEnum, doc('The highest rung, which nobody can move.')) ceiling!: Rung;
  @Field(() => String, VERSION) version!: string;
  @Field(() => Boolean, doc('Whether Draft is offered.')) draftable!: boolean;
}

@ObjectType(doc('How far a workspace, or one agent in it, is trusted with each kind of work.'))
export class Ladder {
  @Field(() => ID, maybe("The agent. Null for the workspace's ladder.")) agentId!: string | null;
  @Field(() => [LadderEntry], doc('One for each category that has a rung.')) entries!: LadderEntry[];
}

@ObjectType(doc('One step of the gate.'))
export class Rail {
  @Field(() => RailEnum, doc('Its id.')) id!: RailId;
  @Field(() => Int, doc('Its place in the order, from 1. The first refusal wins.')) position!: number;
  @Field(() => String, doc('Its name.')) name!: string;
}
