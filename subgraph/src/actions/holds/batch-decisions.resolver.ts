import { Arg, Ctx, ID, Mutation, Resolver } from 'type-graphql';
import type { Context } from '../../context.ts';
import { doc, OPTIONAL } from '../../platform/graphql/describe.ts';
import { HumanOnly } from '../../platform/graphql/directives.ts';
import { OnNoSurface } from '../../platform/graphql/surfaces.ts';
import { BatchDecision, NOT_YET } from './held-action.types.ts';

const PICKED_BY_HAND = 'A batch is picked by hand in the inbox.';

@Resolver()
export class BatchDecisionsResolver {
  @HumanOnly('ANSWERS_GATE', 'APPROVER')
  @OnNoSurface(PICKED_BY_HAND)
  @Mutation(() => BatchDecision, doc('Rejects exactly these, 200 at most, and says why it skipped any.'))
  rejectHeldActions(
    @Ctx() { services, person }: Context,
    @Arg('ids', () => [ID]) ids: string[],
    @Arg('reason', () => String, OPTIONAL) reason?: string | null,
    @Arg('mayAskAgain', () => Boolean, NOT_YET) mayAskAgain?: boolean | null,
  ) {
    return services.decisions.rejectBatch(person, ids, { reason, mayAskAgain });
  }

  @HumanOnly('ANSWERS_GATE', 'APPROVER')
  @OnNoSurface(PICKED_BY_HAND)
  @Mutation(
    () => BatchDecision,
    doc('Takes back the approvals of exactly these, 200 at most. Those that have begun are skipped.'),
  )
  withdrawHeldActions(
    @Ctx() { services, person }: Context,
    @Arg('ids', () => [ID]) ids: string[],
    @Arg('reason', () => String, OPTIONAL) reason?: string | null,
    @Arg('mayAskAgain', () => Boolean, NOT_YET) mayAskAgain?: boolean | null,
  ) {
    return services.decisions.withdrawBatch(person, ids, { reason, mayAskAgain });
  }
}
