import { Arg, Ctx, ID, Query, Resolver } from 'type-graphql';
import { GateInput } from '../../actions/gate/gate.types.ts';
import { OpenToKeys } from '../../callers/key-access.ts';
import type { Context } from '../../context.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { OnSurfaces } from '../../platform/graphql/surfaces.ts';
import { SafetyRuleInput } from '../rules/safety-rule.entity.ts';
import { ActionExplanation } from './action-explanation.type.ts';

@Resolver()
export class ExplainResolver {
  @OpenToKeys('AGENT', 'SERVICE')
  @OnSurfaces({ CLI: 'runs' }, 'A read, which stores and charges nothing.')
  @Query(
    () => ActionExplanation,
    doc(
      "What the gate would answer. It stores and charges nothing. With no agent, only the workspace's settings apply.",
    ),
  )
  explainAction(
    @Ctx() { services, caller }: Context,
    @Arg('input', () => GateInput) input: GateInput,
    @Arg('draftRule', () => SafetyRuleInput, maybe('A rule to try as if it were saved. Not for keys.'))
    draftRule?: SafetyRuleInput | null,
    @Arg('replacesRuleId', () => ID, maybe('The stored rule that the draft would replace.'))
    replacesRuleId?: string | null,
  ) {
    return services.explain.explain(caller, input, draftRule ? { rule: draftRule, replacesRuleId } : null);
  }
}
