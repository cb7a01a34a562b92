import { Arg, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../context.ts';
import { doc, maybe, OPTIONAL } from '../../../platform/graphql/describe.ts';
import { OwnersOnly, RateLimit } from '../../../platform/graphql/directives.ts';
import { OnNoSurface, WHY } from '../../../platform/graphql/surfaces.ts';
import { EXPECTED_VERSION } from '../../../platform/versions.ts';
import { KindEnum, type Kind } from '../kinds.ts';
import { sharedChannelOf } from '../notification.entity.ts';
import {
  IssuedSigningSecret,
  SafetyNotificationTest,
  SafetyNotificationWebhookInput,
} from '../settings.types.ts';
import { SafetySharedChannel } from './shared-channel.type.ts';

@Resolver()
export class SharedChannelResolver {
  @OnNoSurface(WHY.aboutPeople)
  @Query(() => SafetySharedChannel, maybe("The workspace's shared channel, if it has one."))
  safetySharedChannel(@Ctx() { services, person }: Context) {
    return services.sharedChannel.read(person);
  }

  @OwnersOnly()
  @OnNoSurface(WHY.carriesSecret)
  @Mutation(
    () => SafetySharedChannel,
    doc("Saves or replaces the shared channel's address. A new channel hears of every kind."),
  )
  setSafetySharedChannel(
    @Ctx() { services, person }: Context,
    @Arg('input', () => SafetyNotificationWebhookInput) input: SafetyNotificationWebhookInput,
    @Arg('expectedVersion', () => String, EXPECTED_VERSION) expectedVersion?: string | null,
  ) {
    return services.sharedChannel.save(person, input, expectedVersion);
  }

  @OwnersOnly()
  @OnNoSurface(WHY.carriesSecret)
  @Mutation(() => IssuedSigningSecret, doc("Replaces the shared channel's signing secret."))
  issueSafetySharedChannelSecret(@Ctx() { services, person }: Context) {
    return services.sharedChannel.issueSecret(person);
  }

  @OwnersOnly()
  @OnNoSurface(WHY.couldSilenceAlerts)
  @Mutation(
    () => SafetySharedChannel,
    doc('Chooses what the shared channel is told. What is left out stays.'),
  )
  configureSafetySharedChannel(
    @Ctx() { services, person }: Context,
    @Arg('kinds', () => [KindEnum], OPTIONAL) kinds?: Kind[] | null,
    @Arg('includesHeadlines', () => Boolean, OPTIONAL) includesHeadlines?: boolean | null,
    @Arg('expectedVersion', () => String, EXPECTED_VERSION) expectedVersion?: string | null,
  ) {
    return services.sharedChannel.configure(person, { kinds, includesHeadlines }, expectedVersion);
  }

  @OwnersOnly()
  @OnNoSurface(WHY.couldSilenceAlerts)
  @Mutation(() => Boolean, doc('Removes the shared channel, with its choices and its unsent messages.'))
  removeSafetySharedChannel(@Ctx() { services, person }: Context) {
    return services.sharedChannel.remove(person);
  }

  @OwnersOnly()
  @RateLimit(6)
  @OnNoSurface('Sends a message outside Handrail.')
  @Mutation(() => SafetyNotificationTest, doc('Sends the shared channel a test message.'))
  sendSafetySharedChannelTest(@Ctx() { services, person }: Context) {
    return services.notifier.test(sharedChannelOf(person), 'WEBHOOK');
  }
}
