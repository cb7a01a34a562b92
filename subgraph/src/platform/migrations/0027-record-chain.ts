import { Migration } from '@mikro-orm/migrations';

const INSTALLATION = `'00000000-0000-0000-0000-000000000000'`;
const WRITER = `nullif(current_setting('handrail.writer', true), '')`;
const TRIGGER_FUNCTION = 'returns trigger language plpgsql set search_path from current';

const inUtc = (time: string) => `to_char(${time} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;
const camelCase = (name: string) => name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());

const SHARED = 'id agent_id run_id tool details_digest';
const TABLES = [
  { table: 'activity', kind: 'ACTIVITY', columns: 'kind actor subject_id summary before after note' },
  { table: 'action_receipt', kind: 'RECEIPT', columns: 'category categories cost held permissions' },
  {
    table: 'refusal',
    kind: 'REFUSAL',
    columns: 'collapse_key held_action_id rail category outcome reason summary requested ceiling',
  },
];

/** Queues entries, each with a voucher that only a session which knows the writer's secret can make. */
const enqueue = (kind: string, entries: string) => `
  insert into unsealed_entry (chain_id, kind, content, voucher)
  select chain_id, '${kind}', content,
    encode(sha256(convert_to(chain_id || '${kind}' || content::text || ${WRITER}, 'UTF8')), 'hex')
  from (${entries}) entries;`;

const aboutReceipt = (receipt: string, more = '') =>
  `${receipt}.workspace_id as chain_id, jsonb_build_object('id', ${receipt}.id, 'agentId', ${receipt}.agent_id,
    'runId', ${receipt}.run_id, 'tool', ${receipt}.tool, 'createdAt', ${inUtc('clock_timestamp()')}${more}) as content`;

export class RecordChains extends Migration {
  override up(): void {
    this.#addTables();
    for (const table of TABLES) this.#queueNewRows(table);
    this.#queueChangesToReceipts();
    this.#queueExistingRows();
  }

  #addTables(): void {
    this.addSql(`create table "unsealed_entry" (
      "position" bigserial primary key,
      "chain_id" uuid not null,
      "kind" text not null,
      "content" jsonb not null,
      "voucher" text null);`);
    this.addSql(`create table "chain_link" (
      "chain_id" uuid not null,
      "sequence" bigint not null,
      "kind" text not null,
      "origin" text not null,
      "chained_at" timestamptz(3) not null,
      "content" jsonb not null,
      "previous" text not null,
      "hash" text not null,
      "checkpoint" jsonb null,
      constraint "chain_link_pkey" primary key ("chain_id", "sequence"));`);
    this.addSql(`create table "record_chain" (
      "id" uuid not null,
      "head" jsonb null,
      "pruned_until" timestamptz(3) null,
      "verification" jsonb null,
      constraint "record_chain_pkey" primary key ("id"));`);
  }

  #queueNewRows({ table, kind, columns }: (typeof TABLES)[number]): void {
    const fields = `${SHARED} ${columns}`.split(' ').map((name) => `'${camelCase(name)}', r.${name}`);
    const content = `jsonb_build_object(${fields.join(', ')}, 'createdAt', ${inUtc('r.created_at')})`;
    this.addSql(
      `create function ${table}_content(r ${table}) returns jsonb language sql stable as $$ select ${content} $$;`,
    );
    const rows = `select coalesce(workspace_id, ${INSTALLATION}) as chain_id, ${content} as content from new_rows r`;
    this.addSql(`create function queue_${table}() ${TRIGGER_FUNCTION} as $$ begin
      ${enqueue(kind, rows)} return null; end $$;`);
    // The commands that restore a backup and recover an account write activity without the secret.
    const condition = table === 'activity' ? '' : `when (${WRITER} is not null)`;
    this.addSql(`create trigger queue_for_chain after insert on ${table} referencing new table as new_rows
      for each statement ${condition} execute function queue_${table}();`);
  }

  #queueChangesToReceipts(): void {
    const settled = `select ${aboutReceipt('new', `, 'cost', new.cost, 'previousCost', old.cost`)}`;
    this.addSql(`create function queue_settlement() ${TRIGGER_FUNCTION} as $$ begin
      ${enqueue('COST_SETTLED', settled)} return null; end $$;`);
    this.addSql(`create trigger queue_settlement after update of cost on action_receipt
      for each row when (old.cost <> new.cost and ${WRITER} is not null) execute function queue_settlement();`);

    const withdrawn = `select ${aboutReceipt('r')} from old_rows r left join record_chain c on c.id = r.workspace_id
      where r.created_at > coalesce(c.pruned_until, '-infinity')`;
    this.addSql(`create function queue_withdrawal() ${TRIGGER_FUNCTION} as $$ begin
      ${enqueue('RECEIPT_WITHDRAWN', withdrawn)} return null; end $$;`);
    this
      .addSql(`create trigger queue_withdrawal after delete on action_receipt referencing old table as old_rows
      for each statement when (${WRITER} is not null) execute function queue_withdrawal();`);
  }

  /** A migration has no key, so a worker seals these. */
  #queueExistingRows(): void {
    const rows = TABLES.map(
      ({ table, kind }) =>
        `select workspace_id, '${kind}' as kind, ${table}_content(r) as content, created_at, id from ${table} r`,
    );
    this.addSql(`insert into unsealed_entry (chain_id, kind, content, voucher)
      select coalesce(workspace_id, ${INSTALLATION}), kind, content, 'UPGRADE'
      from (${rows.join(' union all ')}) existing order by created_at, id;`);
  }
}
