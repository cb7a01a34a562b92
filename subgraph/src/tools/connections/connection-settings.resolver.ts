import { Arg, Ctx, Directive, FieldResolver, ID, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '../../context.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { OwnersOnly, RateLimit, Secret } from '../../platform/graphql/directives.ts';
import { OnNoSurface, WHY } from '../../platform/graphql/surfaces.ts';
import { ConnectionSettings, PlaceEnum } from './connection-settings.ts';
import type { NamedValue } from './connection-values.ts';
import { ToolConnection } from './tool-connection.entity.ts';

@Resolver(() => ToolConnection)
export class ConnectionSettingsResolver {
  @Directive('@requiresRole(role: OWNER)')
  @OnNoSurface('For an owner who is editing a connection.')
  @Query(() => ConnectionSettings, doc("A connection's settings, without its secrets."))
  toolConnectionSettings(@Ctx() { services, person }: Context, @Arg('id', () => ID) id: string) {
    return services.connections.settingsOf(person, id);
  }

  @FieldResolver(() => Int, doc('How many open held actions removing it would discard.'))
  openHeldActions(@Root() connection: ToolConnection, @Ctx() { services }: Context) {
    return services.connections.countOpenHolds(connection);
  }

  @OwnersOnly()
  @RateLimit(30)
  @OnNoSurface(WHY.carriesSecret)
  @Mutation(
    () => ToolConnection,
    doc("Says whether one of a connection's values is a secret, which is hidden and masked, or a setting."),
  )
  markConnectionValue(
    @Ctx() { services, person }: Context,
    @Arg('connectionId', () => ID) id: string,
    @Arg('place', () => PlaceEnum) place: NamedValue['place'],
    @Arg('name', () => String) name: string,
    @Arg('secret', () => Boolean) secret: boolean,
    @Arg('value', () => String, maybe('The stored value, needed to mark a hidden one as not secret.'))
    @Secret()
    value?: string | null,
  ) {
    return services.connections.mark(person, id, { place, name, secret, value });
  }
}
