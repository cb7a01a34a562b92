import { Field, Int, ObjectType } from 'type-graphql';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { GateVerdict } from './gate.types.ts';

@ObjectType(doc('The error that `evaluateAction` would have given for one ask of a list.'))
export class GateError {
  @Field(() => String, doc('What would have been in `extensions.code`.')) code!: string;
  @Field(() => String, doc('What went wrong, and what to do.')) message!: string;
  @Field(() => Int, maybe('With RATE_LIMITED, when to try again.')) retryAfterSeconds?: number;
  @Field(() => String, maybe("Names an unexpected error in the operator's log.")) requestId?: string;
}

@ObjectType(doc('What became of one ask of a list: a verdict or an error, never both.'))
export class GateResult {
  @Field(() => Int, doc("The ask's place in its list, from 0.")) index!: number;
  @Field(() => GateVerdict, maybe("The gate's answer.")) verdict?: GateVerdict;
  @Field(() => GateError, maybe('Why there is no verdict.')) error?: GateError;
}
