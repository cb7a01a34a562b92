import { Arg, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { ToolConnection } from '../connections/tool-connection.entity.ts';
import { OpenToKeys } from '../../callers/key-access.ts';
import type { Context } from '../../context.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { OwnersOnly } from '../../platform/graphql/directives.ts';
import { OnNoSurface, WHY } from '../../platform/graphql/surfaces.ts';
import { ShippedToolManifest, ToolManifest } from './manifest.entity.ts';
import { ToolManifestInput } from './manifest.input.ts';
import { SHIPPED_MANIFESTS } from './shipped/index.ts';

@Resolver(() => ToolConnection)
export class ManifestsResolver {
  @OpenToKeys('SERVICE')
  @OnNoSurface(WHY.forChoosingCategories)
  @Query(() => [ToolManifest], doc('The manifests in force, by name.'))
  toolManifests(@Ctx() { services, caller }: Context) {
    return services.manifests.list(caller);
  }

  @OpenToKeys('SERVICE')
  @OnNoSurface(WHY.forChoosingCategories)
  @Query(() => [ShippedToolManifest], doc('The manifests that come with Handrail.'))
  shippedToolManifests() {
    return SHIPPED_MANIFESTS;
  }

  @FieldResolver(() => ToolManifest, maybe('Its manifest, once an owner has accepted one.'))
  manifest(@Root() connection: ToolConnection, @Ctx() { services }: Context) {
    return services.manifests.of(connection);
  }

  @FieldResolver(() => ShippedToolManifest, maybe('A shipped manifest that names most of its tools.'))
  suggestedManifest(@Root() connection: ToolConnection, @Ctx() { services }: Context) {
    return services.manifests.suggestedFor(connection);
  }

  @OwnersOnly()
  @OnNoSurface(WHY.changesPosture)
  @Mutation(
    () => ToolManifest,
    doc('Puts a manifest in force and accepts its tools, in one step. One with any fault changes nothing.'),
  )
  acceptToolManifest(
    @Ctx() { services, person }: Context,
    @Arg('input', () => ToolManifestInput) input: ToolManifestInput,
  ) {
    return services.manifests.accept(person, input);
  }

  @OwnersOnly()
  @OnNoSurface(WHY.changesPosture)
  @Mutation(
    () => Boolean,
    doc('Removes a manifest, so that its tools have only the categories that owners gave.'),
  )
  removeToolManifest(
    @Ctx() { services, person }: Context,
    @Arg('id', () => ID) id: string,
    @Arg(
      'confirmName',
      () => String,
      maybe("A category's name, needed when a tool's rung rises or it loses a role."),
    )
    confirmName?: string | null,
  ) {
    return services.manifests.remove(person, id, confirmName);
  }
}
