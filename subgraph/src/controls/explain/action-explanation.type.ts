import { Field, ObjectType } from 'type-graphql';
import { ActionFinding } from '../../actions/holds/action-finding.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { CategoryEnum, OutcomeEnum, RailEnum, ReasonEnum } from '../../platform/graphql/enums.ts';
import type { Category } from '../../policy/categories.ts';
import type { RailId, ReasonCode } from '../../policy/verdict.ts';

@ObjectType(doc('What the gate would answer to a new ask, and why.'))
export class ActionExplanation {
  @Field(() => OutcomeEnum, doc('ALLOW, HOLD or REFUSE.')) outcome!: 'ALLOW' | 'HOLD' | 'REFUSE';
  @Field(() => String, doc('Why, in a sentence.')) message!: string;
  @Field(() => RailEnum, maybe('The rail that would hold or refuse it.')) rail!: RailId | null;
  @Field(() => ReasonEnum, maybe('Why that rail would.')) reason!: ReasonCode | null;
  @Field(() => [String], doc('Everything that the rails have against it, a sentence each, in their order.'))
  objections!: string[];
  @Field(() => [CategoryEnum], doc("The tool's own categories, then those that its arguments add."))
  categories!: readonly Category[];
  @Field(() => [ActionFinding], doc('What its parts do, 500 at most. Empty if the tool declares no roles.'))
  findings!: ActionFinding[];
}
