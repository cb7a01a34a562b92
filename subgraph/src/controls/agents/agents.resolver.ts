import { Arg, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { OpenToKeys } from '../../callers/key-access.ts';
import type { Context } from '../../context.ts';
import { Ladder } from '../ladder/ladder.types.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { OwnersOnly } from '../../platform/graphql/directives.ts';
import { OnNoSurface, OnSurfaces, WHY } from '../../platform/graphql/surfaces.ts';
import { GatedAgent } from '../../settings/gated-agent.entity.ts';
import { EXPECTED_VERSION } from '../../platform/versions.ts';

@Resolver(() => GatedAgent)
export class AgentsResolver {
  @OpenToKeys('SERVICE')
  @OnSurfaces({ Assistant: 'runs' }, WHY.explainsVerdicts)
  @Query(
    () => [GatedAgent],
    doc('Every agent that was registered, given a key or has asked the gate, by name.'),
  )
  gatedAgents(@Ctx() { services, caller }: Context) {
    return services.agents.list(caller);
  }

  @OpenToKeys('SERVICE')
  @OnNoSurface('The list of agents says the same.')
  @Query(() => GatedAgent, maybe('One agent.'))
  gatedAgent(@Ctx() { services, caller }: Context, @Arg('id', () => ID) id: string) {
    return services.agents.find(caller, id);
  }

  @OpenToKeys('SERVICE')
  @OnNoSurface(WHY.hostBookkeeping)
  @Mutation(() => GatedAgent, doc('Registers an agent, or renames it. Its settings stay as they are.'))
  registerGatedAgent(
    @Ctx() { services, caller }: Context,
    @Arg('id', () => ID) id: string,
    @Arg('name', () => String) name: string,
    @Arg('expectedVersion', () => String, EXPECTED_VERSION) expectedVersion?: string | null,
  ) {
    return services.agents.register(caller, id, name, expectedVersion);
  }

  @OwnersOnly()
  @OnNoSurface(WHY.changesPosture)
  @Mutation(() => GatedAgent, doc('Sets the switch that caps everything but reads at Ask for one agent.'))
  setAgentGuardrails(
    @Ctx() { services, person }: Context,
    @Arg('agentId', () => ID) agentId: string,
    @Arg('requireApproval', () => Boolean) requireApproval: boolean,
  ) {
    return services.agents.setGuardrails(person, agentId, requireApproval);
  }

  @FieldResolver(() => Ladder, doc('The rungs that apply to it.'))
  resolvedLadder(@Root() agent: GatedAgent, @Ctx() { services, caller }: Context) {
    return services.ladder.resolve(caller, agent.id);
  }

  @FieldResolver(() => Boolean, doc('Whether this agent has a pause of its own.'))
  async paused(@Root() agent: GatedAgent, @Ctx() { services }: Context) {
    return (await services.settings.cached(agent.workspaceId)).paused.AGENT.has(agent.id);
  }
}
