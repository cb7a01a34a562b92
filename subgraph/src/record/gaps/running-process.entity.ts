import { Entity } from '@mikro-orm/core';
import { Column, KeyColumn } from '../../platform/database/columns.ts';

/** Exists from a process's start until it has stored all that it had. One that is left behind marks an unclean stop. */
@Entity()
export class RunningProcess {
  @KeyColumn('uuid') id!: string;
  @Column('datetime') seenAt!: Date;
  /** Whatever the process had to record before this moment is in the database. */
  @Column('datetime') storedUntil!: Date;
}
