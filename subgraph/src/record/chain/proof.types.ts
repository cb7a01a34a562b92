import { Field, Float, ID, ObjectType } from 'type-graphql';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { graphqlEnum } from '../../platform/graphql/enums.ts';
import { DateTime } from '../../platform/graphql/scalars.ts';
import { FAULTS, type Fault } from './problems.ts';

const FaultEnum = graphqlEnum('RecordFault', 'What was done to an entry of the record.', FAULTS);

@ObjectType(doc('One place where the record differs from what was sealed.'))
class RecordProblem {
  @Field(() => FaultEnum, doc('What is wrong.')) fault!: Fault;
  @Field(() => Float, maybe("The entry's number. Null for a row that is not in the chain."))
  sequence!: number | null;
  @Field(() => ID, maybe('The activity, receipt or refusal.')) rowId!: string | null;
  @Field(() => String, doc('One sentence, in English.')) message!: string;
}

@ObjectType(doc('The result of checking one chain, and the rows that it covers.'))
class RecordVerification {
  @Field(() => DateTime, doc('When it began.')) startedAt!: Date;
  @Field(() => Float, doc('How many entries it checked.')) entries!: number;
  @Field(() => [RecordProblem], doc('The first 20 at most. Empty if the record is whole.'))
  problems!: RecordProblem[];
  @Field(() => [String], doc('Upgrades, pruning, new keys and restores, in English.')) notes!: string[];
}

@ObjectType(doc('The state of one hash chain.'))
export class RecordChainProof {
  @Field(() => String, doc('The Ed25519 key that signs its checkpoints, in base64url.')) publicKey!: string;
  @Field(() => String, maybe('The newest checkpoint, as a line of JSON.')) checkpoint!: string | null;
  @Field(() => RecordVerification, maybe('The latest verification.'))
  verification!: RecordVerification | null;
}

@ObjectType(doc('The two chains that cover what a workspace sees.'))
export class RecordProof {
  @Field(() => RecordChainProof, doc("The workspace's own activity, receipts and refusals."))
  workspace!: RecordChainProof;
  @Field(() => RecordChainProof, doc("The operator's acts, and gaps in the record."))
  installation!: RecordChainProof;
}

@ObjectType(doc('A stretch of one chain, oldest first.'))
export class RecordLines {
  @Field(() => [String], doc('Entries, checkpoints and pruned runs, each a line of JSON.')) lines!: string[];
  @Field(() => Float, doc('Pass it as `after` to go on.')) last!: number;
  @Field(() => Boolean, doc('Whether it ends with the newest checkpoint.')) isAtEnd!: boolean;
}
