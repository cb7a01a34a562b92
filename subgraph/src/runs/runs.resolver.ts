import { Arg, Args, Ctx, ID, Int, Mutation, Query, Resolver, Root, Subscription } from 'type-graphql';
import { OpenToKeys } from '../callers/key-access.ts';
import type { Context } from '../context.ts';
import { doc, maybe, OPTIONAL } from '../platform/graphql/describe.ts';
import { HumanOnly, RateLimit } from '../platform/graphql/directives.ts';
import { live } from '../platform/graphql/live.ts';
import { pageType } from '../platform/graphql/page-type.ts';
import { OnNoSurface, OnSurfaces, WHY } from '../platform/graphql/surfaces.ts';
import { PageArgs } from '../platform/paging.ts';
import type { RunState } from '../policy/verdict.ts';
import { AdmissionInput, GateAdmission } from './admission.types.ts';
import { GatedRun, RunStateEnum } from '../settings/gated-run.entity.ts';
import { DateTime } from '../platform/graphql/scalars.ts';

const GatedRunPage = pageType('GatedRunPage', GatedRun);

@Resolver()
export class RunsResolver {
  @OpenToKeys('AGENT', 'SERVICE')
  @OnNoSurface('The list of runs and the receipts say the same.')
  @Query(() => GatedRun, maybe('One run.'))
  gatedRun(@Ctx() { services, caller }: Context, @Arg('id', () => ID) id: string) {
    return services.runs.find(caller, id);
  }

  @OpenToKeys('AGENT', 'SERVICE')
  @OnSurfaces({ Assistant: 'runs' }, WHY.explainsVerdicts)
  @Query(() => GatedRunPage, doc('Runs. An agent key sees its own.'))
  gatedRuns(
    @Ctx() { services, caller }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('states', () => [RunStateEnum], OPTIONAL) states?: RunState[] | null,
    @Arg('agentId', () => ID, OPTIONAL) agentId?: string | null,
    @Arg('from', () => DateTime, maybe('Only runs last heard from at or after this moment.'))
    from?: Date | null,
    @Arg('to', () => DateTime, maybe('Only runs that began at or before this moment.')) to?: Date | null,
  ) {
    return services.runs.page(caller, { states, agentId, from, to }, page);
  }

  @OpenToKeys('AGENT', 'SERVICE')
  @OnNoSurface(WHY.hostBookkeeping)
  @Mutation(
    () => GatedRun,
    doc('Asks to start a run. Under a pause it is PARKED: wait until it is RUNNING. Safe to repeat.'),
  )
  startGatedRun(
    @Ctx() { services, caller }: Context,
    @Arg('id', () => ID) id: string,
    @Arg('agentId', () => ID, OPTIONAL) agentId?: string | null,
    @Arg('missionId', () => ID, OPTIONAL) missionId?: string | null,
  ) {
    return services.admission.startRun(caller, { id, agentId, missionId });
  }

  @OpenToKeys('AGENT', 'SERVICE')
  @OnNoSurface(WHY.hostBookkeeping)
  @Mutation(
    () => GateAdmission,
    doc('Asks to start work other than a run. Under a pause it is refused and counted.'),
  )
  admitGatedStart(
    @Ctx() { services, caller }: Context,
    @Arg('input', () => AdmissionInput) input: AdmissionInput,
  ) {
    return services.admission.admit(caller, input);
  }

  @OpenToKeys('AGENT', 'SERVICE')
  @OnNoSurface(WHY.hostBookkeeping)
  @Mutation(() => GatedRun, doc('Says that a run is alive, so that it is not marked LOST.'))
  heartbeatGatedRun(@Ctx() { services, caller }: Context, @Arg('id', () => ID) id: string) {
    return services.runs.heartbeat(caller, id);
  }

  @OpenToKeys('AGENT', 'SERVICE')
  @OnNoSurface(WHY.hostBookkeeping)
  @Mutation(() => GatedRun, doc('Ends a run. What it left held can still be approved and run.'))
  finishGatedRun(@Ctx() { services, caller }: Context, @Arg('id', () => ID) id: string) {
    return services.runs.finish(caller, id);
  }

  @OpenToKeys('AGENT')
  @OnNoSurface(WHY.hostBookkeeping)
  @Mutation(
    () => Boolean,
    doc(
      "Finishes a session's run, and closes its holds that have not begun. False if the session never asked.",
    ),
  )
  endAgentSession(
    @Ctx() { services, caller }: Context,
    @Arg('id', () => String, doc('The `session.id` that its asks named.')) id: string,
  ) {
    return services.runs.endSession(caller, id);
  }

  @HumanOnly('DELETES_DATA', 'OWNER')
  @RateLimit(5)
  @OnSurfaces({ Assistant: 'dialog' }, WHY.stopsAgents)
  @Mutation(
    () => Int,
    doc('Cancels every run that is still running under a pause, and discards its holds. Answers how many.'),
  )
  cancelInFlight(@Ctx() { services, person }: Context, @Arg('confirm', () => Boolean) confirm: boolean) {
    return services.runs.cancelInFlight(person, confirm);
  }

  @OpenToKeys('AGENT', 'SERVICE')
  @OnNoSurface(WHY.liveFeed)
  @Subscription(
    () => GatedRun,
    live(
      'Each run as its state changes. With an id, it sends the current state first.',
      ({ services, caller }: Context, args: { id?: string }) => services.runs.watch(caller, args.id),
    ),
  )
  gatedRunChanged(@Root() run: GatedRun, @Arg('id', () => ID, OPTIONAL) _id?: string) {
    return run;
  }
}
