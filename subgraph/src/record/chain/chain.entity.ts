import { BigIntType, Entity, PrimaryKey } from '@mikro-orm/core';
import { Column, KeyColumn, NullableColumn } from '../../platform/database/columns.ts';
import type { Checkpoint, EntryKind, Origin } from './lines.ts';
import type { Findings } from './problems.ts';

/** Triggers put each new row of the record here, so rows are sealed in whatever order they commit. */
@Entity()
export class UnsealedEntry {
  @PrimaryKey({ type: new BigIntType('string'), autoincrement: true }) position!: string;
  @Column('uuid') chainId!: string;
  @Column('text') kind!: EntryKind;
  @Column('json') content!: object;
  /** Shows that Handrail wrote the row. It is `UPGRADE` for a row that is older than the chain. */
  @NullableColumn('text') voucher!: string | null;
}

/** One sealed entry, with its own copy of what the row said, or a signed stand-in for a run of pruned entries. */
@Entity()
export class ChainLink {
  @KeyColumn('uuid') chainId!: string;
  @PrimaryKey({ type: new BigIntType('number'), autoincrement: false }) sequence!: number;
  @Column('text') kind!: EntryKind | 'PRUNED_RUN';
  @Column('text') origin!: Origin;
  @Column('datetime') chainedAt!: Date;
  @Column('json') content!: object;
  @Column('text') previous!: string;
  @Column('text') hash!: string;
  @NullableColumn('json') checkpoint!: Checkpoint | null;
}

/** The newest checkpoint. It is signed once more as the newest, so that an older one cannot take its place. */
export interface Head {
  checkpoint: Checkpoint;
  signature: string;
}

/** It is signed, so that a good result cannot be written in. */
export interface StoredVerification extends Findings {
  chain: string;
  startedAt: string;
  key: string;
  signature: string;
}

/** Its id is the workspace's, or `INSTALLATION_CHAIN`. */
@Entity()
export class RecordChain {
  @KeyColumn('uuid') id!: string;
  @NullableColumn('json') head!: Head | null;
  /** Tells the trigger that deleting a receipt this old is pruning. Verification trusts only the chain's own entry. */
  @NullableColumn('datetime') prunedUntil!: Date | null;
  @NullableColumn('json') verification!: StoredVerification | null;
}
