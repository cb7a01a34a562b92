import { Field, ID, ObjectType } from 'type-graphql';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { DateTime } from '../../platform/graphql/scalars.ts';

@ObjectType(doc('Another request to move money, which may be for the same payment.'))
export class SimilarRequest {
  @Field(() => ID, doc("Its escalation's id."))
  id!: string;

  @Field(() => String, doc('The amount and what it is for, in one line.'))
  headline!: string;

  @Field(() => DateTime, maybe('When a person closed it. Null while it is open.'))
  resolvedAt!: Date | null;

  @Field(() => String, maybe('What they answered.'))
  answer!: string | null;
}
