import { Arg, Ctx, FieldResolver, ID, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../context.ts';
import { doc, OPTIONAL } from '../../platform/graphql/describe.ts';
import { HumanOnly, OwnersOnly, type SafetyRole } from '../../platform/graphql/directives.ts';
import { OnNoSurface, WHY } from '../../platform/graphql/surfaces.ts';
import { Invitation, IssuedInvitation } from './invitation.entity.ts';
import { SafetyMember, SafetyViewer } from './member.type.ts';
import { RoleEnum, Workspace } from '../../callers/workspace.entity.ts';

@Resolver(() => SafetyViewer)
export class MembersResolver {
  @OnNoSurface(WHY.aboutPeople)
  @Query(() => SafetyViewer, doc('Who is signed in, and where they belong.'))
  safetyViewer(@Ctx() { person }: Context): SafetyViewer {
    const { id, name, email, isOperator, seat, seats } = person;
    return { id, name, email, isOperator, ...seat, memberships: seats };
  }

  @FieldResolver(() => Boolean, doc('False for someone who can only use single sign-on.'))
  hasPassword(@Ctx() { services, person }: Context) {
    return services.passwords.has(person.email);
  }

  @OnNoSurface(WHY.aboutPeople)
  @Query(() => [SafetyMember], doc('The people in this workspace.'))
  safetyMembers(@Ctx() { services, person }: Context) {
    return services.members.list(person);
  }

  @OnNoSurface(WHY.aboutPeople)
  @Query(() => [Invitation], doc('Invitations that are still open.'))
  safetyInvitations(@Ctx() { services, person }: Context) {
    return services.invitations.list(person);
  }

  @HumanOnly('SECURITY_POSTURE', 'OPERATOR')
  @OnNoSurface(WHY.needsOperator)
  @Mutation(() => Workspace, doc('Makes a workspace, with the operator as its first owner.'))
  createSafetyWorkspace(@Ctx() { services, person }: Context, @Arg('name', () => String) name: string) {
    return services.members.createWorkspace(person, name);
  }

  @OwnersOnly()
  @OnNoSurface(WHY.carriesSecret)
  @Mutation(
    () => IssuedInvitation,
    doc('Makes a link, good for 7 days, with which one person can join, and emails it if email is set up.'),
  )
  inviteSafetyMember(
    @Ctx() { services, person }: Context,
    @Arg('email', () => String) email: string,
    @Arg('role', () => RoleEnum) role: SafetyRole,
  ) {
    return services.invitations.invite(person, email, role);
  }

  @OwnersOnly()
  @OnNoSurface(WHY.changesAccess)
  @Mutation(() => Boolean, doc("Ends an invitation's link."))
  revokeSafetyInvitation(@Ctx() { services, person }: Context, @Arg('id', () => ID) id: string) {
    return services.invitations.revoke(person, id);
  }

  @OwnersOnly()
  @OnNoSurface(WHY.changesAccess)
  @Mutation(() => SafetyMember, doc("Changes a person's role. The last owner must stay one."))
  setSafetyMemberRole(
    @Ctx() { services, person }: Context,
    @Arg('id', () => ID) id: string,
    @Arg('role', () => RoleEnum) role: SafetyRole,
  ) {
    return services.members.setRole(person, id, role);
  }

  @OwnersOnly()
  @OnNoSurface(WHY.changesAccess)
  @Mutation(
    () => Boolean,
    doc(
      'Removes a person and closes their sockets. Of the keys that they issued, those in revokeKeyIds end too. The last owner cannot be removed.',
    ),
  )
  removeSafetyMember(
    @Ctx() { services, person }: Context,
    @Arg('id', () => ID) id: string,
    @Arg('revokeKeyIds', () => [ID], OPTIONAL) revokeKeyIds?: string[] | null,
  ) {
    return services.members.remove(person, id, revokeKeyIds ?? []);
  }
}
