import { Field, ID, ObjectType } from 'type-graphql';
import { doc, maybe } from '../../platform/graphql/describe.ts';

/** Names and ids only. Whatever is put here leaves Handrail by email and webhook. */
@ObjectType('SafetyNotificationSubject', doc('What an event happened to. It never holds a payload.'))
export class Subject {
  @Field(() => ID, maybe('The held action or escalation.')) id?: string | null;
  @Field(() => ID, maybe('The agent that asked.')) agentId?: string | null;
  @Field(() => String, maybe('The tool that it asked for.')) tool?: string | null;
  @Field(() => String, maybe('What was paused or resumed: a value of `PauseScope`.')) scope?: string;
  @Field(() => ID, maybe('The agent, mission or run that was paused or resumed.')) scopeId?: string | null;
  @Field(() => String, maybe('Who paused or resumed it.')) by?: string;
}
