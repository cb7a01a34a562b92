import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Context } from '../../context.ts';
import { maybe } from '../../platform/graphql/describe.ts';
import { openDetails } from '../history/details.ts';
import { ActionReceipt } from './action-receipt.entity.ts';

@Resolver(() => ActionReceipt)
export class ReceiptHeadlineResolver {
  @FieldResolver(() => String, maybe("The call's command, path or recipient, in one masked line."))
  headline(@Root() receipt: ActionReceipt, @Ctx() { services }: Context) {
    return openDetails(services.platform.cipher, 'action_receipt', receipt)?.headline;
  }
}
