import { Entity, Index } from '@mikro-orm/core';
import { Field, ObjectType } from 'type-graphql';
import { SafetyActor } from '../../../callers/actor.type.ts';
import {
  Column,
  KeyColumn,
  NullableColumn,
  ReferenceColumn,
  WorkspaceColumn,
} from '../../../platform/database/columns.ts';
import { doc, maybe } from '../../../platform/graphql/describe.ts';
import { graphqlEnum } from '../../../platform/graphql/enums.ts';
import { DateTime } from '../../../platform/graphql/scalars.ts';
import { DECISION_KINDS, type DecisionKind } from '../../../policy/approvals.ts';

const LAPSES = ['EDITED', 'STALE', 'PERSON_LEFT', 'TAKEN_BACK'] as const;
export type Lapse = (typeof LAPSES)[number];

const KindEnum = graphqlEnum('HeldActionDecisionKind', 'What one person decided.', DECISION_KINDS);
const LapseEnum = graphqlEnum(
  'ApprovalLapse',
  'Why an approval stopped counting. PERSON_LEFT includes losing the role to approve.',
  LAPSES,
);

@Entity()
@ObjectType('HeldActionDecision', doc("One person's decision about one version of a held action."))
export class HoldDecision {
  @KeyColumn('uuid') id!: string;
  @WorkspaceColumn() workspaceId!: string;
  @ReferenceColumn('HeldAction', 'held_action_id') @Index() heldActionId!: string;

  @Column('text')
  @Field(() => KindEnum, doc('What they decided.'))
  kind!: DecisionKind;

  @Column('text')
  @Field(() => String, doc('The digest of the version that they decided on.'))
  digest!: string;

  @Column('json')
  @Field(() => SafetyActor, doc('Who decided.'))
  decidedBy!: SafetyActor;

  @Column('datetime')
  @Field(() => DateTime, doc('When they did.'))
  decidedAt!: Date;

  @NullableColumn('text')
  @Field(() => LapseEnum, maybe('Why this approval no longer counts. It never counts again.'))
  lapsed!: Lapse | null;
}
