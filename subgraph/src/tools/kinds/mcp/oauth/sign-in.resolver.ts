import { Arg, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import type { Context } from '../../../../context.ts';
import { doc, maybe } from '../../../../platform/graphql/describe.ts';
import { OwnersOnly } from '../../../../platform/graphql/directives.ts';
import { OnNoSurface, WHY } from '../../../../platform/graphql/surfaces.ts';
import { ToolConnection } from '../../../connections/tool-connection.entity.ts';
import { McpSignIn, McpSignInInput } from './sign-in.types.ts';

@Resolver(() => ToolConnection)
export class McpSignInResolver {
  @FieldResolver(() => McpSignIn, maybe('Null unless it is an MCP server with an address.'))
  signIn(@Ctx() { services }: Context, @Root() connection: ToolConnection) {
    return services.mcpSignIn.statusOf(connection);
  }

  @OwnersOnly()
  @OnNoSurface(WHY.carriesSecret)
  @Mutation(
    () => String,
    doc(
      'Begins an OAuth sign-in to an MCP server. Open the address that it returns in this browser, within 10 minutes.',
    ),
  )
  beginMcpSignIn(
    @Ctx() { services, person }: Context,
    @Arg('connectionId', () => ID) connectionId: string,
    @Arg('input', () => McpSignInInput, { nullable: true }) input?: McpSignInInput | null,
  ) {
    return services.mcpSignIn.begin(person, connectionId, input ?? {});
  }
}
