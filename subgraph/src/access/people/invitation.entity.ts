import { Entity, Unique } from '@mikro-orm/core';
import { Field, ID, ObjectType } from 'type-graphql';
import { v7 } from 'uuid';
import { Column, KeyColumn, NullableColumn, WorkspaceColumn } from '../../platform/database/columns.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { Secret } from '../../platform/graphql/directives.ts';
import { DateTime } from '../../platform/graphql/scalars.ts';
import { RoleEnum, type WorkspaceRole } from '../../callers/workspace.entity.ts';

@Entity()
@Unique({ properties: ['workspaceId', 'email'] })
@ObjectType('SafetyInvitation', doc('An invitation that has not been accepted yet.'))
export class Invitation {
  @KeyColumn('uuid')
  @Field(() => ID, doc('The id to revoke it by.'))
  id: string = v7();

  @WorkspaceColumn() workspaceId!: string;
  @Column('text') @Unique() hash!: string;
  /** The inviter has seen the link, so the invitation ends when they stop being an owner. */
  @NullableColumn('text') invitedById!: string | null;

  @Column('text')
  @Field(() => String, doc('Who is invited.'))
  email!: string;

  @Column('text')
  @Field(() => RoleEnum, doc('The role that they will have.'))
  role!: WorkspaceRole;

  @Column('datetime')
  @Field(() => DateTime, doc('When its link stops working.'))
  expiresAt!: Date;
}

@ObjectType(doc('An invitation that has just been made.'))
export class IssuedInvitation {
  @Field(() => Invitation, doc('The invitation.'))
  invitation!: Invitation;

  @Secret()
  @Field(() => String, doc('The link to give to the invited person. Shown this once.'))
  url!: string;

  @Field(() => Boolean, doc('Whether the mail server accepted an email with the link.'))
  emailed!: boolean;

  @Field(() => String, maybe('Why not, if email is set up.'))
  emailProblem?: string;
}
