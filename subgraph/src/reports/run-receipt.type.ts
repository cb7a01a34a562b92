import { Field, Float, Int, ObjectType } from 'type-graphql';
import { HeldAction } from '../actions/holds/held-action.entity.ts';
import { doc, maybe } from '../platform/graphql/describe.ts';
import { RailEnum } from '../platform/graphql/enums.ts';
import type { RailId } from '../policy/verdict.ts';
import { Refusal } from '../record/refusals/refusal.entity.ts';
import { ActionReceipt } from '../record/receipts/action-receipt.entity.ts';

@ObjectType(doc("What one rail did with a run's actions."))
export class RailTally {
  @Field(() => RailEnum, doc('The rail.')) rail!: RailId;
  @Field(() => Int, doc('Actions that reached it and that it let by.')) passed!: number;
  @Field(() => Int, doc('Actions that it held.')) held!: number;
  @Field(() => Int, doc('Actions that it refused. Unclassified tools count under the ladder.'))
  refused!: number;
}

@ObjectType(doc('What a run did, and what was stopped.'))
export class RunReceipt {
  @Field(() => Int, doc('How many actions went ahead.')) actions!: number;
  @Field(() => Float, doc('What they cost, in whole credits. The sum can pass 32 bits.')) cost!: number;
  @Field(() => [RailTally], doc('The seven rails, in order.')) rails!: RailTally[];
  @Field(() => [ActionReceipt], doc('The newest 200 actions. `actionReceipts` pages through all.'))
  lines!: ActionReceipt[];
  @Field(() => [HeldAction], doc('Its newest 200 held actions.')) heldActions!: HeldAction[];
  @Field(() => Refusal, maybe('The last refusal, if nothing has gone ahead since.'))
  stoppedBy!: Refusal | null;
}
