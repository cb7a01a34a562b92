import { Field, Int, ObjectType } from 'type-graphql';
import { HeldAction } from '../actions/holds/held-action.entity.ts';
import { doc } from '../platform/graphql/describe.ts';
import { CategoryEnum, RungEnum } from '../platform/graphql/enums.ts';
import type { Category } from '../policy/categories.ts';
import type { Rung } from '../policy/rungs.ts';

@ObjectType(doc("A category's last 30 days. It is only shown: a rung changes when a person changes it."))
export class CategoryReadiness {
  @Field(() => CategoryEnum, doc('The category.')) category!: Category;

  @Field(
    () => Boolean,
    doc('At least 20 answered, 95% approved unedited, none withdrawn, none refused by another rail.'),
  )
  ready!: boolean;

  @Field(() => Int, doc('Holds that a person approved or rejected.')) answered!: number;
  @Field(() => Int, doc('Those approved as they were.')) approvedUnedited!: number;
  @Field(() => Int, doc('Those approved after an edit.')) edited!: number;
  @Field(() => Int, doc('Those rejected.')) rejected!: number;
  @Field(() => Int, doc('Those approved and then withdrawn.')) withdrawn!: number;
  @Field(() => Int, doc('Actions that a rail other than the ladder refused.')) refusedByOtherRails!: number;
}

@ObjectType(doc('The last 30 days, replayed under a proposed rung.'))
export class RungPreview {
  @Field(() => CategoryEnum, doc('The category.')) category!: Category;
  @Field(() => RungEnum, doc('The proposed rung.')) rung!: Rung;
  @Field(() => Int, doc('Actions that would have gone ahead without a person.')) wouldProceed!: number;
  @Field(() => Int, doc('Actions that would have waited for a person.')) wouldWait!: number;
  @Field(() => Int, doc('Actions that would have been refused, by this rung or by another rail.'))
  wouldBeRefused!: number;

  @Field(
    () => Int,
    doc('How many of those that would have gone ahead a person rejected, edited or withdrew.'),
  )
  overruledCount!: number;

  @Field(() => [HeldAction], doc('The newest 20 of them.')) overruled!: HeldAction[];
}
