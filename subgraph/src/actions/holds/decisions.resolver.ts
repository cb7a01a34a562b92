import { Arg, Ctx, ID, Mutation, Resolver } from 'type-graphql';
import type { Context } from '../../context.ts';
import { doc, maybe, OPTIONAL } from '../../platform/graphql/describe.ts';
import { HumanOnly } from '../../platform/graphql/directives.ts';
import { Json } from '../../platform/graphql/scalars.ts';
import { OnNoSurface, OnSurfaces, WHY } from '../../platform/graphql/surfaces.ts';
import { approveInSteps } from './batch-decisions.ts';
import { HeldAction } from './held-action.entity.ts';
import { BatchApproval, HeldActionApproval, NOT_YET } from './held-action.types.ts';

const ApproversOnly = () => HumanOnly('ANSWERS_GATE', 'APPROVER');

@Resolver()
export class DecisionsResolver {
  @ApproversOnly()
  @OnSurfaces({ Assistant: 'dialog', CLI: 'dialog' }, WHY.answersGate)
  @Mutation(
    () => HeldAction,
    doc(
      'Approves the version that has this digest, or an edit of it. It stays WAITING until every policy that covers it is met.',
    ),
  )
  approveHeldAction(
    @Ctx() { services, person }: Context,
    @Arg('id', () => ID) id: string,
    @Arg('digest', () => String) digest: string,
    @Arg(
      'editedPayload',
      () => Json,
      maybe('Runs instead. It meets the rules and policies again, and earlier approvals lapse.'),
    )
    editedPayload?: unknown,
    @Arg('acknowledgeStale', () => String, maybe('Its current `staleReason`.'))
    acknowledgeStale?: string | null,
  ) {
    return services.decisions.approve(person, { id, digest, editedPayload, acknowledgeStale });
  }

  @ApproversOnly()
  @OnNoSurface('A batch is picked by hand in the inbox.')
  @Mutation(
    () => BatchApproval,
    doc('Approves exactly these, 200 at most. Drafts, stale ones and mismatches are skipped.'),
  )
  approveHeldActions(
    @Ctx() { services, person }: Context,
    @Arg('approvals', () => [HeldActionApproval]) approvals: HeldActionApproval[],
  ) {
    return approveInSteps(approvals, (some) => services.decisions.approveBatch(person, some));
  }

  @ApproversOnly()
  @OnSurfaces({ Assistant: 'dialog', CLI: 'dialog' }, WHY.answersGate)
  @Mutation(
    () => HeldAction,
    doc('Rejects a waiting action. The agent is told the reason, and whether it may ask again.'),
  )
  rejectHeldAction(
    @Ctx() { services, person }: Context,
    @Arg('id', () => ID) id: string,
    @Arg('reason', () => String, OPTIONAL) reason?: string | null,
    @Arg('mayAskAgain', () => Boolean, NOT_YET) mayAskAgain?: boolean | null,
  ) {
    return services.decisions.reject(person, id, { reason, mayAskAgain });
  }

  @ApproversOnly()
  @OnSurfaces({ Assistant: 'dialog' }, WHY.answersGate)
  @Mutation(
    () => HeldAction,
    doc(
      'Stops an approved action that has not begun. On one that waits for others, it takes back only your own approval.',
    ),
  )
  withdrawHeldAction(
    @Ctx() { services, person }: Context,
    @Arg('id', () => ID) id: string,
    @Arg('reason', () => String, OPTIONAL) reason?: string | null,
    @Arg('mayAskAgain', () => Boolean, NOT_YET) mayAskAgain?: boolean | null,
  ) {
    return services.decisions.withdraw(person, id, { reason, mayAskAgain });
  }

  @ApproversOnly()
  @OnNoSurface('A person lifts a no on the page of the action.')
  @Mutation(
    () => HeldAction,
    doc('Lets the agent ask again for an action that was rejected or withdrawn. It approves nothing.'),
  )
  liftRejection(@Ctx() { services, person }: Context, @Arg('id', () => ID) id: string) {
    return services.decisions.liftRejection(person, id);
  }

  @ApproversOnly()
  @OnSurfaces({ Assistant: 'dialog' }, WHY.answersGate)
  @Mutation(
    () => HeldAction,
    doc('Records what became of an UNKNOWN action: EXECUTED, or FAILED and refunded. Nothing is run.'),
  )
  settleHeldAction(
    @Ctx() { services, person }: Context,
    @Arg('id', () => ID) id: string,
    @Arg('happened', () => Boolean) happened: boolean,
    @Arg('note', () => String, OPTIONAL) note?: string | null,
  ) {
    return services.decisions.settle(person, id, happened, note);
  }
}
