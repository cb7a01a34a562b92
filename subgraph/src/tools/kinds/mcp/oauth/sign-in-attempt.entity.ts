import { Entity } from '@mikro-orm/core';
import { Column, NullableColumn, ReferenceColumn } from '../../../../platform/database/columns.ts';

/** The last time that an owner pressed Connect on a connection. It is removed when the sign-in succeeds. */
@Entity()
export class SignInAttempt {
  @ReferenceColumn('ToolConnection', 'connection_id', { primary: true }) connectionId!: string;
  /** The hash of the `state` that the browser brings back. Null once that has been used. */
  @NullableColumn('text', { unique: true }) stateHash!: string | null;
  /** The owner's sign-in to Handrail, which alone can finish it. */
  @Column('text') sessionId!: string;
  /** Encrypted, as it holds the PKCE verifier and the client's secret. */
  @Column('text') sealedRequest!: string;
  @Column('datetime') expiresAt!: Date;
  @NullableColumn('text') error!: string | null;
}

export const attemptContext = (connectionId: string) => `sign-in:${connectionId}`;
