import { Arg, Args, Ctx, Query, Resolver, Root, Subscription } from 'type-graphql';
import { OpenToKeys } from '../../callers/key-access.ts';
import type { Context } from '../../context.ts';
import { doc, OPTIONAL } from '../../platform/graphql/describe.ts';
import { live } from '../../platform/graphql/live.ts';
import { OnSurfaces, WHY } from '../../platform/graphql/surfaces.ts';
import { PageArgs } from '../../platform/paging.ts';
import { Refusal } from './refusal.entity.ts';
import { RefusalCount, RefusalFilter, RefusalPage } from './refusal.types.ts';

@Resolver(() => Refusal)
export class RefusalsResolver {
  @OpenToKeys('AGENT', 'SERVICE')
  @OnSurfaces({ MCP: 'runs', Assistant: 'runs', CLI: 'runs' }, WHY.readsOwn)
  @Query(() => RefusalPage, doc('Every hold and refusal of the last 90 days. An agent key sees its own.'))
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
    doc('The log counted by day and rail. `from` and `to` take in their whole UTC days.'),
  )
  refusalCounts(
    @Ctx() { services, caller }: Context,
    @Arg('filter', () => RefusalFilter, OPTIONAL) filter?: RefusalFilter | null,
  ) {
    return services.refusals.counts(caller, filter);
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
