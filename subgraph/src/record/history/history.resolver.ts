import { Arg, Args, Ctx, Query, Resolver } from 'type-graphql';
import { OpenToKeys } from '../../callers/key-access.ts';
import type { Context } from '../../context.ts';
import { doc, OPTIONAL } from '../../platform/graphql/describe.ts';
import { pageType } from '../../platform/graphql/page-type.ts';
import { OnNoSurface } from '../../platform/graphql/surfaces.ts';
import { PageArgs } from '../../platform/paging.ts';
import { HistoryEntry, HistoryFilter } from './history.types.ts';

const HistoryPage = pageType('HistoryPage', HistoryEntry);

@Resolver()
export class HistoryResolver {
  @OpenToKeys('SERVICE')
  @OnNoSurface('Quotes what every agent has sent, which no model needs.')
  @Query(() => HistoryPage, doc('What went ahead, waited, was refused, decided and changed, as one list.'))
  safetyHistory(
    @Ctx() { services, caller }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('filter', () => HistoryFilter, OPTIONAL) filter?: HistoryFilter | null,
  ) {
    return services.history.page(caller, filter ?? {}, page);
  }
}
