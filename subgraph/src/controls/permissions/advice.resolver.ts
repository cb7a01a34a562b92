import type { GraphQLResolveInfo } from 'graphql';
import { Arg, Ctx, FieldResolver, ID, Info, Query, Resolver, Root } from 'type-graphql';
import { spendBudget } from '../../actions/holds/answer-budget.ts';
import { HeldAction } from '../../actions/holds/held-action.entity.ts';
import type { Context } from '../../context.ts';
import { doc, OPTIONAL } from '../../platform/graphql/describe.ts';
import { OnNoSurface } from '../../platform/graphql/surfaces.ts';
import {
  PermissionOffer,
  PermissionPreview,
  PermissionSuggestion,
  StandingPermissionInput,
} from './permissions.types.ts';

const FOR_OWNERS = 'For an owner who is deciding on a permission.';

@Resolver(() => HeldAction)
export class PermissionAdviceResolver {
  @OnNoSurface(FOR_OWNERS)
  @Query(() => PermissionPreview, doc('Says what a permission would cover, and grants nothing.'))
  previewStandingPermission(
    @Ctx() { services, caller }: Context,
    @Arg('input', () => StandingPermissionInput) input: StandingPermissionInput,
  ) {
    return services.permissionAdvice.preview(caller, input);
  }

  @OnNoSurface(FOR_OWNERS)
  @Query(
    () => [PermissionSuggestion],
    doc('What people have approved unedited at least five times in 30 days, and no permission covers.'),
  )
  permissionSuggestions(
    @Ctx() { services, caller }: Context,
    @Arg('agentId', () => ID, OPTIONAL) agentId?: string | null,
  ) {
    return services.permissionAdvice.suggestions(caller, agentId);
  }

  @FieldResolver(
    () => PermissionOffer,
    doc('What would let the like of it through, under the settings of today.'),
  )
  async permissionOffer(
    @Root() hold: HeldAction,
    @Ctx() { services, roomFor }: Context,
    @Info() info: GraphQLResolveInfo,
  ) {
    spendBudget(hold, info);
    await roomFor?.(hold.contentBytes);
    return services.permissionAdvice.offer(hold);
  }
}
