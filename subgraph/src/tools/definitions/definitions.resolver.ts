import { Arg, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import { ToolConnection } from '../connections/tool-connection.entity.ts';
import type { Context } from '../../context.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { OwnersOnly, RateLimit } from '../../platform/graphql/directives.ts';
import { CategoryEnum } from '../../platform/graphql/enums.ts';
import { OnNoSurface, WHY } from '../../platform/graphql/surfaces.ts';
import { ToolAcceptanceInput } from './acceptance.ts';
import { ToolDefinition, ToolListing } from './tool-definition.entity.ts';

@Resolver(() => ToolConnection)
export class DefinitionsResolver {
  @FieldResolver(() => [ToolDefinition], doc('The tools that its server lists, by name.'))
  pinnedTools(@Root() { id }: ToolConnection, @Ctx() { services }: Context) {
    return services.definitions.list({ connectionId: id });
  }

  @FieldResolver(() => ToolListing, maybe('Whether its server answers. Null for a kind that lists no tools.'))
  listing(@Root() connection: ToolConnection, @Ctx() { services }: Context) {
    return services.definitions.listing(connection);
  }

  @OwnersOnly()
  @RateLimit(60)
  @OnNoSurface('Contacts an outside server with its stored credentials.')
  @Mutation(
    () => ToolConnection,
    doc('Asks a server for its tools now. `listing.error` says if that failed.'),
  )
  refreshConnectionTools(@Ctx() { services, person }: Context, @Arg('id', () => ID) id: string) {
    return services.definitions.refresh(person, id);
  }

  @OwnersOnly()
  @OnNoSurface(WHY.changesPosture)
  @Mutation(
    () => ToolConnection,
    doc('Accepts new or changed definitions: all of these, or none if one has changed again.'),
  )
  acceptConnectionTools(
    @Ctx() { services, person }: Context,
    @Arg('connectionId', () => ID) connectionId: string,
    @Arg('tools', () => [ToolAcceptanceInput]) tools: ToolAcceptanceInput[],
    @Arg('confirmName', () => String, maybe("The new category's name, needed when a tool's rung rises."))
    confirmName?: string | null,
  ) {
    return services.definitions.accept(person, connectionId, tools, confirmName);
  }
}

@Resolver(() => ToolDefinition)
export class PinnedToolResolver {
  @FieldResolver(
    () => [CategoryEnum],
    doc('Its categories, from an owner or a manifest. Empty if it has none.'),
  )
  async categories(@Root() { workspaceId, name }: ToolDefinition, @Ctx() { services }: Context) {
    return (await services.settings.cached(workspaceId)).classify(name)?.categories ?? [];
  }
}
