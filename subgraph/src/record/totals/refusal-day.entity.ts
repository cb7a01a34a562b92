import { Entity, PrimaryKey, Property } from '@mikro-orm/core';
import { KeyColumn } from '../../platform/database/columns.ts';
import type { Category } from '../../policy/categories.ts';
import type { RailId } from '../../policy/verdict.ts';

/**
 * Counts a workspace's holds or refusals through one UTC day. Every time zone's midnight falls on a quarter of an hour,
 * so any reader's day can be counted from these rows. Triggers on the refusal log keep them.
 */
@Entity()
export class RefusalDay {
  @KeyColumn('uuid') workspaceId!: string;
  @PrimaryKey({ type: 'datetime', length: 3 }) day!: Date;
  @KeyColumn('text') rail!: RailId;
  /** Empty for an action with no category. */
  @KeyColumn('text') category!: Category | '';
  @KeyColumn('text') outcome!: 'HOLD' | 'REFUSE';
  /** How many there had been by the end of each of the day's 96 quarters. */
  @Property({ type: 'array', columnType: 'int[]' }) soFar!: number[];
}
