import { Arg, Ctx, ID, Mutation, Resolver } from 'type-graphql';
import type { Context } from '../../context.ts';
import { doc } from '../../platform/graphql/describe.ts';
import { OwnersOnly } from '../../platform/graphql/directives.ts';
import { OnNoSurface, WHY } from '../../platform/graphql/surfaces.ts';
import { CodingAgentInput } from './coding-agent.input.ts';

@Resolver()
export class CodingAgentsResolver {
  @OwnersOnly()
  @OnNoSurface(WHY.changesAccess)
  @Mutation(
    () => ID,
    doc(
      "Confirms a `handrail connect`, and gives the id of the agent's key. The command has two minutes to claim the key itself.",
    ),
  )
  connectCodingAgent(
    @Ctx() { services, person }: Context,
    @Arg('input', () => CodingAgentInput) input: CodingAgentInput,
  ) {
    return services.codingAgents.connect(person, input);
  }
}
