import { Arg, Args, Ctx, FieldResolver, ID, Int, Mutation, Resolver, Root } from 'type-graphql';
import type { Context } from '../../../context.ts';
import { doc, maybe } from '../../../platform/graphql/describe.ts';
import { OwnersOnly } from '../../../platform/graphql/directives.ts';
import { OnNoSurface, WHY } from '../../../platform/graphql/surfaces.ts';
import { UpdateGuards, UPDATES } from '../../connections/connection-loss.ts';
import { ToolConnection } from '../../connections/tool-connection.entity.ts';
import { ConnectionSettings } from '../../connections/connection-settings.ts';
import { planSmtp, SecurityEnum, SmtpConnectionInput } from './smtp.input.ts';
import type { SmtpTarget } from './smtp.ts';

@Resolver(() => ConnectionSettings)
export class SmtpResolver {
  @FieldResolver(() => String, maybe("The mail server's host."))
  host(@Root() { host }: Partial<SmtpTarget>) {
    return host;
  }

  @FieldResolver(() => Int, maybe("The mail server's port."))
  port(@Root() { port }: Partial<SmtpTarget>) {
    return port;
  }

  @FieldResolver(() => SecurityEnum, maybe('How mail is encrypted.'))
  security(@Root() { security }: Partial<SmtpTarget>) {
    return security;
  }

  @FieldResolver(() => String, maybe("The sender's address."))
  from(@Root() { from }: Partial<SmtpTarget>) {
    return from;
  }

  @FieldResolver(() => String, maybe('The mail user, or `…` if the name is itself a key.'))
  username(@Root() { username }: Partial<SmtpTarget>) {
    return username;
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
}
