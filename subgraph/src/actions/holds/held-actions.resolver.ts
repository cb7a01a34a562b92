import type { GraphQLResolveInfo } from 'graphql';
import { Arg, Args, Ctx, FieldResolver, ID, Info, Query, Resolver, Root, Subscription } from 'type-graphql';
import { SafetyActor } from '../../callers/actor.type.ts';
import { OpenToKeys } from '../../callers/key-access.ts';
import { stepperOf } from '../../callers/stepper.ts';
import type { Context } from '../../context.ts';
import { doc, maybe, OPTIONAL } from '../../platform/graphql/describe.ts';
import { live } from '../../platform/graphql/live.ts';
import { pageType } from '../../platform/graphql/page-type.ts';
import { Json } from '../../platform/graphql/scalars.ts';
import { OnNoSurface, OnSurfaces, WHY } from '../../platform/graphql/surfaces.ts';
import { ListOrderEnum, type ListOrder } from '../../platform/list-order.ts';
import { PageArgs } from '../../platform/paging.ts';
import { judge } from '../../policy/gate.ts';
import { GateContext } from '../../settings/call-context.ts';
import { withoutPauses } from '../../settings/snapshot.ts';
import { ActionFinding, findingsOf } from './action-finding.ts';
import { fitsBudget, spendBudget } from './answer-budget.ts';
import { subjectOf } from './claims.service.ts';
import { HeldAction } from './held-action.entity.ts';
import type { SealedPart } from './held-action-reads.store.ts';
import { HeldActionHeadline, headlineOfHold } from './held-headline.ts';
import { HeldActionGroup, HeldFilterArgs, HeldGroupingEnum, type HeldGrouping } from './held-list.types.ts';
import { errorOf } from './held-error.ts';

const HeldActionPage = pageType('HeldActionPage', HeldAction);

async function readPart(
  { services, caller, roomFor }: Context,
  hold: HeldAction,
  part: SealedPart,
): Promise<unknown> {
  await roomFor?.(hold.contentBytes);
  return services.heldContent.read(hold, part, stepperOf(caller));
}

async function readCall({ services, caller, roomFor }: Context, hold: HeldAction) {
  await roomFor?.(hold.contentBytes);
  return services.heldContent.readCall(hold, stepperOf(caller));
}

@Resolver(() => HeldAction)
export class HeldActionsResolver {
  @OpenToKeys('AGENT', 'SERVICE')
  @OnSurfaces({ MCP: 'runs', Assistant: 'runs', CLI: 'runs' }, WHY.readsOwn)
  @Query(() => HeldActionPage, doc('Held actions. A page ends early at 32 MiB. An agent key sees its own.'))
  heldActions(
    @Ctx() { services, caller }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Args(() => HeldFilterArgs) filter: HeldFilterArgs,
    @Arg('order', () => ListOrderEnum, OPTIONAL) order?: ListOrder | null,
  ) {
    return services.heldLists.page(caller, filter, page, order ?? 'CREATED');
  }

  @OpenToKeys('AGENT', 'SERVICE')
  @OnNoSurface("It fills the inbox's filters.")
  @Query(() => [HeldActionGroup], doc('Counts the held actions that match, in the 200 largest groups.'))
  heldActionGroups(
    @Ctx() { services, caller }: Context,
    @Arg('by', () => HeldGroupingEnum) by: HeldGrouping,
    @Args(() => HeldFilterArgs) filter: HeldFilterArgs,
  ) {
    return services.heldLists.groups(caller, filter, by);
  }

  @OpenToKeys('AGENT', 'SERVICE')
  @OnSurfaces({ MCP: 'runs', Assistant: 'runs', CLI: 'runs' }, WHY.readsOwn)
  @Query(() => HeldAction, maybe('One held action.'))
  heldAction(@Ctx() { services, caller }: Context, @Arg('id', () => ID) id: string) {
    return services.heldActions.find(caller, id);
  }

  @OpenToKeys('AGENT', 'SERVICE')
  @OnSurfaces({ MCP: 'runs' }, 'A read, which MCP offers as a wait of bounded length.')
  @Subscription(
    () => HeldAction,
    live(
      'Each held action as it changes; quick changes may arrive as one. With an id, it sends the current state first.',
      ({ services, caller }: Context, args: { id?: string }) => services.heldActions.watch(caller, args.id),
    ),
  )
  heldActionChanged(@Root() hold: HeldAction, @Arg('id', () => ID, OPTIONAL) _id?: string) {
    return hold;
  }

  @FieldResolver()
  error(@Root() hold: HeldAction, @Ctx() { services }: Context) {
    return errorOf(services.platform.cipher, hold);
  }

  @FieldResolver(
    () => Json,
    maybe('What will run. After an edit, the edited payload. Null once pruned, or see `decryptionProblem`.'),
  )
  payload(@Root() hold: HeldAction, @Ctx() context: Context, @Info() info: GraphQLResolveInfo) {
    spendBudget(hold, info);
    return readPart(context, hold, 'envelope');
  }

  @FieldResolver(() => GateContext, maybe('Where it will run, if that was given. Null once pruned.'))
  async context(@Root() hold: HeldAction, @Ctx() context: Context, @Info() info: GraphQLResolveInfo) {
    spendBudget(hold, info);
    return (await readCall(context, hold))?.context ?? null;
  }

  @FieldResolver(
    () => [ActionFinding],
    doc(
      'What the parts of `payload` do, under the settings of today. Empty once pruned, and if its tool declares no roles.',
    ),
  )
  async findings(@Root() hold: HeldAction, @Ctx() context: Context, @Info() info: GraphQLResolveInfo) {
    const settings = withoutPauses(await context.services.settings.cached(hold.workspaceId));
    if (!settings.classify(hold.tool)?.roles.length) return [];
    spendBudget(hold, info);
    const call = await readCall(context, hold);
    if (!call) return [];
    const ask = { ...subjectOf(hold), tool: hold.tool, payload: call.payload, context: call.context };
    return findingsOf(settings, ask, judge(settings, ask));
  }

  @FieldResolver(() => HeldActionHeadline, doc('What matters in it, for a row of a list.'))
  async headline(@Root() hold: HeldAction, @Ctx() context: Context, @Info() info: GraphQLResolveInfo) {
    const call = fitsBudget(hold, info) ? await readCall(context, hold) : null;
    return headlineOfHold(
      withoutPauses(await context.services.settings.cached(hold.workspaceId)),
      hold,
      call,
    );
  }

  @FieldResolver(() => Json, maybe('What the agent asked for, if a person edited it.'))
  originalPayload(@Root() hold: HeldAction, @Ctx() context: Context, @Info() info: GraphQLResolveInfo) {
    spendBudget(hold, info);
    return hold.edited ? readPart(context, hold, 'original') : null;
  }

  @FieldResolver(() => Json, maybe('What the tool answered, with credentials masked.'))
  result(@Root() hold: HeldAction, @Ctx() context: Context, @Info() info: GraphQLResolveInfo) {
    spendBudget(hold, info);
    return hold.closedAt ? readPart(context, hold, 'result') : null;
  }

  @FieldResolver(
    () => String,
    maybe('Set if a payload or the result is null because it cannot be decrypted. It says what to do.'),
  )
  async decryptionProblem(
    @Root() hold: HeldAction,
    @Ctx() { services, caller, roomFor }: Context,
    @Info() info: GraphQLResolveInfo,
  ) {
    spendBudget(hold, info);
    await roomFor?.(hold.contentBytes);
    return services.heldContent.decryptionProblem(hold, stepperOf(caller));
  }

  @FieldResolver(
    () => HeldAction,
    maybe('The latest identical action of this agent that ran or failed in the day before this was held.'),
  )
  repeatOf(@Root() { repeatOfId }: HeldAction, @Ctx() { services, caller }: Context) {
    return repeatOfId ? services.heldActions.find(caller, repeatOfId) : null;
  }

  @FieldResolver(() => SafetyActor, maybe('Who settled its unknown outcome. `decisionNote` is then theirs.'))
  settledBy(@Root() hold: HeldAction, @Ctx() { services }: Context) {
    return services.heldActions.settledBy(hold);
  }

  @FieldResolver(() => String, doc('The page on which a signed-in person decides it.'))
  reviewUrl(@Root() hold: HeldAction, @Ctx() { services }: Context) {
    return services.heldActions.reviewUrl(hold);
  }

  @FieldResolver(() => String, doc("The agent's name."))
  agentName(@Root() hold: HeldAction, @Ctx() { services }: Context) {
    return services.agents.nameOf(hold);
  }
}
