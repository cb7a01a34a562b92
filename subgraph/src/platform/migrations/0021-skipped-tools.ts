import { Migration } from '@mikro-orm/migrations';

export class SkippedTools extends Migration {
  override up(): void {
    this.addSql(`alter table "tool_listing" add column "skipped" jsonb null;`);
  }
}
