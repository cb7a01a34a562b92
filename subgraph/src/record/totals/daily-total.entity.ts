import { Entity, Index, PrimaryKey } from '@mikro-orm/core';
import { Column, NullableColumn } from '../../platform/database/columns.ts';
import type { Category } from '../../policy/categories.ts';
import type { RailId } from '../../policy/verdict.ts';

/**
 * Counts a workspace's holds, refusals and decisions by UTC day, for all its agents together. Triggers on the refusal
 * log's tallies and on held actions only ever add rows, so that no writer waits for another. A reader adds them up.
 */
@Entity()
@Index({ properties: ['workspaceId', 'day'] })
@Index({
  name: 'daily_total_unfolded',
  expression: 'create index daily_total_unfolded on daily_total (workspace_id, day) where not folded',
})
export class DailyTotal {
  @PrimaryKey({ type: 'uuid', defaultRaw: 'gen_random_uuid()' }) id!: string;
  @Column('uuid') workspaceId!: string;
  @Column('datetime') day!: Date;
  /** Null for a person's decision. */
  @NullableColumn('text') rail!: RailId | null;
  @NullableColumn('text') category!: Category | null;
  @Column('text') outcome!: 'HOLD' | 'REFUSE' | 'APPROVED' | 'EDITED' | 'REJECTED' | 'WITHDRAWN';
  /** Negative where it takes back an earlier count. */
  @Column('integer') count!: number;
  @Column('boolean', { default: false }) folded!: boolean;
}
