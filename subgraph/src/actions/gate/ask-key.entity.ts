import { Entity, Index } from '@mikro-orm/core';
import { Column, InsertedAtColumn, KeyColumn, NullableColumn } from '../../platform/database/columns.ts';

/** An idempotency key, and what became of the ask that first used it. */
@Entity()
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
