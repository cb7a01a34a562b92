import { Entity, Index } from '@mikro-orm/core';
import { Field, ID, ObjectType } from 'type-graphql';
import { v7 } from 'uuid';
import { SafetyActor } from '../../callers/actor.type.ts';
import { Column, KeyColumn, NullableColumn, WorkspaceColumn } from '../../platform/database/columns.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { graphqlEnum } from '../../platform/graphql/enums.ts';
import { DateTime } from '../../platform/graphql/scalars.ts';
import type { SettingsChange } from './settings-file.types.ts';

const STATES = ['OPEN', 'STALE', 'APPLIED', 'REJECTED'] as const;
const StateEnum = graphqlEnum(
  'SettingsProposalState',
  'STALE means that the settings have moved since it was filed. Only an OPEN one can be approved.',
  STATES,
);

@Entity()
@ObjectType(doc('A settings file that waits for an owner. It changes nothing until one approves it.'))
export class SettingsProposal {
  @KeyColumn('uuid') @Field(() => ID, doc('Its id.')) id: string = v7();
  @WorkspaceColumn() @Index() workspaceId!: string;

  /** The file as it was read, in JSON, and null once the proposal is closed. The file's own text is not kept. */
  @NullableColumn('text', { lazy: true }) wanted!: string | null;
  /** A digest of the settings that it was compared with. */
  @Column('text') basis!: string;
  @Column('json', { lazy: true }) changes!: SettingsChange[];

  @Column('text') @Field(() => StateEnum, doc('Where it stands.')) state!: (typeof STATES)[number];
  @Column('text') @Field(() => String, doc('Names these changes to these settings.')) digest!: string;

  @Column('json')
  @Field(() => [String], doc('The names of the categories that the owner must type.'))
  confirmNames!: string[];

  @Column('text')
  @Field(() => String, doc('The label of the key, or the name of the person, that filed it.'))
  proposedBy!: string;

  @Column('datetime') @Field(() => DateTime, doc('When it was filed.')) proposedAt!: Date;
  @NullableColumn('json')
  @Field(() => SafetyActor, maybe('The owner who decided it.'))
  decidedBy!: SafetyActor | null;
  @NullableColumn('datetime') @Field(() => DateTime, maybe('When they did.')) decidedAt!: Date | null;
}
