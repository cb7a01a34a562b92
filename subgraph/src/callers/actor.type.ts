import { Field, ID, ObjectType } from 'type-graphql';
import { doc } from '../platform/graphql/describe.ts';

@ObjectType(doc('Who did something, as they were named at the time.'))
export class SafetyActor {
  @Field(() => ID, doc("The person's id."))
  id!: string;

  @Field(() => String, doc('Their name.'))
  name!: string;
}

export const actorOf = ({ id, name }: SafetyActor): SafetyActor => ({ id, name });
