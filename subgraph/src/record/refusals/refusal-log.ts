import { v7 } from 'uuid';
import { recordEvent } from '../activity/record-activity.ts';
import { notifyOfVerdicts } from '../notifications/raise.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { storableText } from '../../platform/input.ts';
import type { Platform } from '../../platform/platform.ts';
import { WriteBuffer } from '../../platform/write-buffer.ts';
import { COLLAPSE_ABOVE, type Refusal } from './refusal.entity.ts';

export type NewRefusal = Pick<Refusal, 'workspaceId' | 'rail' | 'outcome' | 'reason' | 'summary'> &
  Partial<
    Pick<Refusal, 'category' | 'agentId' | 'runId' | 'tool' | 'requested' | 'ceiling' | 'heldActionId'>
  >;

type Row = NewRefusal & Pick<Refusal, 'id' | 'createdAt'>;

/** Subscribers hear of the newest rows of a batch; the log has them all. */
const ANNOUNCED_ROWS = 100;

// Only rows that were really inserted are tallied, so writing a batch twice is harmless.
// The tallies are locked in order, so that two replicas cannot deadlock.
const INSERT = {
  name: 'insert-refusals',
  text: `
    with inserted as (
      insert into refusal (id, workspace_id, collapse_key, held_action_id, rail, category, outcome, reason,
                           agent_id, run_id, tool, summary, requested, ceiling, created_at)
      select id, "workspaceId",
             concat_ws('|', to_char("createdAt" at time zone 'UTC', 'YYYY-MM-DD'), rail, coalesce(category, ''), "agentId"),
             "heldActionId", rail, category, outcome, reason, "agentId", "runId", tool, summary, requested, ceiling, "createdAt"
      from json_to_recordset($1) as r (id uuid, "workspaceId" uuid, "heldActionId" uuid, rail text, category text,
           outcome text, reason text, "agentId" text, "runId" text, tool text, summary text, requested jsonb,
           ceiling jsonb, "createdAt" timestamptz)
      on conflict do nothing returning *)
    insert into refusal_tally as t (workspace_id, collapse_key, day, rail, category, agent_id, count, holds, latest_id)
    select workspace_id, collapse_key, date_trunc('day', min(created_at), 'UTC'), rail, category, agent_id,
           count(*), count(*) filter (where outcome = 'HOLD'), max(id::text collate "C")::uuid
    from inserted group by workspace_id, collapse_key, rail, category, agent_id order by workspace_id, collapse_key
    on conflict (workspace_id, collapse_key) do update set count = t.count + excluded.count,
      holds = t.holds + excluded.holds, latest_id = greatest(t.latest_id, excluded.latest_id)
    returning workspace_id, collapse_key, rail, category, agent_id, count,
      count > ${COLLAPSE_ABOVE} and coalesce(summarised_at <= now() - interval '1 hour', true) as needs_summary`,
};

interface Tallied extends Pick<Refusal, 'workspaceId' | 'collapseKey' | 'rail' | 'category' | 'agentId'> {
  count: number;
  needsSummary: boolean;
}

async function summarise(
  tx: Transaction,
  { workspaceId, collapseKey, rail, category, agentId, count }: Tallied,
) {
  await tx.query(
    'update refusal_tally set summarised_at = now() where workspace_id = $1 and collapse_key = $2',
    [workspaceId, collapseKey],
  );
  recordEvent(tx, workspaceId, {
    kind: 'REFUSALS_COLLAPSED',
    subjectId: collapseKey,
    summary: `${count} similar actions${agentId === null ? '' : ` by ${agentId}`} have been stopped in one day.`,
    after: { rail, category, agentId, count },
  });
}

async function insert(tx: Transaction, rows: Row[]): Promise<void> {
  const tallies = await tx.query<Tallied>(INSERT, [JSON.stringify(rows)]);
  for (const tally of tallies) if (tally.needsSummary) await summarise(tx, tally);
  notifyOfVerdicts(tx, rows);
  for (const workspaceId of new Set(rows.map((row) => row.workspaceId))) {
    const ids = rows.filter((row) => row.workspaceId === workspaceId).map((row) => row.id);
    tx.publish({ topic: 'REFUSALS', workspaceId, ids: ids.slice(-ANNOUNCED_ROWS) });
  }
}

/** The writing side of the refusal log. */
export class RefusalLog {
  readonly buffer: WriteBuffer<Row>;

  constructor(private readonly platform: Platform) {
    const write = (rows: Row[]) => platform.database.transaction((tx) => insert(tx, rows));
    this.buffer = new WriteBuffer('refusal', write, platform);
  }

  /** Never delays the caller and never fails. */
  record(refusal: NewRefusal): void {
    this.buffer.push(this.#stamp(refusal));
  }

  /** For an entry that must commit with the change that it describes. */
  recordWith(tx: Transaction, refusals: NewRefusal[]): Promise<void> {
    return insert(
      tx,
      refusals.map((refusal) => this.#stamp(refusal)),
    );
  }

  #stamp(refusal: NewRefusal): Row {
    this.platform.metrics.refusals.inc({ rail: refusal.rail, reason: refusal.reason });
    return { ...refusal, summary: storableText(refusal.summary, 500), id: v7(), createdAt: new Date() };
  }
}
