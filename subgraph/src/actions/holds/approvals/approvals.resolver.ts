import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { stepperOf } from '../../../callers/stepper.ts';
import type { Context } from '../../../context.ts';
import { doc, maybe } from '../../../platform/graphql/describe.ts';
import { HeldAction } from '../held-action.entity.ts';
import { ApprovalStatus, statusOf } from './approval-status.type.ts';
import { HoldDecision } from './hold-decision.entity.ts';

@Resolver(() => HeldAction)
export class ApprovalsResolver {
  @FieldResolver(
    () => ApprovalStatus,
    maybe('Who has approved and who is awaited. Null unless it is WAITING.'),
  )
  async approval(@Root() hold: HeldAction, @Ctx() { services, caller, roomFor }: Context) {
    if (hold.state !== 'WAITING') return null;
    const tally = await services.approvals.tally(hold, async () => {
      await roomFor?.(hold.contentBytes);
      return services.heldContent.readCall(hold, stepperOf(caller));
    });
    return statusOf(tally, caller.kind === 'person' ? caller.id : null);
  }

  @FieldResolver(() => [HoldDecision], doc('Every approval, rejection and withdrawal, oldest first.'))
  decisions(@Root() hold: HeldAction, @Ctx() { services }: Context) {
    return services.approvals.decisionsOf(hold);
  }
}
