import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { OpenToKeys } from '../../callers/key-access.ts';
import type { Context } from '../../context.ts';
import { doc, maybe, OPTIONAL } from '../../platform/graphql/describe.ts';
import { HumanOnly, RateLimit } from '../../platform/graphql/directives.ts';
import { pageType } from '../../platform/graphql/page-type.ts';
import { OnSurfaces, WHY } from '../../platform/graphql/surfaces.ts';
import { ListOrderEnum, type ListOrder } from '../../platform/list-order.ts';
import { PageArgs } from '../../platform/paging.ts';
import { Escalation } from './escalation.entity.ts';
import { SimilarRequest } from './similar-request.type.ts';

const EscalationPage = pageType('EscalationPage', Escalation);

@Resolver(() => Escalation)
export class EscalationsResolver {
  @OpenToKeys('AGENT', 'SERVICE')
  @OnSurfaces({ MCP: 'runs', Assistant: 'runs' }, WHY.readsOwn)
  @Query(() => EscalationPage, doc('Questions for a person. An agent key sees its own.'))
  escalations(
    @Ctx() { services, caller }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('open', () => Boolean, maybe('True for the open ones, false for the closed.')) open?: boolean | null,
    @Arg('id', () => ID, maybe('Only the one with this id.')) id?: string | null,
    @Arg('agentId', () => ID, OPTIONAL) agentId?: string | null,
    @Arg('order', () => ListOrderEnum, OPTIONAL) order?: ListOrder | null,
  ) {
    return services.escalations.page(caller, { open, id, agentId }, page, order ?? 'CREATED');
  }

  @FieldResolver(
    () => [SimilarRequest],
    doc(
      'For an open MOVE_MONEY, up to five others that are open or closed in the last 14 days, for the same order or invoice. Where there is none to compare, for the same amount.',
    ),
  )
  similarRequests(@Root() escalation: Escalation, @Ctx() { services, caller }: Context) {
    return services.escalations.similar.to(caller, escalation);
  }

  @RateLimit(30)
  @OpenToKeys('AGENT', 'SERVICE')
  @OnSurfaces({ MCP: 'runs' }, 'Asks an owner, and grants nothing.')
  @Mutation(
    () => Escalation,
    doc('Asks an owner for something, in 500 characters at most. It grants nothing.'),
  )
  raiseEscalation(
    @Ctx() { services, caller }: Context,
    @Arg('request', () => String) request: string,
    @Arg('agentId', () => ID, OPTIONAL) agentId?: string | null,
  ) {
    return services.escalations.askOwner(caller, request, agentId);
  }

  @HumanOnly('ANSWERS_GATE', 'APPROVER')
  @OnSurfaces({ Assistant: 'dialog' }, WHY.answersGate)
  @Mutation(
    () => Escalation,
    doc('Closes an escalation. The agent can read the answer; nothing runs because of it.'),
  )
  resolveEscalation(
    @Ctx() { services, person }: Context,
    @Arg('id', () => ID) id: string,
    @Arg('answer', () => String, OPTIONAL) answer?: string | null,
  ) {
    return services.escalations.resolve(person, id, answer);
  }
}
