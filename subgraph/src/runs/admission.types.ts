import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { doc, maybe } from '../platform/graphql/describe.ts';
import { graphqlEnum, RailEnum, ReasonEnum } from '../platform/graphql/enums.ts';
import type { RailId, ReasonCode } from '../policy/verdict.ts';

const START_KINDS = ['SCHEDULE_FIRING', 'TRIGGER', 'MISSION_TICK', 'HEARTBEAT', 'JOB_LEASE'] as const;
const StartKindEnum = graphqlEnum(
  'GatedStartKind',
  'Work that a host starts, other than a run.',
  START_KINDS,
);

@InputType(doc('Something that a host is about to start.'))
export class AdmissionInput {
  @Field(() => StartKindEnum, doc('What kind of start it is.')) kind!: (typeof START_KINDS)[number];
  @Field(() => ID, maybe('The agent that it is for.')) agentId?: string | null;
  @Field(() => ID, maybe('The mission that it is for.')) missionId?: string | null;
  @Field(() => String, maybe("A schedule's name, shown in the log if its firing is skipped.")) label?:
    | string
    | null;
}

@ObjectType(doc('Whether work may start now. A refused start is never replayed.'))
export class GateAdmission {
  @Field(() => Boolean, doc('True if it may start.')) admitted!: boolean;
  @Field(() => RailEnum, maybe('The rail that refused it.')) rail?: RailId;
  @Field(() => ReasonEnum, maybe('Why it was refused.')) reason?: ReasonCode;
  @Field(() => String, doc('What happened, in a sentence.')) message!: string;
}
