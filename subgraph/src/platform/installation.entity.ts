import { Entity } from '@mikro-orm/core';
import { Column, KeyColumn, NullableColumn } from './database/columns.ts';

/** PostgreSQL starts a new timeline whenever a standby is promoted or a recovery to a point in time ends. */
export interface Timeline {
  /** The same for a cluster and all its physical copies. A dump or a major upgrade gets another. */
  cluster: string;
  number: string;
}

/** This table has one row, which holds the state that belongs to no workspace. */
@Entity()
export class Installation {
  @KeyColumn('text') id!: 'only';
  /** Signs sign-in cookies. It is stored, not derived, so that rotating the key signs nobody out. */
  @Column('text') sealedSecret!: string;
  @NullableColumn('datetime') workerSeenAt!: Date | null;
  /** The prefixes of the keys that may have encrypted something since the last complete rotation. */
  @Column('text[]', { default: [] }) keysInUse!: string[];
  @NullableColumn('datetime') reencryptRequestedAt!: Date | null;
  /** The prefix of the key that the rotation under way moves to. */
  @NullableColumn('text') reencryptTo!: string | null;
  /** The database's timeline when its open approvals were last known to be true. */
  @NullableColumn('json') timeline!: Timeline | null;
}
