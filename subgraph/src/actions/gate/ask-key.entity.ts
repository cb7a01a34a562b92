import { Entity, Index } from '@mikro-orm/core';
import { Column, InsertedAtColumn, KeyColumn, NullableColumn } from '../../platform/database/columns.ts';

export const HAS_LARGE_OUTCOME = 'octet_length(sealed_outcome) > 1024';

/** An idempotency key, and what became of the ask that first used it. */
@Entity()
@Index({
  name: 'ask_key_large_outcome',
  expression: `create index ask_key_large_outcome on ask_key (workspace_id, agent_id, created_at) where ${HAS_LARGE_OUTCOME}`,
})
export class AskKey {
  @KeyColumn('uuid') workspaceId!: string;
  @KeyColumn('text') agentId!: string;
  @KeyColumn('text') key!: string;
  @Column('text') fingerprint!: string;
  /** The held action's id, or the receipt's. */
  @Column('uuid') actionId!: string;
  @Column('boolean') held!: boolean;
  /** `{result, error}`, once Handrail has performed it on Auto. */
  @NullableColumn('text') sealedOutcome!: string | null;
  @InsertedAtColumn() @Index() createdAt!: Date;
}

export const outcomeContext = (actionId: string) => `outcome:${actionId}`;
