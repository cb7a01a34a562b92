import { Entity, Index } from '@mikro-orm/core';
import { Field, ID, ObjectType } from 'type-graphql';
import { v7 } from 'uuid';
import { SafetyActor } from '../../callers/actor.type.ts';
import {
  Column,
  InsertedAtColumn,
  KeyColumn,
  NullableColumn,
  PlainFields,
} from '../../platform/database/columns.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { graphqlEnum } from '../../platform/graphql/enums.ts';
import { DateTime, Json } from '../../platform/graphql/scalars.ts';
import { ACTIVITY_KINDS, type ActivityKind } from './activity-kinds.ts';

export const ActivityKindEnum = graphqlEnum(
  'SafetyActivityKind',
  'What happened. Later releases may add kinds.',
  ACTIVITY_KINDS,
);

@Entity()
@PlainFields()
@Index({ properties: ['workspaceId', 'createdAt'] })
@Index({ properties: ['workspaceId', 'agentId', 'createdAt'] })
@Index({ properties: ['workspaceId', 'tool', 'createdAt'] })
@Index({
  name: 'activity_by_run',
  expression:
    'create index activity_by_run on activity (workspace_id, run_id, created_at) where run_id is not null',
})
@Index({
  name: 'activity_by_person',
  expression: `create index activity_by_person on activity (workspace_id, (actor ->> 'id'), created_at) where actor is not null`,
})
@Index({
  name: 'activity_to_seal',
  expression: `create index activity_to_seal on activity (id) where sealed_details like '{%'`,
})
@Index({ properties: ['workspaceId', 'id'] })
@Index({ properties: ['workspaceId', 'subjectId'] })
@ObjectType(
  'SafetyActivity',
  doc('Something that a person did, or an execution. It is never changed or deleted.'),
)
export class Activity {
  @KeyColumn('uuid')
  @Field(() => ID, doc('Its id.'))
  id: string = v7();

  /** Null for what concerns every workspace: the operator's acts, and gaps in the record. */
  @NullableColumn('uuid') workspaceId!: string | null;
  /** The agent, run and tool that it concerns, by which the history is filtered. */
  @NullableColumn('text') agentId!: string | null;
  @NullableColumn('text') runId!: string | null;
  @NullableColumn('text') tool!: string | null;
  /** Encrypted JSON, with a random salt in it. The digest is the SHA-256 of that JSON, so a new key leaves it as it is. */
  @NullableColumn('text') sealedDetails!: string | null;
  @NullableColumn('text') detailsDigest!: string | null;

  @Column('text')
  @Field(() => ActivityKindEnum, doc('What happened.'))
  kind!: ActivityKind;

  @NullableColumn('json')
  @Field(() => SafetyActor, maybe('Who did it. Null for Handrail itself or a machine.'))
  actor!: SafetyActor | null;

  @NullableColumn('text')
  @Field(() => ID, maybe('The held action, agent, key or other thing that it was done to.'))
  subjectId!: string | null;

  @Column('text')
  @Field(() => String, doc('One sentence, in English.'))
  summary!: string;

  @NullableColumn('json')
  @Field(() => Json, maybe('The old values.'))
  before!: object | null;

  @NullableColumn('json')
  @Field(() => Json, maybe('The new values. For a `RECORD_GAP`: its `cause`, `from` and `until`.'))
  after!: object | null;

  @NullableColumn('text')
  @Field(() => String, maybe('The reason that the person gave.'))
  note!: string | null;

  @InsertedAtColumn()
  @Field(() => DateTime, doc('When.'))
  createdAt!: Date;
}
