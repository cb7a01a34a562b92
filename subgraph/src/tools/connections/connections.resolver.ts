import { Arg, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { OpenToKeys } from '../../callers/key-access.ts';
import type { Context } from '../../context.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { HumanOnly, OwnersOnly, Secret } from '../../platform/graphql/directives.ts';
import { OnNoSurface, WHY } from '../../platform/graphql/surfaces.ts';
import { GateContext } from '../../settings/call-context.ts';
import { ConnectionCredential, ToolConnection } from './tool-connection.entity.ts';

@Resolver(() => ToolConnection)
export class ConnectionsResolver {
  @OpenToKeys('SERVICE')
  @OnNoSurface('Lists internal addresses, which no model or script needs.')
  @Query(() => [ToolConnection], doc('Every connection, by name.'))
  toolConnections(@Ctx() { services, caller }: Context) {
    return services.connections.list(caller);
  }

  @FieldResolver(() => [ConnectionCredential], doc('Its credentials, without their values.'))
  async credentials(@Root() connection: ToolConnection, @Ctx() { services }: Context) {
    await services.dispatcher.buffer.flush();
    return services.connections.credentialsOf(connection);
  }

  @HumanOnly('DELETES_DATA', 'OWNER')
  @OnNoSurface(WHY.changesDestination)
  @Mutation(
    () => Boolean,
    doc('Removes a connection with its credentials and tools, and discards its open holds.'),
  )
  removeToolConnection(
    @Ctx() { services, person }: Context,
    @Arg('id', () => ID) id: string,
    @Arg(
      'confirmName',
      () => String,
      maybe("A category's name, needed when a glob or WARN would then raise the rung of one of its tools."),
    )
    confirmName?: string | null,
  ) {
    return services.connections.remove(person, id, confirmName);
  }

  @OwnersOnly()
  @OnNoSurface(WHY.changesPosture)
  @Mutation(
    () => ToolConnection,
    doc("Says where a connection's calls run, so that their paths can be placed."),
  )
  setToolConnectionContext(
    @Ctx() { services, person }: Context,
    @Arg('id', () => ID) id: string,
    @Arg('context', () => GateContext, maybe('Left out, the stored one is removed.'))
    context?: GateContext | null,
  ) {
    return services.connections.setContext(person, id, context);
  }

  @OwnersOnly()
  @OnNoSurface(WHY.carriesSecret)
  @Mutation(() => ToolConnection, doc('Saves or replaces one credential.'))
  setConnectionCredential(
    @Ctx() { services, person }: Context,
    @Arg('connectionId', () => ID) connectionId: string,
    @Arg('name', () => String) name: string,
    @Arg('value', () => String) @Secret() value: string,
  ) {
    return services.connections.setCredential(person, connectionId, name, value);
  }

  @HumanOnly('DELETES_DATA', 'OWNER')
  @OnNoSurface('Deletes what cannot be read back.')
  @Mutation(() => ToolConnection, doc('Removes one credential.'))
  removeConnectionCredential(
    @Ctx() { services, person }: Context,
    @Arg('connectionId', () => ID) connectionId: string,
    @Arg('name', () => String) name: string,
  ) {
    return services.connections.setCredential(person, connectionId, name, null);
  }
}
