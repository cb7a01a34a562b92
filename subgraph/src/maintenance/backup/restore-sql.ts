import { escapeLiteral } from 'pg';
import { v7 } from 'uuid';
import type { SafetyActor } from '../../callers/actor.type.ts';
import { dateInWords } from '../../platform/time-words.ts';
import type { ActivityKind } from '../../record/activity/activity-kinds.ts';
import { INSTALLATION_CHAIN } from '../../record/chain/lines.ts';
import type { RestoreMark } from '../../actions/holds/held-action.entity.ts';

// This SQL shares one transaction with the backup's own, so no process ever sees the data as it was saved.
// It runs before any migration, and so must fit the tables of every earlier release.

const RESTORER: SafetyActor = { id: 'restore', name: 'handrail restore' };
const KIND: ActivityKind = 'PAUSED';

const json = (value: unknown) => `${escapeLiteral(JSON.stringify(value))}::jsonb`;

/** Empties the database, or raises an error that says why it may not. */
export const beforeRestore = (replace: boolean): string => `
  select pg_advisory_xact_lock(hashtextextended('handrail:migrate', 0));
  do $$ declare name text; begin
    -- Another role's backend_type may be hidden. Autovacuum, unlike a client, has no user.
    -- A pooler keeps backends that no client has. It has reset them, or has not yet used them.
    if exists (select from pg_stat_activity where datname = current_database() and usesysid is not null
               and coalesce(backend_type, 'client backend') = 'client backend' and pid <> pg_backend_pid()
               and (state = 'idle' and (query ilike 'discard all%' or query = '' and application_name = '')) is not true) then
      raise 'The database is in use. Stop every Handrail process, and close any other session on it.';
    end if;
    if exists (select from pg_tables where schemaname in ('public', current_schema())) then
      if to_regclass('held_action') is null then
        raise 'The database holds tables that are not Handrail''s. Restore into an empty one.';
      elsif not ${replace} then
        raise 'The database already holds an installation. Back it up, then add --replace to erase it.';
      end if;
    end if;
    for name in select format('%I.%I', schemaname, tablename) from pg_tables where schemaname in ('public', current_schema()) loop
      execute format('drop table %s cascade', name);
    end loop;
    drop function if exists restamp_settings, count_refusal_days, total_refusals, total_decisions;
    drop function if exists queue_activity, queue_action_receipt, queue_refusal, queue_settlement, queue_withdrawal;
    drop schema if exists bullmq cascade;
  end $$;
`;

/** Anything open may have run, so none of it runs until a person has looked. `source` says why, in a sentence. */
export function distrustWhatIsOpen(source: string): string[] {
  const warning = `${source} This action may have run, or been turned down, since then.`;
  const mark: RestoreMark = { kind: 'RESTORED', warning };
  return [
    `update held_action set state = 'UNKNOWN', awaiting_release = false, error = ${escapeLiteral(warning)}
     where state = 'EXECUTING' or state in ('WAITING', 'APPROVED') and (may_have_run or expires_at <= now())`,
    `update held_action set state = 'WAITING', awaiting_release = false,
       decided_by = null, decided_at = null, runs_at = null,
       dependencies = dependencies || ${json([mark])}, stale_reason = ${escapeLiteral(warning)}
     where state in ('WAITING', 'APPROVED')`,
    `do $$ begin if to_regclass('hold_decision') is not null then
       update hold_decision set lapsed = 'STALE'
       where lapsed is null and held_action_id in (select id from held_action where state = 'WAITING');
     end if; end $$`,
    `update escalation set stale_reason = ${escapeLiteral(`${source} Someone may have paid this since then.`)}
     where kind = 'MOVE_MONEY' and resolved_at is null`,
  ];
}

/** The world went on after the backup: anything open in it may have run, and any access may have been revoked. */
export function afterRestore(madeAt: Date, keepKeys: boolean): string {
  const source = `Restored from a backup made on ${dateInWords(madeAt)}.`;
  const reason = escapeLiteral(`${source} Review the open held actions, people and keys before you resume.`);
  return `
  reset search_path;
  alter table escalation add column if not exists stale_reason text null;
  ${distrustWhatIsOpen(source).join(';\n')};

  delete from pause where scope = 'PLATFORM';
  insert into pause (id, scope, reason, paused_by) values ('${v7()}', 'PLATFORM', ${reason}, ${json(RESTORER)});
  insert into activity (id, kind, actor, summary, note)
  values ('${v7()}', '${KIND}', ${json(RESTORER)}, 'Paused the platform.', ${reason});

  do $$ begin if to_regclass('unsealed_entry') is not null then
    insert into unsealed_entry (chain_id, kind, content)
    select id, 'RESTORED', ${json({ backupMadeAt: madeAt, createdAt: new Date() })}
    from (select id from workspace union select '${INSTALLATION_CHAIN}') chains;
  end if; end $$;

  delete from auth_session;
  delete from auth_verification;
  delete from invitation;
  do $$ begin if to_regclass('recovery_link') is not null then delete from recovery_link; end if; end $$;
  do $$ begin if to_regclass('standing_permission') is not null then
    update standing_permission set expires_at = least(expires_at, now());
  end if; end $$;
  ${keepKeys ? '' : 'delete from gate_key;'}
  update installation set worker_seen_at = null;
  do $$ begin if to_regclass('running_process') is not null then
    delete from running_process;
    update installation set timeline = null;
  end if; end $$;
`;
}
