import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { UpdateGuards } from '../../connections/connection-loss.ts';
import { ConnectionSettings } from '../../connections/connection-settings.ts';
import { ToolConnection } from '../../connections/tool-connection.entity.ts';
import type { Context } from '../../../context.ts';
import { doc, maybe } from '../../../platform/graphql/describe.ts';
import { OwnersOnly, Secret } from '../../../platform/graphql/directives.ts';
import { OnNoSurface, WHY } from '../../../platform/graphql/surfaces.ts';
import { McpConnectionInput, McpServerImport } from './mcp.types.ts';

@Resolver(() => ConnectionSettings)
export class McpResolver {
  @FieldResolver(() => String, maybe("The name of its command in the operator's file."))
  server(@Root() { server }: { server?: string }) {
    return server;
  }

  @FieldResolver(() => Boolean, maybe('Whether all agents use one MCP session.'))
  shared(@Root() { shared }: { shared?: boolean }) {
    return shared;
  }

  @FieldResolver(() => Boolean, maybe("Whether its MCP server may put questions to an agent's user."))
  elicitation(@Root() { elicitation }: { elicitation?: boolean }) {
    return elicitation;
  }

  @FieldResolver(() => Boolean, maybe("Whether its MCP server may ask an agent's model for text."))
  sampling(@Root() { sampling }: { sampling?: boolean }) {
    return sampling;
  }

  @OnNoSurface(WHY.needsOperator)
  @Query(() => [String], doc("The names of the commands in the operator's file that you could connect here."))
  configuredMcpServers(@Ctx() { services, person }: Context) {
    return services.mcp.commandsFor(person);
  }

  @OwnersOnly()
  @OnNoSurface(WHY.carriesSecret)
  @Mutation(
    () => ToolConnection,
    doc('Adds an MCP server and lists its tools. None can be called until it is accepted.'),
  )
  createMcpConnection(
    @Ctx() { services, person }: Context,
    @Arg('input', () => McpConnectionInput) input: McpConnectionInput,
  ) {
    return services.mcp.create(person, input);
  }

  @OwnersOnly()
  @OnNoSurface(WHY.carriesSecret)
  @Mutation(
    () => ToolConnection,
    doc(
      'Changes an MCP connection, and keeps what is left out. A new address clears its credentials and discards its open holds, once confirmed.',
    ),
  )
  updateMcpConnection(
    @Ctx() { services, person }: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => McpConnectionInput) input: McpConnectionInput,
    @Args(() => UpdateGuards) guards: UpdateGuards,
  ) {
    return services.mcp.update(person, id, input, guards);
  }

  @OwnersOnly()
  @OnNoSurface(WHY.carriesSecret)
  @Mutation(
    () => [McpServerImport],
    doc("Adds the servers of an MCP client's file, and says what became of each."),
  )
  importMcpServers(
    @Ctx() { services, person }: Context,
    @Arg('text', () => String, maybe("The file's JSON or TOML. Left out, the operator's file is imported."))
    @Secret()
    text?: string | null,
  ) {
    return services.mcp.import(person, text);
  }
}
