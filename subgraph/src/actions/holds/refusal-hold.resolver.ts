import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Context } from '../../context.ts';
import { maybe } from '../../platform/graphql/describe.ts';
import { Refusal } from '../../record/refusals/refusal.entity.ts';
import { HeldAction } from './held-action.entity.ts';

@Resolver(() => Refusal)
export class RefusalHoldResolver {
  @FieldResolver(() => HeldAction, maybe('The action that was held.'))
  heldAction(@Root() { heldActionId }: Refusal, @Ctx() { services, caller }: Context) {
    return heldActionId ? services.heldActions.find(caller, heldActionId) : null;
  }
}
