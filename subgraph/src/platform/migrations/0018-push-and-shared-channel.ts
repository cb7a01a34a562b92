import { Migration } from '@mikro-orm/migrations';

export class PushAndSharedChannel extends Migration {
  override up(): void {
    this.addSql(`create table "push_key" (
      "id" text not null,
      "public_key" text not null,
      "sealed_private_key" text not null,
      constraint "push_key_pkey" primary key ("id"));`);
    this.addSql(`create table "push_device" (
      "id" text not null,
      "user_id" text not null,
      "name" text not null,
      "sealed_subscription" text not null,
      "added_at" timestamptz(3) not null default clock_timestamp(),
      constraint "push_device_pkey" primary key ("id"));`);
    this.addSql(`create index "push_device_user_id_index" on "push_device" ("user_id");`);
    for (const table of ['notification_event', 'notification_message'])
      this.addSql(`alter table "${table}" add column "subject_ids" text[] not null default '{}';`);
    this.addSql(
      `alter table "notification_setting" add column "includes_headlines" boolean not null default false;`,
    );
  }
}
