import { Migration } from '@mikro-orm/migrations';

export class StandingPermissions extends Migration {
  override up(): void {
    this.addSql(`create table "standing_permission" (
      "id" uuid not null,
      "workspace_id" uuid not null,
      "categories" text[] not null,
      "agent_id" text null,
      "preset" text null,
      "command" text null,
      "tool" text null,
      "run_id" text null,
      "expires_at" timestamptz(3) null,
      "max_uses" int null,
      "uses" int not null default 0,
      "last_used_at" timestamptz(3) null,
      "granted_by" jsonb not null,
      "granted_at" timestamptz(3) not null,
      constraint "standing_permission_pkey" primary key ("id"),
      constraint "standing_permission_workspace_id_foreign" foreign key ("workspace_id")
        references "workspace" ("id") on update cascade on delete cascade);`);
    this.addSql(
      `create index "standing_permission_workspace_id_index" on "standing_permission" ("workspace_id");`,
    );
    this.addSql(`create table "permission_tally" (
      "id" uuid not null,
      "permission_id" uuid not null,
      "uses" int not null,
      "used_at" timestamptz(3) not null,
      constraint "permission_tally_pkey" primary key ("id"));`);
    this.addSql(
      `create index "permission_tally_permission_id_index" on "permission_tally" ("permission_id");`,
    );
    this.addSql(`alter table "action_receipt" add column "permissions" jsonb not null default '[]';`);
  }
}
