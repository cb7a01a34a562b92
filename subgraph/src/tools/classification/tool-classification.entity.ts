import { Entity } from '@mikro-orm/core';
import { Field, ID, Int, ObjectType } from 'type-graphql';
import {
  Column,
  KeyColumn,
  NullableColumn,
  ReferenceColumn,
  WorkspaceColumn,
} from '../../platform/database/columns.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { CategoryEnum } from '../../platform/graphql/enums.ts';
import type { Category } from '../../policy/categories.ts';
import { VERSION, versionOf } from '../../platform/versions.ts';
import { declarationsOf } from '../../policy/roles.ts';
import { ArgumentRoles } from '../manifests/argument-roles.ts';

@Entity()
@ObjectType(doc("An owner's word on a tool's category. It comes before any manifest."))
export class ToolClassification {
  @WorkspaceColumn({ primary: true }) workspaceId!: string;

  @KeyColumn('text')
  @Field(() => String, doc("A tool's exact name, or a glob. An exact name beats a glob."))
  pattern!: string;

  @Column('text')
  @Field(() => CategoryEnum, doc('Its category.'))
  category!: Category;

  @Column('integer')
  @Field(() => Int, doc('The least that a call costs, in credits.'))
  cost!: number;

  @ReferenceColumn('ToolConnection', 'connection_id', { nullable: true })
  @Field(
    () => ID,
    maybe(
      "The connection that performs it, and with which it is removed. Null for a glob, and when the agent's own process performs it.",
    ),
  )
  connectionId!: string | null;

  @NullableColumn('json')
  @Field(() => ArgumentRoles, maybe("Which of its arguments mean what. A manifest's roles apply as well."))
  roles!: ArgumentRoles | null;

  @Field(() => String, VERSION)
  get version(): string {
    return versionOf(this.category, this.cost, this.connectionId, ...declarationsOf(this.roles ?? {}));
  }
}
