import { Entity, Index } from '@mikro-orm/core';
import { v7 } from 'uuid';
import type { SafetyActor } from '../callers/actor.type.ts';
import {
  Column,
  InsertedAtColumn,
  KeyColumn,
  NullableColumn,
  ReferenceColumn,
  WorkspaceColumn,
} from '../platform/database/columns.ts';
import type { PauseScope } from '../policy/settings.ts';

/** Exists while the pause lasts. A resume deletes it and writes one entry in the refusal log. */
@Entity({ tableName: 'pause' })
export class ActivePause {
  @KeyColumn('uuid') id: string = v7();
  /** Null for the platform stop. */
  @WorkspaceColumn({ nullable: true }) @Index() workspaceId!: string | null;
  @Column('text') scope!: PauseScope;
  @NullableColumn('text') scopeId!: string | null;
  @NullableColumn('text') reason!: string | null;
  @Column('json') pausedBy!: SafetyActor;
  @InsertedAtColumn() pausedAt!: Date;
}

/** What a pause has stopped in one workspace; the platform stop has one for each. */
@Entity()
export class PauseTally {
  @ReferenceColumn('ActivePause', 'pause_id', { primary: true }) pauseId!: string;
  @KeyColumn('uuid') workspaceId!: string;
  @Column('integer', { default: 0 }) refusedStarts!: number;
  @Column('integer', { default: 0 }) cleanlyStopped!: number;
}
