import { Migration } from '@mikro-orm/migrations';

export class RecordGaps extends Migration {
  override up(): void {
    this.addSql(`create table "running_process" ("id" uuid not null, "seen_at" timestamptz(3) not null,
      "stored_until" timestamptz(3) not null, constraint "running_process_pkey" primary key ("id"));`);
    this.addSql(`alter table "installation" add column "timeline" jsonb null;`);
  }
}
