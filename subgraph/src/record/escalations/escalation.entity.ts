import { Entity, Index } from '@mikro-orm/core';
import { Field, ID, Int, ObjectType } from 'type-graphql';
import { SafetyActor } from '../../callers/actor.type.ts';
import { Column, KeyColumn, NullableColumn, WorkspaceColumn } from '../../platform/database/columns.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { graphqlEnum } from '../../platform/graphql/enums.ts';
import { DateTime } from '../../platform/graphql/scalars.ts';

const KINDS = [
  'UNCLASSIFIED_TOOL',
  'MOVE_MONEY',
  'HUMAN_ONLY_ATTEMPT',
  'AGENT_REQUEST',
  'TOOLS_CHANGED',
] as const;

const KindEnum = graphqlEnum(
  'EscalationKind',
  'A tool needs a category, money must be moved by hand, a machine tried a human-only field, an agent asks for something, or a server has changed its tools.',
  KINDS,
);

@Entity()
@Index({ properties: ['workspaceId', 'id'] })
@Index({
  name: 'escalation_open',
  expression:
    'create unique index escalation_open on escalation (workspace_id, kind, fold_key) where resolved_at is null',
})
@ObjectType(doc('A question for a person that is not a held action. Repeats fold into one.'))
export class Escalation {
  @KeyColumn('uuid')
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @WorkspaceColumn() workspaceId!: string;
  @Column('text') foldKey!: string;

  @Column('text')
  @Field(() => KindEnum, doc('What it is about.'))
  kind!: (typeof KINDS)[number];

  @Column('text')
  @Field(() => String, doc("What is asked. For AGENT_REQUEST these are the agent's own words."))
  summary!: string;

  @NullableColumn('text')
  @Field(() => ID, maybe('The agent that first caused it.'))
  agentId!: string | null;

  @NullableColumn('text')
  @Field(() => String, maybe('The tool, or the human-only field, that was called.'))
  tool!: string | null;

  @Column('integer')
  @Field(() => Int, doc('How many times it was raised.'))
  count!: number;

  @Column('datetime')
  @Field(() => DateTime, doc('When it was first raised.'))
  firstRaisedAt!: Date;

  @Column('datetime')
  @Field(() => DateTime, doc('When it was last raised.'))
  lastRaisedAt!: Date;

  @NullableColumn('datetime')
  @Field(() => DateTime, maybe('When a person closed it. Null while it is open.'))
  resolvedAt!: Date | null;

  @NullableColumn('json')
  @Field(() => SafetyActor, maybe('Who closed it.'))
  resolvedBy!: SafetyActor | null;

  @NullableColumn('text')
  @Field(() => String, maybe('What they answered.'))
  answer!: string | null;
}
