import { Arg, Args, Ctx, FieldResolver, ID, Query, Resolver, Root } from 'type-graphql';
import { OpenToKeys } from '../callers/key-access.ts';
import type { Context } from '../context.ts';
import { doc, OPTIONAL } from '../platform/graphql/describe.ts';
import { pageType } from '../platform/graphql/page-type.ts';
import { OnSurfaces, WHY } from '../platform/graphql/surfaces.ts';
import { PageArgs } from '../platform/paging.ts';
import { GatedRun } from '../settings/gated-run.entity.ts';
import { ActionReceipt } from '../record/receipts/action-receipt.entity.ts';
import { RunReceipt } from './run-receipt.type.ts';

const ActionReceiptPage = pageType('ActionReceiptPage', ActionReceipt);

@Resolver(() => GatedRun)
export class ReceiptsResolver {
  @OpenToKeys('AGENT', 'SERVICE')
  @OnSurfaces({ Assistant: 'runs' }, WHY.explainsVerdicts)
  @Query(() => ActionReceiptPage, doc('Actions that went ahead. An agent key sees its own.'))
  actionReceipts(
    @Ctx() { services, caller }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('agentId', () => ID, OPTIONAL) agentId?: string | null,
    @Arg('runId', () => ID, OPTIONAL) runId?: string | null,
  ) {
    return services.receipts.page(caller, { agentId, runId }, page);
  }

  @FieldResolver(() => RunReceipt, doc('What it did, and what each rail did with it.'))
  receipt(@Root() run: GatedRun, @Ctx() { services }: Context) {
    return services.runReceipts.ofRun(run);
  }
}
