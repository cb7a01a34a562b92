import { Field, ID, ObjectType } from 'type-graphql';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { DateTime } from '../../platform/graphql/scalars.ts';
import { RoleEnum, Workspace, type WorkspaceRole } from '../../callers/workspace.entity.ts';

@ObjectType(doc('A person in this workspace.'))
export class SafetyMember {
  @Field(() => ID, doc("The person's id.")) id!: string;
  @Field(() => String, doc('Their name.')) name!: string;
  @Field(() => String, doc('The address that they sign in with.')) email!: string;

  @Field(() => Boolean, doc('Whether single sign-on or the operator has shown that the address is theirs.'))
  emailConfirmed!: boolean;

  @Field(() => RoleEnum, doc('What they may do here.')) role!: WorkspaceRole;
  @Field(() => DateTime, doc('When they joined.')) joinedAt!: Date;
}

@ObjectType(doc("The signed-in person's place in one workspace."))
export class SafetyMembership {
  @Field(() => Workspace, doc('The workspace.')) workspace!: Pick<Workspace, 'id' | 'name'>;
  @Field(() => RoleEnum, doc('What they may do there.')) role!: WorkspaceRole;
}

@ObjectType(doc('The signed-in person.'))
export class SafetyViewer {
  @Field(() => ID, doc('Their id.')) id!: string;
  @Field(() => String, doc('Their name.')) name!: string;
  @Field(() => String, doc('The address that they sign in with.')) email!: string;
  @Field(() => Boolean, doc('Whether they may stop the platform and create workspaces.'))
  isOperator!: boolean;
  @Field(() => RoleEnum, maybe('Their role in the chosen workspace.')) role?: WorkspaceRole;

  @Field(() => Workspace, maybe('The chosen workspace. Null if they do not belong to it, or to any.'))
  workspace?: Pick<Workspace, 'id' | 'name'>;

  @Field(() => [SafetyMembership], doc('Every workspace that they belong to.'))
  memberships!: SafetyMembership[];
}
