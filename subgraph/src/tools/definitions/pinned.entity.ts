import { Entity } from '@mikro-orm/core';
import { Field, ObjectType } from 'type-graphql';
import { NullableColumn, ReferenceColumn, WorkspaceColumn } from '../../platform/database/columns.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { graphqlEnum } from '../../platform/graphql/enums.ts';
import { Json } from '../../platform/graphql/scalars.ts';

const STATUSES = ['NEW', 'CHANGED', 'ACCEPTED', 'REMOVED'] as const;

type PinStatus = (typeof STATUSES)[number];

const StatusEnum = graphqlEnum(
  'ToolDefinitionStatus',
  'Only an ACCEPTED tool can be called. NEW and CHANGED wait for an owner, and REMOVED is no longer offered.',
  STATUSES,
);

/** What a tool and an item share: a definition as its server offers it now, and as an owner accepted it. */
@Entity({ abstract: true })
@ObjectType()
export abstract class Pinned<Definition> {
  @ReferenceColumn('ToolConnection', 'connection_id', { primary: true }) connectionId!: string;
  @WorkspaceColumn() workspaceId!: string;
  // Text, since jsonb would reorder a schema's properties.
  @NullableColumn('text') offeredText!: string | null;
  @NullableColumn('text') acceptedText!: string | null;
  @NullableColumn('text') acceptedDigest!: string | null;

  @NullableColumn('text')
  @Field(() => String, maybe('Names the offered definition, for accepting it. Null once REMOVED.'))
  digest!: string | null;

  @Field(() => StatusEnum, doc('Agents get it only while it is ACCEPTED.'))
  get status(): PinStatus {
    if (this.digest === null) return 'REMOVED';
    if (this.acceptedDigest === null) return 'NEW';
    return this.digest === this.acceptedDigest ? 'ACCEPTED' : 'CHANGED';
  }

  @Field(() => Json, maybe('Its definition as offered now. Untrusted text.'))
  get offered(): Definition | null {
    return JSON.parse(this.offeredText ?? 'null') as Definition | null;
  }

  @Field(() => Json, maybe('The same, as an owner last accepted it.'))
  get accepted(): Definition | null {
    return JSON.parse(this.acceptedText ?? 'null') as Definition | null;
  }
}
