import { Arg, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { ActionFinding } from '../../actions/holds/action-finding.ts';
import { OpenToKeys } from '../../callers/key-access.ts';
import type { Context } from '../../context.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { OwnersOnly } from '../../platform/graphql/directives.ts';
import { OnNoSurface, OnSurfaces, WHY } from '../../platform/graphql/surfaces.ts';
import { StandingPermission } from '../../settings/standing-permission.entity.ts';
import { StandingPermissionInput } from './permissions.types.ts';

@Resolver()
export class PermissionsResolver {
  @OpenToKeys('AGENT', 'SERVICE')
  @OnSurfaces({ Assistant: 'runs' }, WHY.explainsVerdicts)
  @Query(
    () => [StandingPermission],
    doc(
      'The permissions that have not been revoked: those in force, then those that have ended, newest first.',
    ),
  )
  standingPermissions(
    @Ctx() { services, caller }: Context,
    @Arg('agentId', () => ID, maybe("Only this agent's own, and those for every agent."))
    agentId?: string | null,
  ) {
    return services.permissions.list(caller, agentId);
  }

  @OwnersOnly()
  @OnNoSurface(WHY.changesPosture)
  @Mutation(
    () => StandingPermission,
    doc('Approves some calls in advance. Actions that already wait go on waiting.'),
  )
  grantStandingPermission(
    @Ctx() { services, person }: Context,
    @Arg('input', () => StandingPermissionInput) input: StandingPermissionInput,
  ) {
    return services.permissions.grant(person, input);
  }

  @OwnersOnly()
  @OnNoSurface(WHY.changesPosture)
  @Mutation(() => Boolean, doc('Ends a permission at once, and takes it off the list.'))
  revokeStandingPermission(@Ctx() { services, person }: Context, @Arg('id', () => ID) id: string) {
    return services.permissions.revoke(person, id);
  }
}

@Resolver(() => ActionFinding)
export class FindingPermissionResolver {
  @FieldResolver(
    () => StandingPermission,
    maybe(
      'The permission that covers the part. The call goes ahead only if every part that needs one has one.',
    ),
  )
  permission(@Root() { permissionId }: ActionFinding, @Ctx() { services }: Context) {
    return permissionId === null ? null : services.permissions.load(permissionId);
  }
}
