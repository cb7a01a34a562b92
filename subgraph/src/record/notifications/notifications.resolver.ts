import { Arg, Args, Ctx, ID, Int, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../context.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { HumanOnly, RateLimit } from '../../platform/graphql/directives.ts';
import { pageType } from '../../platform/graphql/page-type.ts';
import { OnNoSurface, WHY } from '../../platform/graphql/surfaces.ts';
import { PageArgs } from '../../platform/paging.ts';
import { EXPECTED_VERSION } from '../../platform/versions.ts';
import { ChannelEnum, KindEnum, type Channel, type Kind } from './kinds.ts';
import { Notification, recipientOf } from './notification.entity.ts';
import {
  IssuedSigningSecret,
  SafetyNotificationSettings,
  SafetyNotificationTest,
  SafetyNotificationWebhookInput,
  SafetyPushDeviceInput,
} from './settings.types.ts';

const NotificationPage = pageType('SafetyNotificationPage', Notification);

/** Even a member, who changes nothing in the workspace, decides what they themselves are told. */
const OnesOwn = () => HumanOnly('SECURITY_POSTURE', 'MEMBER');

@Resolver()
export class NotificationsResolver {
  @OnNoSurface(WHY.personalNotifications)
  @Query(() => NotificationPage, doc("The signed-in person's notifications in this workspace."))
  safetyNotifications(@Ctx() { services, person }: Context, @Args(() => PageArgs) page: PageArgs) {
    return services.notifications.page(person, page);
  }

  @OnNoSurface(WHY.personalNotifications)
  @Query(() => Int, doc('How many of them are unread.'))
  unreadSafetyNotifications(@Ctx() { services, person }: Context) {
    return services.notifications.countUnread(person);
  }

  @OnNoSurface(WHY.personalNotifications)
  @Query(() => SafetyNotificationSettings, doc('What the signed-in person is told, and where.'))
  safetyNotificationSettings(@Ctx() { services, person }: Context) {
    return services.notifications.settings(person);
  }

  @OnesOwn()
  @OnNoSurface(WHY.couldSilenceAlerts)
  @Mutation(() => Int, doc('Marks notifications read, and says how many are still unread.'))
  markSafetyNotificationsRead(
    @Ctx() { services, person }: Context,
    @Arg('ids', () => [ID], maybe('Leave it out for all of them.')) ids?: string[] | null,
  ) {
    return services.notifications.markRead(person, ids);
  }

  @OnesOwn()
  @OnNoSurface(WHY.couldSilenceAlerts)
  @Mutation(() => SafetyNotificationSettings, doc('Chooses where one kind goes. No channels turns it off.'))
  setSafetyNotificationChannels(
    @Ctx() { services, person }: Context,
    @Arg('kind', () => KindEnum) kind: Kind,
    @Arg('channels', () => [ChannelEnum]) channels: Channel[],
    @Arg('expectedVersion', () => String, EXPECTED_VERSION) expectedVersion?: string | null,
  ) {
    return services.notifications.choose(person, kind, channels, expectedVersion);
  }

  @OnesOwn()
  @OnNoSurface(WHY.carriesSecret)
  @Mutation(() => SafetyNotificationSettings, doc("Saves or replaces the signed-in person's webhook."))
  setSafetyNotificationWebhook(
    @Ctx() { services, person }: Context,
    @Arg('input', () => SafetyNotificationWebhookInput) input: SafetyNotificationWebhookInput,
    @Arg('expectedVersion', () => String, EXPECTED_VERSION) expectedVersion?: string | null,
  ) {
    return services.notifications.saveWebhook(person, input, expectedVersion);
  }

  @OnesOwn()
  @OnNoSurface(WHY.carriesSecret)
  @Mutation(() => IssuedSigningSecret, doc("Replaces the signing secret of the signed-in person's webhook."))
  issueSafetyNotificationWebhookSecret(@Ctx() { services, person }: Context) {
    return services.notifications.issueSecret(person);
  }

  @OnesOwn()
  @OnNoSurface(WHY.couldSilenceAlerts)
  @Mutation(() => SafetyNotificationSettings, doc("Removes the signed-in person's webhook."))
  removeSafetyNotificationWebhook(@Ctx() { services, person }: Context) {
    return services.notifications.removeWebhook(person);
  }

  @OnesOwn()
  @OnNoSurface(WHY.carriesSecret)
  @Mutation(() => SafetyNotificationSettings, doc('Sends the signed-in person Web Push in one more browser.'))
  addSafetyPushDevice(
    @Ctx() { services, person }: Context,
    @Arg('input', () => SafetyPushDeviceInput) input: SafetyPushDeviceInput,
  ) {
    return services.notifications.addDevice(person, input);
  }

  @OnesOwn()
  @OnNoSurface(WHY.couldSilenceAlerts)
  @Mutation(() => SafetyNotificationSettings, doc("Ends push to one of the signed-in person's devices."))
  removeSafetyPushDevice(@Ctx() { services, person }: Context, @Arg('id', () => ID) id: string) {
    return services.notifications.removeDevice(person, id);
  }

  @OnesOwn()
  @RateLimit(6)
  @OnNoSurface('Sends a message outside Handrail.')
  @Mutation(
    () => SafetyNotificationTest,
    doc('Sends the signed-in person a test message, by EMAIL, WEBHOOK or PUSH.'),
  )
  sendSafetyNotificationTest(
    @Ctx() { services, person }: Context,
    @Arg('channel', () => ChannelEnum) channel: Channel,
  ) {
    return services.notifier.test(recipientOf(person), channel);
  }
}
