import { Arg, Ctx, ID, Int, Mutation, Resolver } from 'type-graphql';
import { OpenToKeys } from '../../callers/key-access.ts';
import type { Context } from '../../context.ts';
import { doc, maybe, OPTIONAL } from '../../platform/graphql/describe.ts';
import { Json } from '../../platform/graphql/scalars.ts';
import { OnNoSurface, OnSurfaces, WHY } from '../../platform/graphql/surfaces.ts';
import { GateFactInput } from './fact.entity.ts';
import { HeldAction } from './held-action.entity.ts';
import { HeldActionClaim } from './held-action.types.ts';

@Resolver()
export class ClaimsResolver {
  @OpenToKeys('AGENT', 'SERVICE')
  @OnNoSurface(WHY.executorStep)
  @Mutation(
    () => HeldActionClaim,
    doc('Begins an approved action. One caller gets the token, and has 5 minutes to complete it.'),
  )
  claimHeldAction(@Ctx() { services, machine }: Context, @Arg('id', () => ID) id: string) {
    return services.claims.claim(machine, id, 'id');
  }

  @OpenToKeys('AGENT', 'SERVICE')
  @OnNoSurface(WHY.executorStep)
  @Mutation(() => HeldActionClaim, doc('Gives a claim another 5 minutes.'))
  renewHeldActionClaim(
    @Ctx() { services, machine }: Context,
    @Arg('id', () => ID) id: string,
    @Arg('claimToken', () => String) claimToken: string,
  ) {
    return services.claims.renew(machine, id, claimToken);
  }

  @OpenToKeys('AGENT', 'SERVICE')
  @OnSurfaces({ CLI: 'runs' }, 'Reports what came of an action that the caller claimed.')
  @Mutation(
    () => HeldAction,
    doc('Reports the outcome of a claimed action. It is safe to repeat, and settles UNKNOWN if late.'),
  )
  completeHeldAction(
    @Ctx() { services, machine }: Context,
    @Arg('id', () => ID) id: string,
    @Arg('claimToken', () => String) claimToken: string,
    @Arg('result', () => Json, OPTIONAL) result?: unknown,
    @Arg('error', () => String, maybe('If given, the action is FAILED.')) error?: string | null,
  ) {
    return services.claims.complete(machine, id, claimToken, { result, error });
  }

  @OpenToKeys('SERVICE')
  @OnNoSurface(WHY.hostBookkeeping)
  @Mutation(
    () => Int,
    doc('Reports up to 200 things that holds may depend on. Answers how many of those holds are stale.'),
  )
  reportGateFacts(
    @Ctx() { services, caller }: Context,
    @Arg('facts', () => [GateFactInput]) facts: GateFactInput[],
  ) {
    return services.heldActions.reportFacts(caller, facts);
  }
}
