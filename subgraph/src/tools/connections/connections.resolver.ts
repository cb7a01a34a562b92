import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { OpenToKeys } from '../../callers/key-access.ts';
import type { Context } from '../../context.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { HumanOnly, OwnersOnly, Secret } from '../../platform/graphql/directives.ts';
import { OnNoSurface, WHY } from '../../platform/graphql/surfaces.ts';
import { UpdateGuards } from './connection-loss.ts';
import { planSmtp, planWebhook, SmtpConnectionInput, WebhookConnectionInput } from './connection.inputs.ts';
import type { SmtpTarget } from '../kinds/smtp/smtp.ts';
import { ConnectionCredential, ToolConnection } from './tool-connection.entity.ts';

const UPDATES = doc(
  'Changes a connection, and keeps what is left out. A new address clears its credentials and discards its open holds, once confirmed. Built-in tools keep their names.',
);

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
    return services.connections.update<{ url: string }>(person, { id, kind: 'WEBHOOK', guards }, (stored) =>
      planWebhook(input, stored),
    );
  }

  @OwnersOnly()
  @OnNoSurface(WHY.carriesSecret)
  @Mutation(() => ToolConnection, doc('Adds a mail server, with its tool for sending.'))
  createSmtpConnection(
    @Ctx() { services, person }: Context,
    @Arg('input', () => SmtpConnectionInput) input: SmtpConnectionInput,
  ) {
    return services.connections.create(person, planSmtp(input));
  }

  @OwnersOnly()
  @OnNoSurface(WHY.carriesSecret)
  @Mutation(() => ToolConnection, UPDATES)
  updateSmtpConnection(
    @Ctx() { services, person }: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => SmtpConnectionInput) input: SmtpConnectionInput,
    @Args(() => UpdateGuards) guards: UpdateGuards,
  ) {
    return services.connections.update<SmtpTarget>(person, { id, kind: 'SMTP', guards }, (stored) =>
      planSmtp(input, stored),
    );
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
