import { Entity, Index } from '@mikro-orm/core';
import { Field, ID, ObjectType } from 'type-graphql';
import { Column, InsertedAtColumn, KeyColumn } from '../../../platform/database/columns.ts';
import { doc } from '../../../platform/graphql/describe.ts';
import { DateTime } from '../../../platform/graphql/scalars.ts';

export const PUSH_KEY_CONTEXT = 'push key';

/** The one key pair by which push services know this installation. Every subscription is tied to it. */
@Entity()
export class PushKey {
  @KeyColumn('text') id!: 'only';
  @Column('text') publicKey!: string;
  @Column('text') sealedPrivateKey!: string;
}

export const subscriptionContext = (id: string, userId: string) => `push subscription ${id} ${userId}`;

/** A browser has one subscription for the whole site, so a device serves all of its person's workspaces. */
@Entity()
@ObjectType('SafetyPushDevice', doc('A browser that the signed-in person gets Web Push on.'))
export class PushDevice {
  @KeyColumn('text')
  @Field(() => ID, doc("The SHA-256 of its subscription's endpoint, in hex."))
  id!: string;

  @Column('text') @Index() userId!: string;

  @Column('text')
  @Field(() => String, doc('What to tell it by.'))
  name!: string;

  @Column('text') sealedSubscription!: string;

  @InsertedAtColumn()
  @Field(() => DateTime, doc('When push was turned on there.'))
  addedAt!: Date;
}
