import { Entity, Unique } from '@mikro-orm/core';
import { Field, ID, Int, ObjectType } from 'type-graphql';
import { v7 } from 'uuid';
import {
  Column,
  InsertedAtColumn,
  KeyColumn,
  NullableColumn,
  ReferenceColumn,
  WorkspaceColumn,
} from '../../platform/database/columns.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { CategoryEnum } from '../../platform/graphql/enums.ts';
import { DateTime } from '../../platform/graphql/scalars.ts';
import type { Category } from '../../policy/categories.ts';
import { GateContext } from '../../settings/call-context.ts';
import type { ConnectionTool } from '../../settings/snapshot.ts';
import { VERSION, versionOf } from '../../platform/versions.ts';

@ObjectType(doc('A tool that a connection brings with it.'))
export class ConnectedTool implements ConnectionTool {
  @Field(() => String, doc('The name that agents call it by.')) name!: string;
  @Field(() => CategoryEnum, doc('Its category, unless an owner has classified it.')) category!: Category;
  @Field(() => Int, doc('The least that a call costs, in credits.')) cost!: number;
  @Field(() => Boolean, doc('Whether its category is fixed.')) builtIn!: boolean;
}

@Entity()
@Unique({ properties: ['workspaceId', 'name'] })
@ObjectType(doc('A way for Handrail itself to perform a tool, so that the agent never holds the credential.'))
export class ToolConnection {
  @KeyColumn('uuid')
  @Field(() => ID, doc('Its id.'))
  id: string = v7();

  @WorkspaceColumn() workspaceId!: string;
  /** Encrypted, as a URL's query can be a secret. */
  @Column('text') sealedOptions!: string;

  @Column('text')
  @Field(() => String, doc('Its name.'))
  name!: string;

  /** A name from tools/kinds/index.ts. */
  @Column('text') kind!: string;

  @Column('text')
  @Field(() => String, doc('Where it sends, without any query.'))
  destination!: string;

  @Column('boolean')
  @Field(
    () => Boolean,
    doc('Whether the receiver ignores a repeated id, so that an unknown outcome may be retried.'),
  )
  idempotent!: boolean;

  @Column('json')
  @Field(() => [ConnectedTool], doc('The tools that it brings. `classifyTool` can point more at it.'))
  tools!: ConnectedTool[];

  @NullableColumn('json')
  @Field(() => GateContext, maybe("Where its calls run. It takes the place of a caller's context."))
  context!: GateContext | null;

  @InsertedAtColumn()
  @Field(() => DateTime, doc('When it was made.'))
  createdAt!: Date;

  /** Every update that changes anything encrypts the options afresh. */
  @Field(() => String, VERSION)
  get version(): string {
    return versionOf(this.sealedOptions);
  }
}

@Entity()
@ObjectType(doc("A connection's secret. It can be replaced or removed, and never read back."))
export class ConnectionCredential {
  @ReferenceColumn('ToolConnection', 'connection_id', { primary: true }) connectionId!: string;
  @Column('text') sealedValue!: string;

  @KeyColumn('text')
  @Field(() => String, doc('What it is used as.'))
  name!: string;

  @Field(() => String, doc('The same for every credential, so that it tells nothing.'))
  get mask(): string {
    return '••••••••';
  }

  @Column('datetime')
  @Field(() => DateTime, doc('When it was saved.'))
  savedAt!: Date;

  @NullableColumn('datetime')
  @Field(() => DateTime, maybe('When it was last used.'))
  lastUsedAt!: Date | null;

  @NullableColumn('text')
  @Field(() => ID, maybe('The run that last used it.'))
  lastUsedByRunId!: string | null;
}

/** Ties a sealed value to its place, so that it cannot be moved to another row. */
export const optionsContext = (connectionId: string) => `connection:${connectionId}`;
export const credentialContext = (connectionId: string, name: string) => `credential:${connectionId}:${name}`;
