import { Entity, Index } from '@mikro-orm/core';
import { Field, ID, ObjectType } from 'type-graphql';
import { v7 } from 'uuid';
import { Column, InsertedAtColumn, KeyColumn, WorkspaceColumn } from '../platform/database/columns.ts';
import { doc } from '../platform/graphql/describe.ts';
import { SAFETY_ROLES, type SafetyRole } from '../platform/graphql/directives.ts';
import { graphqlEnum } from '../platform/graphql/enums.ts';
import type { Category } from '../policy/categories.ts';
import type { GrantGlobs } from '../policy/grants.ts';
import type { StoredRungs, UnclassifiedPolicy } from '../policy/settings.ts';

export type WorkspaceRole = Exclude<SafetyRole, 'OPERATOR'>;

const RANK: Record<WorkspaceRole, number> = { MEMBER: 0, APPROVER: 1, OWNER: 2 };

export const includesRole = (held: WorkspaceRole, needed: WorkspaceRole) => RANK[held] >= RANK[needed];

export const RoleEnum = graphqlEnum(
  'SafetyRole',
  'A MEMBER reads, an APPROVER also decides held actions, and an OWNER does everything in a workspace. The OPERATOR runs the installation.',
  SAFETY_ROLES,
);

@Entity()
@ObjectType('SafetyWorkspace', doc('A team with its own agents, settings and record.'))
export class Workspace {
  @KeyColumn('uuid')
  @Field(() => ID, doc('The value for the `x-handrail-workspace` header.'))
  id: string = v7();

  @Column('text')
  @Field(() => String, doc('Its name.'))
  name!: string;

  @Column('json') rungs: StoredRungs = {};
  @Column('json') grants: GrantGlobs = { allow: [], deny: [] };
  @Column('text') unclassifiedTools: UnclassifiedPolicy = 'REFUSE';
  @Column('integer') undoDelaySeconds = 0;
  /** Triggers replace it whenever one of the long lists in `settings/snapshot.ts` changes. */
  @Column('uuid', { defaultRaw: 'gen_random_uuid()' }) settingsStamp!: string;
  @Column('boolean', { default: false }) approversMayPause = false;
  /** How many days the record is kept. */
  @Column('integer', { default: 90 }) retentionDays = 90;
  @Column('boolean', { default: true }) keepsHeadlines = true;
  /** The categories whose calls are recorded with their whole arguments. */
  @Column('text[]', { defaultRaw: `'{}'` }) keepsArgumentsOf: Category[] = [];
  @InsertedAtColumn() createdAt!: Date;
}

@Entity()
export class Membership {
  @WorkspaceColumn({ primary: true }) workspaceId!: string;
  @KeyColumn('text') @Index() userId!: string;
  @Column('text') role!: WorkspaceRole;
  @InsertedAtColumn() joinedAt!: Date;
}

@Entity()
export class Operator {
  @KeyColumn('text') userId!: string;
}
