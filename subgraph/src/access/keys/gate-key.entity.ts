import { Entity, Unique } from '@mikro-orm/core';
import { Field, ID, ObjectType } from 'type-graphql';
import { v7 } from 'uuid';
import {
  Column,
  InsertedAtColumn,
  KeyColumn,
  NullableColumn,
  WorkspaceColumn,
} from '../../platform/database/columns.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { Secret } from '../../platform/graphql/directives.ts';
import { graphqlEnum } from '../../platform/graphql/enums.ts';
import { DateTime } from '../../platform/graphql/scalars.ts';
import { KEY_SCOPES, type KeyScope } from '../../callers/caller.ts';

export const KeyScopeEnum = graphqlEnum(
  'GateKeyScope',
  'An AGENT key asks the gate as one agent. A SERVICE key acts for any agent and reads the workspace. A LADDER_READ key reads ladders, the pause and safe mode.',
  KEY_SCOPES,
);

/** What an OAuth client's key has in place of a hash. No key hashes to it, so only a token can stand for the key. */
export const oauthHash = (keyId: string): string => `oauth:${keyId}`;

@Entity()
@ObjectType(doc('A key that a machine calls the API with. Only its hash is stored.'))
export class GateKey {
  @KeyColumn('uuid')
  @Field(() => ID, doc('Its id, which is not the key.'))
  id: string = v7();

  @WorkspaceColumn() workspaceId!: string;
  @Column('text') @Unique() hash!: string;

  @Column('text')
  @Field(() => String, doc('What it is for.'))
  label!: string;

  @Column('text')
  @Field(() => KeyScopeEnum, doc('What it may do.'))
  scope!: KeyScope;

  @NullableColumn('text')
  @Field(() => ID, maybe('The agent that an AGENT key speaks for.'))
  agentId!: string | null;

  @InsertedAtColumn()
  @Field(() => DateTime, doc('When it was issued.'))
  createdAt!: Date;

  @NullableColumn('datetime')
  @Field(() => DateTime, maybe('When it was last used, to within a minute.'))
  lastUsedAt!: Date | null;

  @Field(() => Boolean, doc('Whether it is held by an MCP client that signed in by OAuth.'))
  get viaOAuth(): boolean {
    return this.hash === oauthHash(this.id);
  }
}

@ObjectType(doc('A key that has just been made.'))
export class IssuedKey {
  @Field(() => ID, doc('The id to revoke it by.'))
  id!: string;

  @Secret()
  @Field(() => String, doc('Shown this once.'))
  key!: string;
}
