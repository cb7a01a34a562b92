import { Arg, Args, Ctx, Directive, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { UpdateGuards } from '../../connections/connection-loss.ts';
import { ConnectionSettings } from '../../connections/connection-settings.ts';
import { ToolConnection } from '../../connections/tool-connection.entity.ts';
import type { Context } from '../../../context.ts';
import { doc, maybe } from '../../../platform/graphql/describe.ts';
import { OwnersOnly, RateLimit } from '../../../platform/graphql/directives.ts';
import { OnNoSurface, WHY } from '../../../platform/graphql/surfaces.ts';
import { ClientCredentials, OpenApiConnectionInput, OpenApiReview } from './openapi.types.ts';

@Resolver(() => ConnectionSettings)
export class OpenApiResolver {
  @FieldResolver(() => ClientCredentials, maybe("A REST service's OAuth client."))
  clientCredentials(@Root() { clientCredentials }: { clientCredentials?: ClientCredentials }) {
    return clientCredentials;
  }

  @Directive('@requiresRole(role: OWNER)')
  @RateLimit(30)
  @OnNoSurface('For an owner. `handrail surfaces check` does the same with no server.')
  @Query(() => OpenApiReview, doc('Checks a document and a whitelist, and stores nothing.'))
  openApiReview(
    @Ctx() { services, person }: Context,
    @Arg('document', () => String, maybe('OpenAPI 3.0 or 3.1, or Swagger 2.0, as JSON or YAML.'))
    document?: string | null,
    @Arg('whitelist', () => String, maybe('The routes to expose, as JSON or YAML.'))
    whitelist?: string | null,
    @Arg('connectionId', () => ID, maybe('Supplies whichever of the two is left out.')) id?: string | null,
  ) {
    return services.openApi.review(person, { document, whitelist }, id);
  }

  @OwnersOnly()
  @RateLimit(30)
  @OnNoSurface(WHY.carriesSecret)
  @Mutation(
    () => ToolConnection,
    doc(
      'Adds a REST service, and accepts the tools of its whitelist. It needs a name, baseUrl, document and whitelist.',
    ),
  )
  createOpenApiConnection(
    @Ctx() { services, person }: Context,
    @Arg('input', () => OpenApiConnectionInput) input: OpenApiConnectionInput,
  ) {
    return services.openApi.create(person, input);
  }

  @OwnersOnly()
  @RateLimit(30)
  @OnNoSurface(WHY.carriesSecret)
  @Mutation(
    () => ToolConnection,
    doc(
      'Changes a REST service. New and changed tools wait for `acceptConnectionTools`. A new baseUrl clears its credentials and discards its open holds, once confirmed.',
    ),
  )
  updateOpenApiConnection(
    @Ctx() { services, person }: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => OpenApiConnectionInput) input: OpenApiConnectionInput,
    @Args(() => UpdateGuards) guards: UpdateGuards,
    @Arg('confirmName', () => String, maybe("The new category's name, needed when a tool's rung rises."))
    confirmName?: string | null,
  ) {
    return services.openApi.update(person, id, input, { confirmName, guards });
  }
}
