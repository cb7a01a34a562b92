import { Field, InputType, ObjectType } from 'type-graphql';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { Secret } from '../../platform/graphql/directives.ts';
import { graphqlEnum } from '../../platform/graphql/enums.ts';
import { DateTime } from '../../platform/graphql/scalars.ts';
import { VERSION } from '../../platform/versions.ts';
import { ChannelEnum, KindEnum, type Channel, type Kind } from './kinds.ts';
import { WEBHOOK_FORMATS, type WebhookFormat } from './notification.entity.ts';
import { PushDevice } from './push/push.entity.ts';

export const FormatEnum = graphqlEnum(
  'SafetyNotificationFormat',
  "The body that a webhook gets: Handrail's own JSON, or a message for a Slack incoming webhook.",
  WEBHOOK_FORMATS,
);

@ObjectType(doc('Where one kind of notification goes.'))
class SafetyNotificationPreference {
  @Field(() => KindEnum, doc('The kind.')) kind!: Kind;
  @Field(() => [ChannelEnum], doc('Its channels. PUSH is among them only while they have a device.'))
  channels!: readonly Channel[];

  @Field(() => String, VERSION) version!: string;
}

@ObjectType(doc("The signed-in person's notification settings in this workspace."))
export class SafetyNotificationSettings {
  @Field(() => [SafetyNotificationPreference], doc('One for every kind.'))
  preferences!: SafetyNotificationPreference[];

  @Field(() => Boolean, doc('Whether the operator has given Handrail a mail server.'))
  emailAvailable!: boolean;

  @Field(() => String, maybe('Why the latest email failed, if it did.')) emailProblem?: string | null;
  @Field(() => FormatEnum, maybe('Null when no webhook is saved.')) webhookFormat?: WebhookFormat | null;
  @Field(() => DateTime, maybe("When the webhook's address or secret was last saved."))
  webhookSavedAt?: Date | null;

  @Field(() => String, doc('Pass it as `expectedVersion` when you save the webhook. Empty if there is none.'))
  webhookVersion!: string;

  @Field(() => String, maybe('Why the latest request to it failed, if it did.'))
  webhookProblem?: string | null;

  @Field(() => String, doc("The `applicationServerKey` for a browser's push subscription, in base64url."))
  pushKey!: string;

  @Field(() => [PushDevice], doc('Where they get push, from all of their workspaces.'))
  pushDevices!: PushDevice[];

  @Field(() => String, maybe('Why the latest push failed, if it did.')) pushProblem?: string | null;
}

@ObjectType(doc("A secret that has just been made, to sign a notification webhook's requests."))
export class IssuedSigningSecret {
  @Secret()
  @Field(() => String, doc('Shown this once.'))
  secret!: string;
}

@InputType(doc('A webhook for notifications.'))
export class SafetyNotificationWebhookInput {
  @Secret()
  @Field(() => String, doc('Its address, which is never shown again.'))
  url!: string;

  @Field(() => FormatEnum, doc('What to send to it.')) format!: WebhookFormat;
}

@InputType(doc("A browser's push subscription, as its `toJSON` gives it."))
export class SafetyPushDeviceInput {
  @Field(() => String, doc('What to tell the device by.')) name!: string;

  @Secret()
  @Field(() => String, doc('Its address at the push service, which is never shown again.'))
  endpoint!: string;

  @Field(() => String, doc("The browser's public key.")) p256dh!: string;

  @Secret()
  @Field(() => String, doc("The browser's authentication secret."))
  auth!: string;
}

@ObjectType(doc('What became of a test message.'))
export class SafetyNotificationTest {
  @Field(() => Boolean, doc('Whether the mail server, webhook or push service accepted it.'))
  delivered!: boolean;
  @Field(() => String, maybe('Why not.')) problem?: string;
}
