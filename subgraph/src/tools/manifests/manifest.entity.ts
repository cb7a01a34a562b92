import { Entity } from '@mikro-orm/core';
import { Field, ID, Int, ObjectType } from 'type-graphql';
import { v7 } from 'uuid';
import { SafetyActor } from '../../callers/actor.type.ts';
import { Column, KeyColumn, ReferenceColumn, WorkspaceColumn } from '../../platform/database/columns.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { CategoryEnum } from '../../platform/graphql/enums.ts';
import { DateTime } from '../../platform/graphql/scalars.ts';
import type { Category } from '../../policy/categories.ts';
import { ArgumentRoles } from './argument-roles.ts';

@ObjectType(doc('One line of a manifest.'))
export class ToolManifestEntry {
  @Field(() => String, doc("A tool's own name, without its connection's prefix, or a glob."))
  pattern!: string;
  @Field(() => CategoryEnum, doc('Its category.')) category!: Category;
  @Field(() => Int, doc('The least that a call costs, in credits.')) cost!: number;
  @Field(() => ArgumentRoles, maybe('Which of its arguments mean what.')) roles?: ArgumentRoles | null;
}

@ObjectType(doc('A manifest that comes with Handrail. It does nothing until an owner accepts it.'))
export class ShippedToolManifest {
  @Field(() => String, doc('The name to accept it by.')) name!: string;
  @Field(() => String, doc('What it is for.')) description!: string;
  @Field(() => Boolean, doc("False when the agent's own process performs its tools."))
  needsConnection!: boolean;
  @Field(() => [ToolManifestEntry], doc('Its lines.')) entries!: ToolManifestEntry[];
}

@Entity()
@ObjectType(
  doc("The categories of a set of tools, as an owner accepted them. An owner's classification comes first."),
)
export class ToolManifest {
  @KeyColumn('uuid')
  @Field(() => ID, doc('Its id.'))
  id: string = v7();

  @WorkspaceColumn() workspaceId!: string;

  @ReferenceColumn('ToolConnection', 'connection_id', { nullable: true })
  @Field(() => ID, maybe("Its connection. Null when the agent's own process performs its tools."))
  connectionId!: string | null;

  @Column('text')
  @Field(() => String, doc('Its name.'))
  name!: string;

  @Column('json')
  @Field(() => [ToolManifestEntry], doc('Its lines.'))
  entries!: ToolManifestEntry[];

  @Column('json')
  @Field(() => SafetyActor, doc('Who accepted it.'))
  acceptedBy!: SafetyActor;

  @Column('datetime')
  @Field(() => DateTime, doc('When.'))
  acceptedAt!: Date;
}
