import { Field, ObjectType } from 'type-graphql';
import { doc, maybe } from '../../../platform/graphql/describe.ts';
import { DateTime } from '../../../platform/graphql/scalars.ts';
import { VERSION } from '../../../platform/versions.ts';
import { KindEnum, type Kind } from '../kinds.ts';
import type { WebhookFormat } from '../notification.entity.ts';
import { FormatEnum } from '../settings.types.ts';

@ObjectType(doc('A Slack channel or a webhook that hears for the whole workspace.'))
export class SafetySharedChannel {
  @Field(() => FormatEnum, doc('What is sent to it.')) format!: WebhookFormat;
  @Field(() => DateTime, doc('When its address or secret was last saved.')) savedAt!: Date;
  @Field(() => [KindEnum], doc('What it is told of.')) kinds!: Kind[];

  @Field(() => Boolean, doc("Whether its messages hold each held action's masked headline."))
  includesHeadlines!: boolean;

  @Field(() => String, maybe('Why the latest request to it failed, if it did.')) problem?: string | null;
  @Field(() => String, VERSION) version!: string;
}
