import { Entity, Unique } from '@mikro-orm/core';
import { Column, KeyColumn } from '../../platform/database/columns.ts';

/** A person has one at most: a new link replaces the last. */
@Entity()
export class RecoveryLink {
  @KeyColumn('text') userId!: string;
  @Column('text') @Unique() hash!: string;
  @Column('datetime') expiresAt!: Date;
}
