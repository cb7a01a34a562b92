import type { GraphQLResolveInfo } from 'graphql';
import { Ctx, FieldResolver, Info, Resolver, Root } from 'type-graphql';
import type { Context } from '../../context.ts';
import { maybe } from '../../platform/graphql/describe.ts';
import { Json } from '../../platform/graphql/scalars.ts';
import { Escalation } from '../../record/escalations/escalation.entity.ts';
import { spendBudget } from './answer-budget.ts';

/** An escalation's payload counts towards an answer's size as a hold's does. */
@Resolver(() => Escalation)
export class EscalationPayloadResolver {
  @FieldResolver(
    () => Json,
    maybe('For MOVE_MONEY, what the agent sent, with credentials masked. Null past 64 KiB, and once pruned.'),
  )
  async payload(
    @Root() escalation: Escalation,
    @Ctx() { services, roomFor }: Context,
    @Info() info: GraphQLResolveInfo,
  ) {
    if (escalation.contentBytes === 0) return null;
    spendBudget(escalation, info);
    await roomFor?.(escalation.contentBytes);
    return services.escalations.content.payload(escalation.id);
  }

  @FieldResolver(
    () => String,
    maybe('Set if `payload` is null because it cannot be decrypted. It says what to do.'),
  )
  decryptionProblem(
    @Root() escalation: Escalation,
    @Ctx() { services }: Context,
    @Info() info: GraphQLResolveInfo,
  ) {
    if (escalation.contentBytes === 0) return null;
    spendBudget(escalation, info);
    return services.escalations.content.decryptionProblem(escalation.id);
  }
}
