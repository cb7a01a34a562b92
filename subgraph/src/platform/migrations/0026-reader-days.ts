import { Migration } from '@mikro-orm/migrations';

/** Adds the `refusals` to their days, each multiplied by its `sign`. Days are locked in order, so writers cannot deadlock. */
const addToDays = (refusals: string) => `
  with quarters as (
    select workspace_id, date_trunc('day', created_at, 'UTC') as day, rail, coalesce(category, '') as category, outcome,
      floor(extract(epoch from created_at) / 900)::bigint % 96 as quarter, sum(sign) as count
    from (${refusals}) r group by 1, 2, 3, 4, 5, 6 having sum(sign) <> 0),
  running as (
    select workspace_id, day, rail, category, outcome, ended, coalesce(sum(count) filter (where quarter < ended), 0)::int as count
    from quarters, generate_series(1, 96) ended group by 1, 2, 3, 4, 5, 6)
  insert into refusal_day as d (workspace_id, day, rail, category, outcome, so_far)
  select workspace_id, day, rail, category, outcome, array_agg(count order by ended) from running
  group by 1, 2, 3, 4, 5 order by 1, 2, 3, 4, 5
  on conflict (workspace_id, day, rail, category, outcome) do update set so_far = array(
    select had + added from unnest(d.so_far, excluded.so_far) with ordinality u (had, added, position) order by position);`;

const COUNTED = 'workspace_id, created_at, rail, category, outcome';

export class ReaderDays extends Migration {
  override up(): void {
    this.#countRefusalsByQuarter();
    this.addSql(`create index refusal_of_hold on refusal (held_action_id) where outcome = 'HOLD';`);
    // A migration has no key, so the start that ran it moves the errors into this column.
    this.addSql(`alter table "held_action" add column "sealed_error" text null;`);
    this.addSql(
      `create index held_action_to_seal on held_action (id) where error is not null and state <> 'DISCARDED';`,
    );
  }

  #countRefusalsByQuarter(): void {
    this.addSql(`create table "refusal_day" (
      "workspace_id" uuid not null,
      "day" timestamptz(3) not null,
      "rail" text not null,
      "category" text not null,
      "outcome" text not null,
      "so_far" int[] not null,
      constraint "refusal_day_pkey" primary key ("workspace_id", "day", "rail", "category", "outcome"));`);
    const added = `select 1 as sign, ${COUNTED} from new_rows`;
    const removed = `select -1 as sign, ${COUNTED} from old_rows`;
    this
      .addSql(`create function count_refusal_days() returns trigger language plpgsql set search_path from current as $$ begin
      case tg_op
        when 'INSERT' then ${addToDays(added)}
        when 'UPDATE' then ${addToDays(`${added} union all ${removed}`)}
        else ${addToDays(removed)}
      end case;
      if tg_op <> 'INSERT' then
        delete from refusal_day where so_far[96] = 0
          and (workspace_id, day) in (select workspace_id, date_trunc('day', created_at, 'UTC') from old_rows);
      end if;
      return null;
    end $$;`);
    for (const [event, rows] of Object.entries({
      insert: 'new table as new_rows',
      update: 'old table as old_rows new table as new_rows',
      delete: 'old table as old_rows',
    })) {
      this.addSql(`create trigger count_refusal_days_on_${event} after ${event} on refusal referencing ${rows}
        for each statement execute function count_refusal_days();`);
    }
    this.addSql(addToDays(`select 1 as sign, ${COUNTED} from refusal`));
  }
}
