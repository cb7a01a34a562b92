import { Arg, Args, Ctx, FieldResolver, Query, Resolver, Root, Subscription } from 'type-graphql';
import { OpenToKeys } from '../../callers/key-access.ts';
import type { Context } from '../../context.ts';
import { doc, maybe, OPTIONAL } from '../../platform/graphql/describe.ts';
import { live } from '../../platform/graphql/live.ts';
import { OnSurfaces, WHY } from '../../platform/graphql/surfaces.ts';
import { PageArgs } from '../../platform/paging.ts';
import { Refusal } from './refusal.entity.ts';
import { RefusalCount, RefusalFilter, RefusalPage } from './refusal.types.ts';
import { DateTime } from '../../platform/graphql/scalars.ts';
import { openDetails } from '../history/details.ts';

@Resolver(() => Refusal)
export class RefusalsResolver {
  @OpenToKeys('AGENT', 'SERVICE')
  @OnSurfaces({ MCP: 'runs', Assistant: 'runs', CLI: 'runs' }, WHY.readsOwn)
  @Query(() => RefusalPage, doc('Every hold and refusal that is kept. An agent key sees its own.'))
  refusals(
    @Ctx() { services, caller }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('filter', () => RefusalFilter, OPTIONAL) filter?: RefusalFilter | null,
  ) {
    return services.refusals.page(caller, filter, page);
  }

  @OpenToKeys('AGENT', 'SERVICE')
  @OnSurfaces({ Assistant: 'runs' }, WHY.explainsVerdicts)
  @Query(
    () => [RefusalCount],
    doc(
      'The log counted by day and rail. Without `midnights`, `from` and `to` take in their whole UTC days.',
    ),
  )
  refusalCounts(
    @Ctx() { services, caller }: Context,
    @Arg('filter', () => RefusalFilter, OPTIONAL) filter?: RefusalFilter | null,
    @Arg(
      'midnights',
      () => [DateTime],
      maybe(
        "Where each of the reader's own days begins, and the last one ends. It takes the place of `from` and `to`.",
      ),
    )
    midnights?: Date[] | null,
  ) {
    return services.refusals.counts(caller, filter, midnights);
  }

  @FieldResolver(() => String, maybe("The call's command, path or recipient, in one masked line."))
  headline(@Root() refusal: Refusal, @Ctx() { services }: Context) {
    return openDetails(services.platform.cipher, 'refusal', refusal)?.headline;
  }

  @OpenToKeys('AGENT', 'SERVICE')
  @OnSurfaces({ CLI: 'runs' }, WHY.readsOwn)
  @Subscription(
    () => [Refusal],
    live(
      'New rows, batched so that a storm is a few events a second. In a storm each event has only the newest.',
      ({ services, caller }: Context) => services.refusals.watch(caller),
    ),
  )
  refusalsRecorded(@Root() refusals: Refusal[]) {
    return refusals;
  }
}
