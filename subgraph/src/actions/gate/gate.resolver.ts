import { Kind } from 'graphql';
import { Arg, createParameterDecorator, Ctx, Mutation, Resolver } from 'type-graphql';
import { OpenToKeys } from '../../callers/key-access.ts';
import type { Context } from '../../context.ts';
import { doc } from '../../platform/graphql/describe.ts';
import { OnSurfaces } from '../../platform/graphql/surfaces.ts';
import { forgetValue } from '../../policy/payload.ts';
import { GateInput, GateVerdict } from './gate.types.ts';

/** Gives a resolver the function that takes a waiting ask's payload out of its GraphQL operation. */
const OnWait = () =>
  createParameterDecorator<Context>(({ args, info, context }) => (payload: unknown) => {
    const [first, ...others] = info.operation.selectionSet.selections;
    // A later field of the same operation may use the same variable.
    if (first?.kind !== Kind.FIELD || others.length > 0) return;
    forgetValue([args, info.variableValues], payload);
    context.dropPayload?.(payload);
  });

@Resolver()
export class GateResolver {
  @OpenToKeys('AGENT', 'SERVICE')
  @OnSurfaces({ CLI: 'runs' }, 'Asks the gate, which grants no more than the rails allow.')
  @Mutation(
    () => GateVerdict,
    doc('Ask the gate. On ALLOW the caller performs the action. It is safe to ask again.'),
  )
  evaluateAction(
    @Ctx() { services, caller, departure }: Context,
    @Arg('input', () => GateInput) input: GateInput,
    @OnWait() onWait: (payload: unknown) => void,
  ) {
    return services.gate.ask(caller, input, { perform: false, departure, onWait });
  }

  @OpenToKeys('AGENT', 'SERVICE')
  @OnSurfaces(
    { CLI: 'runs' },
    "Asks the gate. Over MCP, each of a connection's tools does so under its own name.",
  )
  @Mutation(
    () => GateVerdict,
    doc("Ask the gate, and have Handrail perform the action through the tool's connection."),
  )
  invokeTool(
    @Ctx() { services, caller, departure }: Context,
    @Arg('input', () => GateInput) input: GateInput,
    @OnWait() onWait: (payload: unknown) => void,
  ) {
    return services.gate.ask(caller, input, { perform: true, departure, onWait });
  }
}
