import { Entity } from '@mikro-orm/core';
import { Field, ObjectType } from 'type-graphql';
import { Column, KeyColumn, NullableColumn, ReferenceColumn } from '../../platform/database/columns.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { CategoryEnum } from '../../platform/graphql/enums.ts';
import { DateTime } from '../../platform/graphql/scalars.ts';
import type { Category } from '../../policy/categories.ts';
import type { Definition } from './definition.ts';
import { Pinned } from './pinned.entity.ts';

@Entity()
@ObjectType('PinnedTool', doc("A server's tool: what it offers now, and what an owner accepted."))
export class ToolDefinition extends Pinned<Definition> {
  @KeyColumn('text')
  @Field(() => String, doc('The name that agents call it by.'))
  name!: string;

  @Column('text')
  @Field(() => String, doc("The server's own name for it, which a manifest uses."))
  sourceName!: string;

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
