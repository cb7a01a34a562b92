import { Field, ID, Int, ObjectType } from 'type-graphql';
import { SafetyActor } from '../../callers/actor.type.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { graphqlEnum } from '../../platform/graphql/enums.ts';
import { DateTime } from '../../platform/graphql/scalars.ts';
import { STORE_TROUBLES, type StoreTrouble } from '../../platform/store-trouble.ts';
import { PAUSE_SCOPES, type PauseScope } from '../../policy/settings.ts';
import { GatedRun } from '../../settings/gated-run.entity.ts';

export const PauseScopeEnum = graphqlEnum(
  'PauseScope',
  'What a pause stops. Each is independent of the others.',
  PAUSE_SCOPES,
);

@ObjectType(doc('Whether something is paused, and what the pause has stopped. A pause kills nothing.'))
export class Pause {
  @Field(() => PauseScopeEnum, doc('What it is about.')) scope!: PauseScope;
  @Field(() => ID, maybe('The agent, mission or run.')) scopeId!: string | null;
  @Field(() => Boolean, doc('Whether it is paused now.')) paused!: boolean;
  @Field(() => Boolean, doc('True when the store could not be read, so `paused` is assumed.'))
  unverified!: boolean;
  @Field(
    () => Boolean,
    doc(
      'True while the pause could not be stored. Until it is, it holds only on the replica that answers, and counts nothing.',
    ),
  )
  unstored!: boolean;
  @Field(() => String, maybe('The reason that was given.')) reason!: string | null;
  @Field(() => SafetyActor, maybe('Who paused it.')) pausedBy!: SafetyActor | null;
  @Field(() => DateTime, maybe('When.')) pausedAt!: Date | null;
  @Field(() => Int, doc('Runs parked at their start, and other starts refused, in this workspace.'))
  refusedStarts!: number;
  @Field(() => Int, doc('Running runs that parked at their next gate call.')) cleanlyStopped!: number;
  @Field(() => Int, doc('Runs that have not reached a gate call since the pause.')) stillRunning!: number;

  @Field(() => [GatedRun], doc('Those runs, once the pause is 30 s old: the oldest 200.'))
  windingDown!: GatedRun[];

  @Field(() => Int, doc('Parked work that a resume has still to release.')) promoting!: number;
}

const SafeModeCauseEnum = graphqlEnum('SafeModeCause', 'What is wrong with the database.', STORE_TROUBLES);

@ObjectType(doc('Whether this replica cannot use its database, and so allows nothing but reads.'))
export class SafeMode {
  @Field(() => Boolean, doc('True while the database cannot be read or written.')) active!: boolean;
  @Field(() => SafeModeCauseEnum, maybe('Why.')) cause!: StoreTrouble | null;
  @Field(() => DateTime, maybe('When it began.')) since!: Date | null;
}
