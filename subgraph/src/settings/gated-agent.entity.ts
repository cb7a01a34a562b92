import { Entity } from '@mikro-orm/core';
import { Field, ID, ObjectType } from 'type-graphql';
import {
  Column,
  InsertedAtColumn,
  KeyColumn,
  NullableColumn,
  WorkspaceColumn,
} from '../platform/database/columns.ts';
import { doc, maybe } from '../platform/graphql/describe.ts';
import { DateTime } from '../platform/graphql/scalars.ts';
import type { StoredRungs } from '../policy/settings.ts';
import { ToolGrants } from './tool-grants.type.ts';
import { VERSION, versionOf } from '../platform/versions.ts';

@Entity()
@ObjectType(doc('An agent that Handrail knows of.'))
export class GatedAgent {
  @WorkspaceColumn({ primary: true }) workspaceId!: string;

  @KeyColumn('text')
  @Field(() => ID, doc("The host's own id for it."))
  id!: string;

  @Column('text')
  @Field(() => String, doc('Its name.'))
  name!: string;

  @Field(() => String, VERSION)
  get version(): string {
    return versionOf(this.name);
  }

  @Column('json', { default: '{}' }) rungs!: StoredRungs;

  @Column('boolean', { default: false })
  @Field(() => Boolean, doc('The guardrail switch, which caps everything but reads at Ask.'))
  requireApproval!: boolean;

  @Column('json', { default: '{"deny": [], "allow": []}' })
  @Field(() => ToolGrants, doc("Its own grants, which narrow the workspace's."))
  grants!: ToolGrants;

  @InsertedAtColumn()
  @Field(() => DateTime, doc('When it was registered.'))
  registeredAt!: Date;

  @NullableColumn('datetime')
  @Field(() => DateTime, maybe('When its hook was last heard from: its last ask that named a session.'))
  hookSeenAt!: Date | null;
}
