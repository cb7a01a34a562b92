import { Entity } from '@mikro-orm/core';
import { v7 } from 'uuid';
import { Column, KeyColumn, WorkspaceColumn } from '../../platform/database/columns.ts';

/** Recent releases, from which the resume pace is kept across workers and restarts. */
@Entity()
export class ReleaseBatch {
  @WorkspaceColumn({ primary: true }) workspaceId!: string;
  @KeyColumn('uuid') id: string = v7();
  @Column('integer') count!: number;
  @Column('datetime') releasedAt!: Date;
}
