import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { graphqlEnum } from '../../platform/graphql/enums.ts';
import { DateTime } from '../../platform/graphql/scalars.ts';
import { HeldAction } from './held-action.entity.ts';

@ObjectType(doc('The answer to an attempt to begin an approved action.'))
export class HeldActionClaim {
  @Field(() => String, maybe('Given to one caller, once; null to the rest.')) claimToken!: string | null;

  @Field(() => DateTime, maybe('Complete or renew the claim by then, or the action becomes UNKNOWN.'))
  completeBy!: Date | null;

  @Field(() => String, doc('What to do, or why there is no token.')) message!: string;
  @Field(() => HeldAction, doc('The action. Perform its `payload`, which may be edited.'))
  heldAction!: HeldAction;
}

@InputType(doc('One held action, as the approver saw it.'))
export class HeldActionApproval {
  @Field(() => ID, doc('Its id.')) id!: string;
  @Field(() => String, doc('The digest that was shown.')) digest!: string;
}

export const SKIP_REASONS = [
  'DRAFT',
  'STALE',
  'DIGEST_MISMATCH',
  'ALREADY_DECIDED',
  'EXPIRED',
  'NOT_FOUND',
  'FORBIDDEN',
] as const;
const SkipReasonEnum = graphqlEnum(
  'ApprovalSkipReason',
  'Why a batch left a held action alone.',
  SKIP_REASONS,
);

@ObjectType(doc('A held action that a batch did not approve.'))
export class SkippedApproval {
  @Field(() => ID, doc('Its id.')) id!: string;
  @Field(() => SkipReasonEnum, doc('Why.')) reason!: (typeof SKIP_REASONS)[number];
  @Field(() => String, doc('Why, in a sentence.')) message!: string;
}

@ObjectType(doc('What a batch approval did.'))
export class BatchApproval {
  @Field(() => [HeldAction], doc('Those that it approved.')) approved!: HeldAction[];
  @Field(() => [HeldAction], doc('Those for which this approval counted, and which still wait for others.'))
  awaitingOthers!: HeldAction[];
  @Field(() => [SkippedApproval], doc('Those that it did not.')) skipped!: SkippedApproval[];
}

@ObjectType(doc('A held action that a batch left as it was.'))
export class SkippedDecision {
  @Field(() => ID, doc('Its id.')) id!: string;
  @Field(() => String, doc('The error code that deciding it by itself would have given.')) code!: string;
  @Field(() => String, doc('Why, in a sentence.')) message!: string;
}

@ObjectType(doc('What a batch of rejections or withdrawals did.'))
export class BatchDecision {
  @Field(() => [HeldAction], doc('Those that it decided, as they now stand.')) decided!: HeldAction[];
  @Field(() => [SkippedDecision], doc('Those that it did not.')) skipped!: SkippedDecision[];
}

export const NOT_YET = maybe(
  'True means "not yet": the agent is told the reason, and asking again makes a new hold.',
);
