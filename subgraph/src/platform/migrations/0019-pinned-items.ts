import { Migration } from '@mikro-orm/migrations';

export class PinnedItems extends Migration {
  override up(): void {
    this.addSql(`create table "item_listing" (
      "connection_id" uuid not null,
      "checked_at" timestamptz(3) not null,
      "error" text null,
      constraint "item_listing_pkey" primary key ("connection_id"));`);
    this.addSql(`create table "pinned_item" (
      "connection_id" uuid not null,
      "kind" text not null,
      "key" text not null,
      "workspace_id" uuid not null,
      "offered_text" text null,
      "accepted_text" text null,
      "accepted_digest" text null,
      "digest" text null,
      constraint "pinned_item_pkey" primary key ("connection_id", "kind", "key"));`);
    this.addSql(`create table "mcp_handover" (
      "name" text not null,
      "workspace_id" uuid not null,
      "encrypted_message" text null,
      "created_at" timestamptz(3) not null default clock_timestamp(),
      constraint "mcp_handover_pkey" primary key ("name"));`);
    this.addSql(
      `alter table "item_listing" add constraint "item_listing_connection_id_foreign" foreign key ("connection_id") references "tool_connection" ("id") on update cascade on delete cascade;`,
    );
    this.addSql(
      `alter table "pinned_item" add constraint "pinned_item_connection_id_foreign" foreign key ("connection_id") references "tool_connection" ("id") on update cascade on delete cascade;`,
    );
    this.addSql(
      `alter table "pinned_item" add constraint "pinned_item_workspace_id_foreign" foreign key ("workspace_id") references "workspace" ("id") on update cascade on delete cascade;`,
    );
    this.addSql(
      `alter table "mcp_handover" add constraint "mcp_handover_workspace_id_foreign" foreign key ("workspace_id") references "workspace" ("id") on update cascade on delete cascade;`,
    );
  }
}
