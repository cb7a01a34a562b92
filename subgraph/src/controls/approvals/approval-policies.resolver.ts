import { Arg, Ctx, FieldResolver, ID, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import { OpenToKeys } from '../../callers/key-access.ts';
import type { Context } from '../../context.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { OwnersOnly } from '../../platform/graphql/directives.ts';
import { OnNoSurface, WHY } from '../../platform/graphql/surfaces.ts';
import { singlesOutCalls } from '../../policy/approval-policies.ts';
import { resolveRung } from '../../policy/ladder.ts';
import { EXPECTED_VERSION } from '../../platform/versions.ts';
import { ApprovalPolicy } from './approval-policy.entity.ts';
import { ApprovalPolicyInput } from './approval-policy.input.ts';

@Resolver(() => ApprovalPolicy)
export class ApprovalPoliciesResolver {
  @OpenToKeys('SERVICE')
  @OnNoSurface('It names people, and a held action already says what it waits for.')
  @Query(() => [ApprovalPolicy], doc('Every approval policy, oldest first.'))
  approvalPolicies(@Ctx() { services, caller }: Context) {
    return services.approvalPolicies.list(caller);
  }

  @FieldResolver(
    () => Int,
    doc('How many members it could count. If that is less than `approvals`, nobody can satisfy it.'),
  )
  possibleApprovers(@Root() policy: ApprovalPolicy, @Ctx() { services }: Context) {
    return services.approvalPolicies.countPossibleApprovers(policy);
  }

  @FieldResolver(
    () => Boolean,
    doc('Whether it names only a category that is on Auto, so that calls go ahead without meeting it.'),
  )
  async onAuto(@Root() policy: ApprovalPolicy, @Ctx() { services }: Context) {
    const { workspaceId, category, agentId } = policy;
    if (category === null || singlesOutCalls(policy)) return false;
    return resolveRung(await services.settings.cached(workspaceId), category, agentId).rung === 'AUTO';
  }

  @OwnersOnly()
  @OnNoSurface(WHY.changesPosture)
  @Mutation(
    () => ApprovalPolicy,
    doc('Adds an approval policy, or replaces one. It applies at once to every action that has not begun.'),
  )
  setApprovalPolicy(
    @Ctx() { services, person }: Context,
    @Arg('input', () => ApprovalPolicyInput) input: ApprovalPolicyInput,
    @Arg('id', () => ID, maybe('The policy to replace.')) id?: string | null,
    @Arg('expectedVersion', () => String, EXPECTED_VERSION) expectedVersion?: string | null,
  ) {
    return services.approvalPolicies.set(person, id, input, expectedVersion);
  }

  @OwnersOnly()
  @OnNoSurface(WHY.changesPosture)
  @Mutation(() => Boolean, doc('Removes an approval policy. No waiting action is released by that.'))
  removeApprovalPolicy(@Ctx() { services, person }: Context, @Arg('id', () => ID) id: string) {
    return services.approvalPolicies.remove(person, id);
  }
}
