import { Entity } from '@mikro-orm/core';
import { Column, ReferenceColumn } from '../../../platform/database/columns.ts';

/** What an OpenAPI connection's tools are made from. */
@Entity()
export class OpenapiSource {
  @ReferenceColumn('ToolConnection', 'connection_id', { primary: true }) connectionId!: string;
  /** The document and the whitelist. Encrypted, as a document's examples can hold real keys. */
  @Column('text') sealedTexts!: string;
  /** The tools as JSON, with credentials masked. Text, since jsonb would reorder a schema's properties. */
  @Column('text') tools!: string;
  /** New with each save, so that parsed tools can be kept in memory. */
  @Column('uuid') revision!: string;
}

export const openapiContext = (connectionId: string) => `openapi:${connectionId}`;
