import { Migration } from '@mikro-orm/migrations';

export class Answers extends Migration {
  override up(): void {
    this.addSql(`alter table "held_action" add column "may_ask_again" boolean not null default false;`);
    this
      .addSql(`alter table "escalation" add column "sealed_headline" text null, add column "sealed_payload" text null,
      add column "content_bytes" int not null default 0, add column "answer_unheard" boolean not null default false;`);
    this.addSql(
      `create index escalation_money on escalation (workspace_id, fold_key, id) where kind = 'MOVE_MONEY';`,
    );
    this.addSql(
      `create index escalation_unheard on escalation (workspace_id, agent_id) where answer_unheard;`,
    );
    this.addSql(
      `create index escalation_to_erase on escalation (resolved_at) where sealed_headline is not null;`,
    );
  }
}
