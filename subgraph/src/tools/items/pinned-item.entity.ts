import { Entity } from '@mikro-orm/core';
import { Field, ObjectType } from 'type-graphql';
import { Column, KeyColumn, NullableColumn, ReferenceColumn } from '../../platform/database/columns.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { graphqlEnum } from '../../platform/graphql/enums.ts';
import { DateTime } from '../../platform/graphql/scalars.ts';
import { Pinned } from '../definitions/pinned.entity.ts';
import { ITEM_KINDS, type ItemKind } from './item.ts';

export const ItemKindEnum = graphqlEnum(
  'PinnedItemKind',
  'What an MCP server offers besides tools. A TEMPLATE stands for every resource whose URI fits it.',
  ITEM_KINDS,
);

@Entity()
@ObjectType(doc("A server's prompt, resource, template or instructions: as offered now, and as accepted."))
export class PinnedItem extends Pinned<object> {
  @KeyColumn('text')
  @Field(() => ItemKindEnum, doc('What it is.'))
  kind!: ItemKind;

  @KeyColumn('text')
  @Field(() => String, doc("The server's name, URI or URI template for it. Empty for instructions."))
  key!: string;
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
