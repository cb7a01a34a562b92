import { Entity } from '@mikro-orm/core';
import {
  InsertedAtColumn,
  KeyColumn,
  NullableColumn,
  WorkspaceColumn,
} from '../../../platform/database/columns.ts';

/** A place where one replica waits, for the length of a call, for a message that another may receive. */
@Entity()
export class McpHandover {
  @KeyColumn('text') name!: string;
  @WorkspaceColumn() workspaceId!: string;
  /** Its key is derived from a token that is never stored, so key rotation has nothing to do here. */
  @NullableColumn('text') encryptedMessage!: string | null;
  @InsertedAtColumn() createdAt!: Date;
}
