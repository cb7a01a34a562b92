import { Arg, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { OpenToKeys } from '../../callers/key-access.ts';
import type { Context } from '../../context.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { OwnersOnly } from '../../platform/graphql/directives.ts';
import { OnNoSurface, OnSurfaces, WHY } from '../../platform/graphql/surfaces.ts';
import { EXPECTED_VERSION } from '../../platform/versions.ts';
import { SafetyRule, SafetyRuleInput } from './safety-rule.entity.ts';

@Resolver()
export class RulesResolver {
  @OpenToKeys('SERVICE')
  @OnSurfaces({ Assistant: 'runs' }, WHY.explainsVerdicts)
  @Query(() => [SafetyRule], doc('Every rule, in the order in which they are checked.'))
  safetyRules(@Ctx() { services, caller }: Context) {
    return services.rules.list(caller);
  }

  @OwnersOnly()
  @OnNoSurface(WHY.changesPosture)
  @Mutation(() => SafetyRule, doc('Adds a rule, or replaces one.'))
  setSafetyRule(
    @Ctx() { services, person }: Context,
    @Arg('input', () => SafetyRuleInput) input: SafetyRuleInput,
    @Arg('id', () => ID, maybe('The rule to replace.')) id?: string | null,
    @Arg('expectedVersion', () => String, EXPECTED_VERSION) expectedVersion?: string | null,
  ) {
    return services.rules.set(person, id, input, expectedVersion);
  }

  @OwnersOnly()
  @OnNoSurface(WHY.changesPosture)
  @Mutation(() => Boolean, doc('Removes a rule.'))
  removeSafetyRule(@Ctx() { services, person }: Context, @Arg('id', () => ID) id: string) {
    return services.rules.remove(person, id);
  }
}
