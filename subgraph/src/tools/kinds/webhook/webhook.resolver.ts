import { Arg, Args, Ctx, ID, Mutation, Resolver } from 'type-graphql';
import type { Context } from '../../../context.ts';
import { doc } from '../../../platform/graphql/describe.ts';
import { OwnersOnly } from '../../../platform/graphql/directives.ts';
import { OnNoSurface, WHY } from '../../../platform/graphql/surfaces.ts';
import { UpdateGuards, UPDATES } from '../../connections/connection-loss.ts';
import { ToolConnection } from '../../connections/tool-connection.entity.ts';
import { planWebhook, WebhookConnectionInput, type WebhookOptions } from './webhook.input.ts';

@Resolver()
export class WebhookResolver {
  @OwnersOnly()
  @OnNoSurface(WHY.carriesSecret)
  @Mutation(() => ToolConnection, doc('Adds a webhook. Point tools at it with `classifyTool`.'))
  createWebhookConnection(
    @Ctx() { services, person }: Context,
    @Arg('input', () => WebhookConnectionInput) input: WebhookConnectionInput,
  ) {
    return services.connections.create(person, planWebhook(input));
  }

  @OwnersOnly()
  @OnNoSurface(WHY.carriesSecret)
  @Mutation(() => ToolConnection, UPDATES)
  updateWebhookConnection(
    @Ctx() { services, person }: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => WebhookConnectionInput) input: WebhookConnectionInput,
    @Args(() => UpdateGuards) guards: UpdateGuards,
  ) {
    return services.connections.update<WebhookOptions>(person, { id, kind: 'WEBHOOK', guards }, (stored) =>
      planWebhook(input, stored),
    );
  }
}
