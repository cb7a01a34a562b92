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
import { graphqlEnum } from '../../platform/graphql/enums.ts';
import { DateTime, Json } from '../../platform/graphql/scalars.ts';
import { StatusEnum, statusOf, type PinStatus } from '../definitions/tool-definition.entity.ts';
import { ITEM_KINDS, type ItemKind } from './item.ts';

export const ItemKindEnum = graphqlEnum(
  'PinnedItemKind',
  'What an MCP server offers besides tools. A TEMPLATE stands for every resource whose URI fits it.',
  ITEM_KINDS,
);

const parse = (text: string | null) => (text === null ? null : (JSON.parse(text) as object));

@Entity()
@ObjectType(doc("A server's prompt, resource, template or instructions: as offered now, and as accepted."))
export class PinnedItem {
  @ReferenceColumn('ToolConnection', 'connection_id', { primary: true }) connectionId!: string;

  @KeyColumn('text')
  @Field(() => ItemKindEnum, doc('What it is.'))
  kind!: ItemKind;

  @KeyColumn('text')
  @Field(() => String, doc("The server's name, URI or URI template for it. Empty for instructions."))
  key!: string;

  @WorkspaceColumn() workspaceId!: string;
  @NullableColumn('text') offeredText!: string | null;
  @NullableColumn('text') acceptedText!: string | null;
  @NullableColumn('text') acceptedDigest!: string | null;

  @NullableColumn('text')
  @Field(() => String, maybe('Names the offered definition, for accepting it. Null once REMOVED.'))
  digest!: string | null;

  @Field(() => StatusEnum, doc('Agents get it only while it is ACCEPTED.'))
  get status(): PinStatus {
    return statusOf(this);
  }

  @Field(() => Json, maybe('Its definition as offered now. Untrusted text.'))
  get offered(): object | null {
    return parse(this.offeredText);
  }

  @Field(() => Json, maybe('The same, as an owner last accepted it.'))
  get accepted(): object | null {
    return parse(this.acceptedText);
  }
}

@Entity()
@ObjectType(doc('The last time that a server was asked for its prompts, resources and templates.'))
export class ItemListing {
  @ReferenceColumn('ToolConnection', 'connection_id', { primary: true }) connectionId!: string;

  @Column('datetime')
  @Field(() => DateTime, doc('When it was asked.'))
  checkedAt!: Date;

  @NullableColumn('text')
  @Field(() => String, maybe('What it did not list, or Handrail left out, and why.'))
  error!: string | null;
}
