import { Migration } from '@mikro-orm/migrations';

export class NamedRecipients extends Migration {
  override up(): void {
    this.addSql(`alter table "notification_event" add column "user_ids" text[] null;`);
  }
}
