import { Migration } from '@mikro-orm/migrations';

export class AgentSessions extends Migration {
  override up(): void {
    this.addSql(`alter table "gated_agent" add column "hook_seen_at" timestamptz(3) null;`);
    this.addSql(
      `alter table "gated_run" add column "is_session" boolean not null default false, add column "title" text null;`,
    );
    this.addSql(`alter table "held_action" add column "in_session" boolean not null default false,
      add column "project" text null, add column "awaited_until" timestamptz(3) null, add column "awaited_by" text null;`);
  }
}
