import { Migration } from '@mikro-orm/migrations';

export class SettingsProposals extends Migration {
  override up(): void {
    this
      .addSql(`create table "settings_proposal" ("id" uuid not null, "workspace_id" uuid not null, "wanted" text null,
      "basis" text not null, "changes" jsonb not null, "state" text not null, "digest" text not null,
      "confirm_names" jsonb not null, "proposed_by" text not null, "proposed_at" timestamptz(3) not null,
      "decided_by" jsonb null, "decided_at" timestamptz(3) null,
      constraint "settings_proposal_pkey" primary key ("id"));`);
    this.addSql(
      `create index "settings_proposal_workspace_id_index" on "settings_proposal" ("workspace_id");`,
    );
    this.addSql(`alter table "settings_proposal" add constraint "settings_proposal_workspace_id_foreign"
      foreign key ("workspace_id") references "workspace" ("id") on update cascade on delete cascade;`);
  }
}
