import { Ctx, Directive, Field, FieldResolver, ID, ObjectType, Resolver, Root } from 'type-graphql';
import type { Context } from '../../context.ts';
import { Ladder } from '../ladder/ladder.types.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';

@Directive('@key(fields: "id")')
@ObjectType(doc("The host graph's agent. Handrail only adds to it."))
export class Agent {
  @Field(() => ID, doc("The host's own id for it.")) id!: string;
}

@Resolver(() => Agent)
export class HostAgentResolver {
  @FieldResolver(
    () => Ladder,
    maybe(
      "The rungs that apply to it: the workspace's if it is not registered, and null to another agent's key.",
    ),
  )
  resolvedLadder(@Root() { id }: Agent, @Ctx() { services, caller }: Context) {
    return caller.agentId === null || caller.agentId === id ? services.ladder.resolve(caller, id) : null;
  }
}
