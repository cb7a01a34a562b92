import { Arg, Ctx, Mutation, Resolver } from 'type-graphql';
import type { Context } from '../../context.ts';
import { doc } from '../../platform/graphql/describe.ts';
import { GateInput, GateVerdict } from './gate.types.ts';

@Resolver()
export class GateResolver {
  @Mutation(
    () => GateVerdict,
    doc('Ask the gate. On ALLOW the caller performs the action. It is safe to ask again.'),
  )
  evaluateAction(
    @Ctx() { services, caller, departure }: Context,
    @Arg('input', () => GateInput) input: GateInput,
  ) {
    return services.gate.ask(caller, input, { perform: false, departure });
  }

  @Mutation(
    () => GateVerdict,
    doc("Ask the gate, and have Handrail perform the action through the tool's connection."),
  )
  invokeTool(
    @Ctx() { services, caller, departure }: Context,
    @Arg('input', () => GateInput) input: GateInput,
  ) {
    return services.gate.ask(caller, input, { perform: true, departure });
  }
}
