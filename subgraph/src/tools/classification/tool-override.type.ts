import { Field, Int, ObjectType } from 'type-graphql';
import { doc } from '../../platform/graphql/describe.ts';
import { CategoryEnum, RungEnum } from '../../platform/graphql/enums.ts';
import type { Category } from '../../policy/categories.ts';
import type { Rung } from '../../policy/rungs.ts';

@ObjectType(
  doc("What owners' classifications give a connection's tool, whatever its manifest or whitelist says."),
)
export class ToolOverride {
  @Field(() => String, doc("The connection's own name for the tool, as it was given.")) toolName!: string;
  @Field(() => String, doc('The name that agents call it by.')) name!: string;
  @Field(() => CategoryEnum, doc('Its category. Of several, the one that decides.')) category!: Category;
  @Field(() => RungEnum, doc("That category's rung in the workspace.")) rung!: Rung;
  @Field(() => Int, doc('The least that a call costs, in credits.')) cost!: number;
}
