import { Arg, Ctx, Field, FieldResolver, ID, InputType, Mutation, Resolver, Root } from 'type-graphql';
import type { Context } from '../../context.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { OwnersOnly } from '../../platform/graphql/directives.ts';
import { OnNoSurface, WHY } from '../../platform/graphql/surfaces.ts';
import { ToolConnection } from '../connections/tool-connection.entity.ts';
import type { ItemKind } from './item.ts';
import { ItemKindEnum, ItemListing, PinnedItem } from './pinned-item.entity.ts';

@InputType(doc("One of a connection's `pinnedItems`."))
class PinnedItemInput {
  @Field(() => ItemKindEnum, doc('What it is.')) kind!: ItemKind;
  @Field(() => String, doc('Its `key`.')) key!: string;
}

@InputType(doc('A prompt, resource, template or instructions that an owner has read.'))
class ItemAcceptanceInput extends PinnedItemInput {
  @Field(() => String, doc('The digest of the definition that was shown.')) digest!: string;
}

@Resolver(() => ToolConnection)
export class ItemsResolver {
  @FieldResolver(() => [PinnedItem], doc("Its MCP server's instructions, prompts, resources and templates."))
  pinnedItems(@Root() { id }: ToolConnection, @Ctx() { services }: Context) {
    return services.items.list(id);
  }

  @FieldResolver(() => ItemListing, maybe('How the listing of those went. Null until there has been one.'))
  itemListing(@Root() { id }: ToolConnection, @Ctx() { services }: Context) {
    return services.items.listing(id);
  }

  @OwnersOnly()
  @OnNoSurface(WHY.changesPosture)
  @Mutation(() => ToolConnection, doc('Lets agents have these items: all, or none if one has changed again.'))
  acceptConnectionItems(
    @Ctx() { services, person }: Context,
    @Arg('connectionId', () => ID) connectionId: string,
    @Arg('items', () => [ItemAcceptanceInput]) items: ItemAcceptanceInput[],
  ) {
    return services.items.accept(person, connectionId, items);
  }

  @OwnersOnly()
  @OnNoSurface(WHY.changesPosture)
  @Mutation(() => ToolConnection, doc('Takes these items away from agents, until they are accepted again.'))
  withdrawConnectionItems(
    @Ctx() { services, person }: Context,
    @Arg('connectionId', () => ID) connectionId: string,
    @Arg('items', () => [PinnedItemInput]) items: PinnedItemInput[],
  ) {
    return services.items.withdraw(person, connectionId, items);
  }
}
