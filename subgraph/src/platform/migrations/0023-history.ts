import { Migration } from '@mikro-orm/migrations';

const CAUSE = `left(md5(concat_ws('|', outcome, reason, tool, ceiling - 'used', regexp_replace(summary, ' \\(\\d+ used\\)', ''))), 16)`;

export class History extends Migration {
  override up(): void {
    this.addSql(`alter table "workspace" add column "retention_days" int not null default 90,
      add column "keeps_headlines" boolean not null default true,
      add column "keeps_arguments_of" text[] not null default '{}';`);
    for (const table of ['action_receipt', 'refusal', 'activity']) {
      this.addSql(
        `alter table "${table}" add column "sealed_details" text null, add column "details_digest" text null;`,
      );
    }
    this.#nameSubjectsOfActivity();
    this.#moveErrorsOfActivity();
    this.#groupRefusalsByCause();
    this.#addIndexes();
  }

  #nameSubjectsOfActivity(): void {
    this.addSql(
      `alter table "activity" add column "agent_id" text null, add column "run_id" text null, add column "tool" text null;`,
    );
    const stated = (field: string) => `coalesce(after ->> '${field}', before ->> '${field}')`;
    this.addSql(`update activity set tool = ${stated('tool')},
      agent_id = case when kind in ('RUNG_SET', 'GRANTS_SET', 'GUARDRAILS_SET') or ${stated('scope')} = 'AGENT' and kind in ('PAUSED', 'RESUMED')
        then subject_id else ${stated('agentId')} end,
      run_id = case when ${stated('scope')} = 'RUN' and kind in ('PAUSED', 'RESUMED') then subject_id else ${stated('runId')} end;`);
    this.addSql(`update activity a set agent_id = h.agent_id, run_id = h.run_id, tool = h.tool
      from held_action h where h.workspace_id = a.workspace_id and h.id::text = a.subject_id;`);
    this.addSql(`update activity a set agent_id = e.agent_id, tool = e.tool
      from escalation e where e.workspace_id = a.workspace_id and e.id::text = a.subject_id;`);
    this.addSql(
      `update activity set tool = subject_id where kind in ('TOOL_CLASSIFIED', 'TOOL_UNCLASSIFIED');`,
    );
    this.addSql(`update activity a set agent_id = issued.agent_id from activity issued
      where a.kind = 'KEY_REVOKED' and issued.kind = 'KEY_ISSUED'
        and issued.workspace_id = a.workspace_id and issued.subject_id = a.subject_id;`);
  }

  /** A migration has no key. It leaves the details readable, and the start that ran it encrypts them. */
  #moveErrorsOfActivity(): void {
    this.addSql(`update activity set after = after || '{"error": null}',
      sealed_details = json_build_object('salt', gen_random_uuid(), 'error', after ->> 'error')::text
      where after ->> 'error' is not null;`);
    this
      .addSql(`update activity set details_digest = encode(sha256(convert_to(sealed_details, 'UTF8')), 'hex')
      where sealed_details is not null;`);
    this.addSql(`create index activity_to_seal on activity (id) where sealed_details like '{%';`);
  }

  #groupRefusalsByCause(): void {
    this.addSql(`update refusal set collapse_key = collapse_key || '|' || ${CAUSE};`);
    this.addSql(`delete from refusal_tally;`);
    this
      .addSql(`insert into refusal_tally (workspace_id, collapse_key, day, rail, category, agent_id, count, holds, latest_id)
      select workspace_id, collapse_key, date_trunc('day', min(created_at), 'UTC'), rail, category, agent_id,
        count(*), count(*) filter (where outcome = 'HOLD'), max(id::text collate "C")::uuid
      from refusal group by workspace_id, collapse_key, rail, category, agent_id;`);
  }

  #addIndexes(): void {
    for (const table of ['refusal', 'activity']) {
      this.addSql(
        `create index "${table}_workspace_id_created_at_index" on "${table}" ("workspace_id", "created_at");`,
      );
    }
    for (const table of ['action_receipt', 'refusal', 'activity']) {
      for (const column of ['agent_id', 'tool']) {
        this.addSql(
          `create index "${table}_workspace_id_${column}_created_at_index" on "${table}" ("workspace_id", "${column}", "created_at");`,
        );
      }
    }
    this.addSql(
      `create index activity_by_run on activity (workspace_id, run_id, created_at) where run_id is not null;`,
    );
    this.addSql(
      `create index activity_by_person on activity (workspace_id, (actor ->> 'id'), created_at) where actor is not null;`,
    );
  }
}
