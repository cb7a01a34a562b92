import { Field, Int, ObjectType } from 'type-graphql';
import { doc, maybe } from '../platform/graphql/describe.ts';
import { DateTime } from '../platform/graphql/scalars.ts';

@ObjectType(doc("A workspace's state at a glance. Today is the UTC day."))
export class SafetyOverview {
  @Field(() => Int, doc('Held actions that wait for a person.')) waiting!: number;
  @Field(() => DateTime, maybe('When the oldest of them was held.')) oldestWaitingAt!: Date | null;
  @Field(() => Int, doc('Approved actions that have not finished.')) approved!: number;
  @Field(() => Int, doc('Actions whose outcome a person must settle.')) unknown!: number;
  @Field(() => Int, doc('Open escalations.')) openEscalations!: number;
  @Field(() => Int, doc('Actions held today.')) heldToday!: number;
  @Field(() => Int, doc('Actions refused today.')) refusedToday!: number;
  @Field(() => DateTime, maybe('When an action last went ahead.')) lastAllowedAt!: Date | null;
  @Field(() => Boolean, doc('Whether the log or the receipts show any gated action.'))
  hasGatedActions!: boolean;
  @Field(() => Int, doc('Agents.')) agents!: number;
  @Field(() => Int, doc('Runs that are running.')) runningRuns!: number;
  @Field(() => Int, doc('Runs that are parked.')) parkedRuns!: number;
  @Field(() => Int, doc('Caps.')) caps!: number;
  @Field(() => Int, doc('Rules.')) rules!: number;
  @Field(() => Int, doc('Connections.')) connections!: number;
  @Field(() => Int, doc('Stored credentials.')) credentials!: number;
  @Field(() => DateTime, maybe('When a worker was last heard from. They report every 10 s.'))
  workerSeenAt!: Date | null;
}
