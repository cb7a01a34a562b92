import { Entity, Index } from '@mikro-orm/core';
import { Field, ID, Int, ObjectType } from 'type-graphql';
import { v7 } from 'uuid';
import { SafetyActor } from '../callers/actor.type.ts';
import { Column, KeyColumn, NullableColumn, WorkspaceColumn } from '../platform/database/columns.ts';
import { doc, maybe } from '../platform/graphql/describe.ts';
import { DateTime } from '../platform/graphql/scalars.ts';
import type { Category } from '../policy/categories.ts';

@Entity()
@ObjectType(
  doc("An owner's approval, given in advance. It lifts the hold of the Ask rung where the ceiling is Auto."),
)
export class StandingPermission {
  @KeyColumn('uuid')
  @Field(() => ID, doc('Its id.'))
  id: string = v7();

  @WorkspaceColumn() @Index() workspaceId!: string;

  /** The categories that it was granted for. */
  @Column('text[]') categories!: readonly Category[];

  @NullableColumn('text')
  @Field(() => ID, maybe('The agent that it is for. Null for every agent.'))
  agentId!: string | null;

  @NullableColumn('text')
  @Field(() => String, maybe('`everyday`, if it covers everyday commands.'))
  preset!: string | null;

  @NullableColumn('text')
  @Field(() => String, maybe('The words with which the commands that it covers begin.'))
  command!: string | null;

  @NullableColumn('text')
  @Field(() => String, maybe('The tool that it covers.'))
  tool!: string | null;

  @NullableColumn('text')
  @Field(() => ID, maybe('The run that it is limited to.'))
  runId!: string | null;

  @NullableColumn('datetime')
  @Field(() => DateTime, maybe('When it ends.'))
  expiresAt!: Date | null;

  @NullableColumn('integer')
  @Field(() => Int, maybe('How many calls it lets through in all.'))
  maxUses!: number | null;

  @Column('integer', { default: 0 })
  @Field(() => Int, doc('How many calls it has let through.'))
  uses: number = 0;

  @NullableColumn('datetime')
  @Field(() => DateTime, maybe('When it last let a call through.'))
  lastUsedAt!: Date | null;

  @Column('json')
  @Field(() => SafetyActor, doc('The owner who granted it.'))
  grantedBy!: SafetyActor;

  @Column('datetime')
  @Field(() => DateTime, doc('When it was granted.'))
  grantedAt!: Date;

  @Field(() => Boolean, doc('False once its time, its uses or its run is over.'))
  active!: boolean;
}

/**
 * Uses of a permission with no limit on them, which the sweep has yet to add to its row. Asks only insert here, so
 * that they never wait for each other.
 */
@Entity()
export class PermissionTally {
  @KeyColumn('uuid') id!: string;
  /** This is no foreign key, because checking one would lock the permission's row. */
  @Column('uuid') @Index() permissionId!: string;
  @Column('integer') uses!: number;
  @Column('datetime') usedAt!: Date;
}
