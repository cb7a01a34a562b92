import { Entity } from '@mikro-orm/core';
import { Field, ObjectType } from 'type-graphql';
import {
  Column,
  KeyColumn,
  NullableColumn,
  ReferenceColumn,
  WorkspaceColumn,
} from '../../platform/database/columns.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { CategoryEnum, graphqlEnum } from '../../platform/graphql/enums.ts';
import { DateTime, Json } from '../../platform/graphql/scalars.ts';
import type { Category } from '../../policy/categories.ts';
import type { Definition } from './definition.ts';

const STATUSES = ['NEW', 'CHANGED', 'ACCEPTED', 'REMOVED'] as const;

export type PinStatus = (typeof STATUSES)[number];

export const StatusEnum = graphqlEnum(
  'ToolDefinitionStatus',
  'Only an ACCEPTED tool can be called. NEW and CHANGED wait for an owner, and REMOVED is no longer offered.',
  STATUSES,
);

export function statusOf({
  digest,
  acceptedDigest,
}: Record<'digest' | 'acceptedDigest', string | null>): PinStatus {
  if (digest === null) return 'REMOVED';
  if (acceptedDigest === null) return 'NEW';
  return digest === acceptedDigest ? 'ACCEPTED' : 'CHANGED';
}

const parse = (text: string | null) => (text === null ? null : (JSON.parse(text) as Definition));

@Entity()
@ObjectType('PinnedTool', doc("A server's tool: what it offers now, and what an owner accepted."))
export class ToolDefinition {
  @ReferenceColumn('ToolConnection', 'connection_id', { primary: true }) connectionId!: string;

  @KeyColumn('text')
  @Field(() => String, doc('The name that agents call it by.'))
  name!: string;

  @WorkspaceColumn() workspaceId!: string;
  // Text, since jsonb would reorder a schema's properties.
  @NullableColumn('text') offeredText!: string | null;
  @NullableColumn('text') acceptedText!: string | null;
  @NullableColumn('text') acceptedDigest!: string | null;

  @Column('text')
  @Field(() => String, doc("The server's own name for it, which a manifest uses."))
  sourceName!: string;

  @NullableColumn('text')
  @Field(() => String, maybe('Names the offered definition, for accepting it. Null once REMOVED.'))
  digest!: string | null;

  @Field(() => StatusEnum, doc('Whether it can be called.'))
  get status(): PinStatus {
    return statusOf(this);
  }

  @Field(() => Json, maybe('Its description, schemas and annotations as offered now. Untrusted text.'))
  get offered(): Definition | null {
    return parse(this.offeredText);
  }

  @Field(() => Json, maybe('The same, as an owner last accepted them.'))
  get accepted(): Definition | null {
    return parse(this.acceptedText);
  }

  @Field(() => CategoryEnum, maybe("What the server's annotations suggest. Never applied by itself."))
  get suggestedCategory(): Category | null {
    const { readOnlyHint, destructiveHint, openWorldHint } = this.offered?.annotations ?? {};
    // The protocol reads a missing hint as the riskier answer.
    const closed = openWorldHint === false;
    if (readOnlyHint) return closed ? 'read.internal' : 'read.external';
    if (destructiveHint === false) return closed ? 'write.internal' : 'publish.external';
    return destructiveHint || readOnlyHint === false ? 'write.destructive' : null;
  }
}

@ObjectType(doc('A tool whose definition cannot be used. Agents are not offered it.'))
export class SkippedTool {
  @Field(() => String, doc("The server's name for it.")) name!: string;
  @Field(() => String, doc('What is wrong with its definition.')) reason!: string;
}

@Entity()
@ObjectType(doc('The last time that a server was asked for its tools.'))
export class ToolListing {
  @ReferenceColumn('ToolConnection', 'connection_id', { primary: true }) connectionId!: string;

  @Column('datetime')
  @Field(() => DateTime, doc('When it was asked.'))
  checkedAt!: Date;

  @NullableColumn('text')
  @Field(() => String, maybe('Why it gave no list. Null if it did.'))
  error!: string | null;

  @NullableColumn('json') skipped!: SkippedTool[] | null;

  @Field(() => [SkippedTool], doc('The tools that were left out of its list.'))
  get skippedTools(): SkippedTool[] {
    return this.skipped ?? [];
  }
}
