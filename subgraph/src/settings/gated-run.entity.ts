import { Entity, Index } from '@mikro-orm/core';
import { Field, ID, ObjectType } from 'type-graphql';
import { v7 } from 'uuid';
import {
  Column,
  InsertedAtColumn,
  KeyColumn,
  NullableColumn,
  WorkspaceColumn,
} from '../platform/database/columns.ts';
import { doc, maybe } from '../platform/graphql/describe.ts';
import { graphqlEnum } from '../platform/graphql/enums.ts';
import { DateTime } from '../platform/graphql/scalars.ts';
import { RUN_STATES, type RunState } from '../policy/verdict.ts';

export const RunStateEnum = graphqlEnum(
  'GatedRunState',
  'A PARKED run waits for a resume to release it. A LOST one gave no sign of life for 15 minutes. A session that is silent for as long is IDLE, and carries on at its next ask.',
  RUN_STATES,
);

@Entity()
@Index({ properties: ['workspaceId', 'cursor'] })
@Index({
  name: 'gated_run_live',
  expression:
    "create index gated_run_live on gated_run (state, workspace_id) where state in ('RUNNING', 'PARKED')",
})
@Index({
  name: 'gated_run_untold',
  expression: 'create index gated_run_untold on gated_run (workspace_id) where host_untold',
})
@ObjectType(doc("One stretch of an agent's work, as its host names it."))
export class GatedRun {
  @WorkspaceColumn({ primary: true }) workspaceId!: string;

  @KeyColumn('text')
  @Field(() => ID, doc("The host's own id for it."))
  id!: string;

  @Column('uuid') cursor: string = v7();

  @Column('text')
  @Field(() => ID, doc('Its agent.'))
  agentId!: string;

  @NullableColumn('text')
  @Field(() => ID, maybe('The mission that it is part of.'))
  missionId!: string | null;

  @Column('boolean', { default: false })
  @Field(() => Boolean, doc("Whether it is a coding agent's session, which its first ask started."))
  isSession!: boolean;

  @NullableColumn('text')
  @Field(() => String, maybe("For a session, its project's name."))
  title!: string | null;

  @Column('text')
  @Field(() => RunStateEnum, doc('Where it stands. Only a RUNNING run may do work.'))
  state!: RunState;

  @InsertedAtColumn()
  @Field(() => DateTime, doc('When its host asked to start it.'))
  startedAt!: Date;

  @InsertedAtColumn()
  @Field(() => DateTime, doc('Its last gate call or heartbeat.'))
  lastSeenAt!: Date;

  @NullableColumn('datetime')
  @Field(() => DateTime, maybe('When it was finished, cancelled or found lost.'))
  endedAt!: Date | null;

  /** It was released or cancelled, and the job that says so has not reached the host's queue yet. */
  @Column('boolean', { default: false }) hostUntold!: boolean;
}
