import { Arg, Ctx, ID, Mutation, Query, Resolver, Root, Subscription } from 'type-graphql';
import { OpenToAnyKey } from '../../callers/key-access.ts';
import type { Context } from '../../context.ts';
import { doc, maybe, OPTIONAL } from '../../platform/graphql/describe.ts';
import { OwnersOnly, RateLimit } from '../../platform/graphql/directives.ts';
import { CategoryEnum, RungEnum } from '../../platform/graphql/enums.ts';
import { live } from '../../platform/graphql/live.ts';
import { OnNoSurface, OnSurfaces, WHY } from '../../platform/graphql/surfaces.ts';
import { CATEGORIES, CATEGORY_IDS, type Category } from '../../policy/categories.ts';
import { RAILS } from '../../policy/gate.ts';
import type { Rung } from '../../policy/rungs.ts';
import { EXPECTED_VERSION } from '../../platform/versions.ts';
import { ActionCategoryInfo, Ladder, Rail } from './ladder.types.ts';

const CONFIRM_NAME = maybe("The category's name, needed when the rung rises to Auto.");

@Resolver()
export class LadderResolver {
  @OpenToAnyKey()
  @OnSurfaces({ Assistant: 'runs' }, WHY.explainsVerdicts)
  @Query(() => [ActionCategoryInfo], doc('The 13 kinds of work.'))
  actionCategories(): ActionCategoryInfo[] {
    return CATEGORY_IDS.map((category) => ({ category, ...CATEGORIES[category] }));
  }

  @OpenToAnyKey()
  @OnNoSurface('A constant. Each refusal names its rail.')
  @Query(() => [Rail], doc('The seven rails, in the order in which an action meets them.'))
  rails(): Rail[] {
    return RAILS.map(({ id, name }, index) => ({ id, name, position: index + 1 }));
  }

  @OpenToAnyKey()
  @OnSurfaces({ MCP: 'runs', Assistant: 'runs', CLI: 'runs' }, WHY.readsOwn)
  @Query(() => Ladder, doc("The workspace's ladder, or an agent's. An agent key gets its own."))
  resolvedLadder(
    @Ctx() { services, caller }: Context,
    @Arg('agentId', () => ID, OPTIONAL) agentId?: string | null,
  ) {
    return services.ladder.resolve(caller, agentId);
  }

  @OwnersOnly()
  @RateLimit(30)
  @OnSurfaces({ Assistant: 'dialog', CLI: 'dialog' }, WHY.changesTrust)
  @Mutation(
    () => Ladder,
    doc('Sets a rung. It rises one step at a time; Off discards what is held and not begun.'),
  )
  setRung(
    @Ctx() { services, person }: Context,
    @Arg('category', () => CategoryEnum) category: Category,
    @Arg('rung', () => RungEnum) rung: Rung,
    @Arg('agentId', () => ID, OPTIONAL) agentId?: string | null,
    @Arg('confirmName', () => String, CONFIRM_NAME) confirmName?: string | null,
    @Arg('note', () => String, OPTIONAL) note?: string | null,
    @Arg('expectedVersion', () => String, EXPECTED_VERSION) expectedVersion?: string | null,
  ) {
    return services.ladder.write(person, { category, rung, agentId, confirmName, note, expectedVersion });
  }

  @OwnersOnly()
  @RateLimit(30)
  @OnSurfaces({ Assistant: 'dialog', CLI: 'dialog' }, WHY.changesTrust)
  @Mutation(() => Ladder, doc("Returns an agent to the workspace's rung, or the workspace to the default."))
  clearRung(
    @Ctx() { services, person }: Context,
    @Arg('category', () => CategoryEnum) category: Category,
    @Arg('agentId', () => ID, OPTIONAL) agentId?: string | null,
    @Arg('confirmName', () => String, CONFIRM_NAME) confirmName?: string | null,
    @Arg('expectedVersion', () => String, EXPECTED_VERSION) expectedVersion?: string | null,
  ) {
    return services.ladder.write(person, { category, rung: null, agentId, confirmName, expectedVersion });
  }

  @OpenToAnyKey()
  @OnNoSurface(WHY.liveFeed)
  @Subscription(
    () => Ladder,
    live(
      'The ladder now, then after every change.',
      ({ services, caller }: Context, args: { agentId?: string }) =>
        services.ladder.watch(caller, args.agentId),
    ),
  )
  ladderChanged(@Root() ladder: Ladder, @Arg('agentId', () => ID, OPTIONAL) _agentId?: string) {
    return ladder;
  }
}
