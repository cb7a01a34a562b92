import { Migration } from '@mikro-orm/migrations';

/** The tables behind the snapshot's long lists. Where a table has busier columns too, those that the snapshot reads. */
const STAMPED_TABLES = {
  safety_rule: 'insert or delete or update',
  tool_classification: 'insert or delete or update',
  tool_definition: 'insert or delete or update',
  tool_manifest: 'insert or delete or update',
  tool_connection: 'insert or delete or update of id, workspace_id, kind, destination, context, tools',
  spend_cap: 'insert or delete or update of id, workspace_id, agent_id, category, unit, period, "limit"',
  gated_agent: 'delete or update of id, workspace_id, rungs, require_approval, grants',
};

const TRIGGER_FUNCTION = 'returns trigger language plpgsql set search_path from current';

/** Adds the rows of `tallies` to the daily totals, each multiplied by its `sign`. */
const addRefusals = (tallies: string) => `
  insert into daily_total (workspace_id, day, rail, category, outcome, count)
  select workspace_id, day, rail, category, outcome, sum(sign * amount)
  from (${tallies}) t, lateral (values ('HOLD', holds), ('REFUSE', count - holds)) o (outcome, amount)
  group by workspace_id, day, rail, category, outcome having sum(sign * amount) <> 0;`;

const decisionOf = (hold: string) =>
  `case when ${hold}.state in ('REJECTED', 'WITHDRAWN') then ${hold}.state when ${hold}.edited then 'EDITED' else 'APPROVED' end`;

const countedAs = (hold: string) =>
  `${hold}.workspace_id, date_trunc('day', ${hold}.decided_at, 'UTC'), ${hold}.category, ${decisionOf(hold)}`;

const ADD_DECISIONS = 'insert into daily_total (workspace_id, day, category, outcome, count)';

export class Growth extends Migration {
  override up(): void {
    this.#stampSettings();
    this.#addIndexes();
    this.#addDailyTotals();
  }

  #stampSettings(): void {
    this.addSql(
      `alter table "workspace" add column "settings_stamp" uuid not null default gen_random_uuid();`,
    );
    this.addSql(`create function restamp_settings() ${TRIGGER_FUNCTION} as $$ begin
      update workspace set settings_stamp = gen_random_uuid() where id in (old.workspace_id, new.workspace_id);
      return null;
    end $$;`);
    for (const [table, events] of Object.entries(STAMPED_TABLES)) {
      this.addSql(
        `create trigger restamp_settings after ${events} on ${table} for each row execute function restamp_settings();`,
      );
    }
    this.addSql(`create trigger restamp_settings_if_narrowed after insert on gated_agent for each row
      when (new.rungs <> '{}' or new.require_approval or new.grants <> '{"allow": [], "deny": []}')
      execute function restamp_settings();`);
  }

  #addIndexes(): void {
    for (const sql of [
      `create index "action_receipt_workspace_id_id_index" on "action_receipt" ("workspace_id", "id");`,
      `create index "action_receipt_workspace_id_agent_id_id_index" on "action_receipt" ("workspace_id", "agent_id", "id");`,
      `create index "action_receipt_created_at_index" on "action_receipt" ("created_at");`,
      `drop index "refusal_tally_workspace_id_day_index";`,
      `create index "refusal_tally_workspace_id_day_latest_id_index" on "refusal_tally" ("workspace_id", "day", "latest_id");`,
      `create index "refusal_tally_workspace_id_agent_id_day_index" on "refusal_tally" ("workspace_id", "agent_id", "day");`,
      `create index refusal_tally_collapsed on refusal_tally (workspace_id, day, latest_id) where count > 50;`,
      `create index held_action_decided on held_action (workspace_id, decided_at) include (category, state, edited) where decided_at is not null;`,
      `create index held_action_decided_by_agent on held_action (workspace_id, agent_id, decided_at) where decided_at is not null;`,
      `create index held_action_to_erase on held_action (closed_at) where sealed_envelope is not null and closed_at is not null;`,
    ])
      this.addSql(sql);
  }

  #addDailyTotals(): void {
    this.addSql(`create table "daily_total" (
      "id" uuid not null default gen_random_uuid(),
      "workspace_id" uuid not null,
      "day" timestamptz(3) not null,
      "rail" text null,
      "category" text null,
      "outcome" text not null,
      "count" int not null,
      "folded" boolean not null default false,
      constraint "daily_total_pkey" primary key ("id"));`);
    this.addSql(
      `create index "daily_total_workspace_id_day_index" on "daily_total" ("workspace_id", "day");`,
    );
    this.addSql(`create index daily_total_unfolded on daily_total (workspace_id, day) where not folded;`);

    const [added, removed] = ['select 1 as sign, * from new_rows', 'select -1 as sign, * from old_rows'];
    this.addSql(`create function total_refusals() ${TRIGGER_FUNCTION} as $$ begin
      case tg_op
        when 'INSERT' then ${addRefusals(added)}
        when 'UPDATE' then ${addRefusals(`${added} union all ${removed}`)}
        else ${addRefusals(removed)}
      end case;
      return null;
    end $$;`);
    for (const [event, rows] of Object.entries({
      insert: 'new table as new_rows',
      update: 'old table as old_rows new table as new_rows',
      delete: 'old table as old_rows',
    })) {
      this
        .addSql(`create trigger total_refusals_on_${event} after ${event} on refusal_tally referencing ${rows}
        for each statement execute function total_refusals();`);
    }
    this.addSql(addRefusals('select 1 as sign, * from refusal_tally'));

    this.addSql(`create function total_decisions() ${TRIGGER_FUNCTION} as $$ begin
      if (${countedAs('old')}) is not distinct from (${countedAs('new')}) then return null; end if;
      if old.decided_at is not null then ${ADD_DECISIONS} values (${countedAs('old')}, -1); end if;
      if new.decided_at is not null then ${ADD_DECISIONS} values (${countedAs('new')}, 1); end if;
      return null;
    end $$;`);
    for (const [event, condition] of Object.entries({
      insert: 'new.decided_at is not null',
      update: 'old.decided_at is not null or new.decided_at is not null',
      delete: 'old.decided_at is not null',
    })) {
      this.addSql(`create trigger total_decisions_on_${event} after ${event} on held_action
        for each row when (${condition}) execute function total_decisions();`);
    }
    this.addSql(
      `${ADD_DECISIONS} select ${countedAs('h')}, count(*) from held_action h where decided_at is not null group by 1, 2, 3, 4;`,
    );
  }
}
