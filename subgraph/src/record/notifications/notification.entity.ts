import { Entity, Index } from '@mikro-orm/core';
import { Field, ID, Int, ObjectType } from 'type-graphql';
import { v7 } from 'uuid';
import {
  Column,
  InsertedAtColumn,
  KeyColumn,
  NullableColumn,
  WorkspaceColumn,
} from '../../platform/database/columns.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { DateTime } from '../../platform/graphql/scalars.ts';
import { KindEnum, type Channel, type Choices, type Kind } from './kinds.ts';
import { pathOf } from './wording.ts';
import { Subject } from './subject.type.ts';

/** How many of its held actions a message remembers, and so how many headlines it can list. */
export const MAX_SUBJECT_IDS = 10;

/** Something that happened, until the notifier has worked out who is to hear of it. */
@Entity()
export class NotificationEvent {
  @KeyColumn('uuid') id: string = v7();
  /** Null concerns every workspace. No foreign key, so that raising one waits for no lock. */
  @NullableColumn('uuid') workspaceId!: string | null;
  @Column('text') kind!: Kind;
  @Column('integer') count = 1;
  @Column('json') subject!: Subject;
  @Column('text[]', { default: [] }) subjectIds!: string[];
  /** Null concerns everyone in the workspace. */
  @NullableColumn('text[]') userIds!: string[] | null;
  @InsertedAtColumn() happenedAt!: Date;
}

@Entity()
@Index({ properties: ['workspaceId', 'userId', 'id'] })
@Index({
  name: 'notification_unread',
  expression:
    'create unique index notification_unread on notification (workspace_id, user_id, group_key) where read_at is null',
})
@ObjectType('SafetyNotification', doc('Until it is read, it gathers later events of the same kind.'))
export class Notification {
  @KeyColumn('uuid')
  @Field(() => ID, doc('Its id, which changes when it gathers another event.'))
  id!: string;

  @WorkspaceColumn() workspaceId!: string;
  @Column('text') userId!: string;
  @Column('text') groupKey!: string;

  @Column('text')
  @Field(() => KindEnum, doc('What happened.'))
  kind!: Kind;

  @Column('integer')
  @Field(() => Int, doc('How many events it stands for.'))
  count!: number;

  @Column('json')
  @Field(() => Subject, doc('What the latest of them happened to.'))
  subject!: Subject;

  @Column('datetime')
  @Field(() => DateTime, doc('When the latest happened.'))
  happenedAt!: Date;

  @NullableColumn('datetime')
  @Field(() => DateTime, maybe('When it was marked read.'))
  readAt!: Date | null;

  @Field(() => String, doc('The page of the admin UI that shows it.'))
  get path(): string {
    return pathOf(this);
  }
}

/** One email, push or webhook request. It gathers events until its first attempt, and is then fixed. */
@Entity()
@Index({ properties: ['workspaceId', 'userId', 'channel', 'groupKey', 'startedAt'] })
@Index({
  name: 'notification_message_gathering',
  expression:
    'create unique index notification_message_gathering on notification_message (workspace_id, user_id, channel, group_key) where started_at is null',
})
export class NotificationMessage {
  @KeyColumn('uuid') id!: string;
  @WorkspaceColumn() workspaceId!: string;
  @Column('text') userId!: string;
  @Column('text') channel!: Exclude<Channel, 'IN_APP'>;
  @Column('text') groupKey!: string;
  @Column('text') kind!: Kind;
  @Column('integer') count!: number;
  @Column('json') subject!: Subject;
  @Column('text[]', { default: [] }) subjectIds!: string[];
  @Column('datetime') happenedAt!: Date;
  @NullableColumn('datetime') startedAt!: Date | null;
  /** Null once it has been sent or given up on. */
  @NullableColumn('datetime') @Index() dueAt!: Date | null;
  @Column('integer', { default: 0 }) attempts!: number;
}

export const WEBHOOK_FORMATS = ['JSON', 'SLACK'] as const;
export type WebhookFormat = (typeof WEBHOOK_FORMATS)[number];

export const webhookContext = (workspaceId: string, userId: string) =>
  `notification webhook ${workspaceId} ${userId}`;

export type Recipient = Pick<NotificationSetting, 'workspaceId' | 'userId'>;

/** A workspace's shared channel is one more recipient, with this in place of a person's id and only a webhook. */
export const SHARED_CHANNEL = 'shared-channel';

export const sharedChannelOf = ({ workspaceId }: { workspaceId: string }): Recipient => ({
  workspaceId,
  userId: SHARED_CHANNEL,
});

export const recipientOf = ({ workspaceId, id }: { workspaceId: string; id: string }): Recipient => ({
  workspaceId,
  userId: id,
});

/** One recipient's choices in one workspace. */
@Entity()
export class NotificationSetting {
  @WorkspaceColumn({ primary: true }) workspaceId!: string;
  @KeyColumn('text') userId!: string;
  @Column('json', { default: '{}' }) choices!: Choices;
  @NullableColumn('text', { lazy: true }) sealedWebhookUrl!: string | null;
  @NullableColumn('text') webhookFormat!: WebhookFormat | null;
  @NullableColumn('datetime') webhookSavedAt!: Date | null;
  @Column('boolean', { default: false }) includesHeadlines!: boolean;
  /** Why the latest attempt on each channel failed, if it did. */
  @Column('json', { default: '{}' }) problems!: Partial<Record<Channel, string | null>>;
}
