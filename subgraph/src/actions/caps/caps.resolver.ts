import { Arg, Ctx, ID, Int, Mutation, Query, Resolver } from 'type-graphql';
import { OpenToKeys } from '../../callers/key-access.ts';
import type { Context } from '../../context.ts';
import { doc, OPTIONAL } from '../../platform/graphql/describe.ts';
import { HumanOnly } from '../../platform/graphql/directives.ts';
import { CategoryEnum } from '../../platform/graphql/enums.ts';
import { OnNoSurface, OnSurfaces, WHY } from '../../platform/graphql/surfaces.ts';
import type { Category } from '../../policy/categories.ts';
import type { CapPeriod, CapUnit } from '../../policy/settings.ts';
import { EXPECTED_VERSION } from '../../platform/versions.ts';
import { CapPeriodEnum, CapUnitEnum, SpendCap } from './spend-cap.entity.ts';

@Resolver()
export class CapsResolver {
  @OpenToKeys('SERVICE')
  @OnSurfaces({ Assistant: 'runs' }, WHY.explainsVerdicts)
  @Query(() => [SpendCap], doc('Every cap, with what it has used.'))
  spendCaps(@Ctx() { services, caller }: Context) {
    return services.caps.list(caller);
  }

  @HumanOnly('SPENDS_MONEY', 'OWNER')
  @OnNoSurface(WHY.changesPosture)
  @Mutation(
    () => SpendCap,
    doc('Makes a cap or changes its limit. A new one counts what its period has already used.'),
  )
  setSpendCap(
    @Ctx() { services, person }: Context,
    @Arg('limit', () => Int) limit: number,
    @Arg('period', () => CapPeriodEnum) period: CapPeriod,
    @Arg('unit', () => CapUnitEnum, { defaultValue: 'CREDITS' }) unit: CapUnit,
    @Arg('agentId', () => ID, OPTIONAL) agentId?: string | null,
    @Arg('category', () => CategoryEnum, OPTIONAL) category?: Category | null,
    @Arg('expectedVersion', () => String, EXPECTED_VERSION) expectedVersion?: string | null,
  ) {
    return services.caps.set(person, { limit, period, unit, agentId, category }, expectedVersion);
  }

  @HumanOnly('SPENDS_MONEY', 'OWNER')
  @OnNoSurface(WHY.changesPosture)
  @Mutation(() => Boolean, doc('Removes a cap.'))
  removeSpendCap(@Ctx() { services, person }: Context, @Arg('id', () => ID) id: string) {
    return services.caps.remove(person, id);
  }

  @OpenToKeys('AGENT', 'SERVICE')
  @OnNoSurface(WHY.executorStep)
  @Mutation(
    () => Boolean,
    doc("Replaces an action's reserved cost with its true one. An agent key can only raise it."),
  )
  settleActionCost(
    @Ctx() { services, caller }: Context,
    @Arg('actionId', () => ID) actionId: string,
    @Arg('cost', () => Int) cost: number,
  ) {
    return services.caps.settle(caller, actionId, cost);
  }
}
