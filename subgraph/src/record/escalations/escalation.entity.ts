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
  'SIGN_IN_LAPSED',
] as const;

const KindEnum = graphqlEnum(
  'EscalationKind',
  'A tool needs a category, money must be moved by hand, a machine tried a human-only field, an agent asks for something, a server has changed its tools, or the sign-in to one has lapsed.',
  KINDS,
);

/** Ties a sealed value to its row. */
export const escalationContext = (id: string, part: 'headline' | 'payload') => `escalation-${part}:${id}`;

const partialIndex = (name: string, rest: string) =>
  Index({ name, expression: `create index ${name} on escalation ${rest}` });

@Entity()
@partialIndex('escalation_money', "(workspace_id, fold_key, id) where kind = 'MOVE_MONEY'")
@partialIndex('escalation_unheard', '(workspace_id, agent_id) where answer_unheard')
@partialIndex('escalation_to_erase', '(resolved_at) where sealed_headline is not null')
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

  /** What is stored has nothing from a payload. `EscalationsService` adds the headline as it reads. */
  @Column('text')
  @Field(
    () => String,
    doc(
      "What is asked. For AGENT_REQUEST these are the agent's own words, and for MOVE_MONEY it gives the amount.",
    ),
  )
  summary!: string;

  @NullableColumn('text') sealedHeadline!: string | null;
  @NullableColumn('text', { lazy: true }) sealedPayload!: string | null;
  @Column('integer', { default: 0 }) contentBytes!: number;

  @Field(() => String, maybe('For MOVE_MONEY, the amount and what it is for, in one line. Null once pruned.'))
  headline?: string | null;

  @NullableColumn('text')
  @Field(() => ID, maybe('The agent that first caused it.'))
  agentId!: string | null;

  @NullableColumn('text')
  @Field(() => String, maybe('The tool, or the human-only field, that was called.'))
  tool!: string | null;

  @NullableColumn('text')
  @Field(
    () => String,
    maybe(
      'For MOVE_MONEY, set if it was open when a restore or a failover lost later changes. It may have been paid.',
    ),
  )
  staleReason!: string | null;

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

  /** True from when a person answers until a verdict has carried the answer to the agent. */
  @Column('boolean', { default: false }) answerUnheard!: boolean;
}
