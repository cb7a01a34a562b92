import { Entity, Index } from '@mikro-orm/core';
import { Field, ID, ObjectType } from 'type-graphql';
import { Column, KeyColumn, NullableColumn } from '../../platform/database/columns.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { CategoryEnum, OutcomeEnum, RailEnum, ReasonEnum } from '../../platform/graphql/enums.ts';
import { DateTime, Json } from '../../platform/graphql/scalars.ts';
import type { Category } from '../../policy/categories.ts';
import type { RailId, ReasonCode } from '../../policy/verdict.ts';

/** A group with more rows than this is shown as one. */
export const COLLAPSE_ABOVE = 50;

@Entity()
@Index({
  name: 'refusal_of_hold',
  expression: `create index refusal_of_hold on refusal (held_action_id) where outcome = 'HOLD'`,
})
@Index({ properties: ['workspaceId', 'createdAt'] })
@Index({ properties: ['workspaceId', 'agentId', 'createdAt'] })
@Index({ properties: ['workspaceId', 'tool', 'createdAt'] })
@Index({ properties: ['workspaceId', 'collapseKey', 'id'] })
@Index({
  name: 'refusal_by_run',
  expression: 'create index refusal_by_run on refusal (workspace_id, run_id, id) where run_id is not null',
})
@ObjectType(doc('One hold or refusal. It never holds a credential.'))
export class Refusal {
  @KeyColumn('uuid')
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Column('uuid') workspaceId!: string;
  @Column('text') collapseKey!: string;
  @NullableColumn('uuid') heldActionId!: string | null;
  /** Encrypted JSON, with a random salt in it. The digest is the SHA-256 of that JSON, so a new key leaves it as it is. */
  @NullableColumn('text') sealedDetails!: string | null;
  @NullableColumn('text') detailsDigest!: string | null;

  @Column('text')
  @Field(() => RailEnum, doc('The rail that decided.'))
  rail!: RailId;

  @NullableColumn('text')
  @Field(() => CategoryEnum, maybe("The action's category, if it had one."))
  category!: Category | null;

  @Column('text')
  @Field(() => OutcomeEnum, doc('HOLD or REFUSE.'))
  outcome!: 'HOLD' | 'REFUSE';

  @Column('text')
  @Field(() => ReasonEnum, doc('Why.'))
  reason!: ReasonCode;

  @NullableColumn('text')
  @Field(() => ID, maybe('The agent that asked.'))
  agentId!: string | null;

  @NullableColumn('text')
  @Field(() => ID, maybe('The run that it asked in.'))
  runId!: string | null;

  @NullableColumn('text')
  @Field(() => String, maybe('The tool that it asked for.'))
  tool!: string | null;

  @Column('text')
  @Field(() => String, doc('What happened, in 500 characters at most.'))
  summary!: string;

  @NullableColumn('json')
  @Field(() => Json, maybe('What was asked for.'))
  requested!: object | null;

  @NullableColumn('json')
  @Field(
    () => Json,
    maybe('The limit that it ran into. `matched` is the entry of a rule or of the grants that forbids it.'),
  )
  ceiling!: object | null;

  @Column('datetime')
  @Index()
  @Field(() => DateTime, doc('When.'))
  createdAt!: Date;
}

/** Counts the rows of one agent, cause and UTC day, so that no read has to. */
@Entity()
@Index({ properties: ['workspaceId', 'day', 'latestId'] })
@Index({ properties: ['workspaceId', 'agentId', 'day'] })
@Index({
  name: 'refusal_tally_collapsed',
  expression: `create index refusal_tally_collapsed on refusal_tally (workspace_id, day, latest_id) where count > ${COLLAPSE_ABOVE}`,
})
export class RefusalTally {
  @KeyColumn('uuid') workspaceId!: string;
  @KeyColumn('text') collapseKey!: string;
  @Column('datetime') day!: Date;
  @Column('text') rail!: RailId;
  @NullableColumn('text') category!: Category | null;
  @NullableColumn('text') agentId!: string | null;
  @Column('integer') count!: number;
  @Column('integer') holds!: number;
  @Column('uuid') latestId!: string;
  @NullableColumn('datetime') summarisedAt!: Date | null;
}
