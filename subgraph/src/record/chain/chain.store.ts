import type { Queryable } from '../../platform/database/sql.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import type { ChainLink, Head, RecordChain, StoredVerification, UnsealedEntry } from './chain.entity.ts';
import { INSTALLATION_CHAIN, type Content, type PrunedRun } from './lines.ts';

const ROWS_A_FETCH = 1000;
/** No owner can choose fewer, so a smaller number in the database is not obeyed. */
const FEWEST_DAYS = 31;

export type Link = Omit<ChainLink, 'content'> & { content: Content };
export type Unsealed = Omit<UnsealedEntry, 'content'> & { text: string };

const LINK = `l.chain_id, l.sequence::float8, l.kind, l.origin, l.chained_at, l.content, l.previous, l.hash, l.checkpoint`;

export async function hasUnsealed(database: Queryable): Promise<boolean> {
  const text = 'select from unsealed_entry order by position limit 1';
  return (await database.query({ name: 'has-unsealed', text })).length > 0;
}

/** Takes the oldest entries off the queue. */
export const takeUnsealed = (tx: Transaction, limit: number) =>
  tx.query<Unsealed>(
    `with taken as (delete from unsealed_entry
       where position = any(array(select position from unsealed_entry order by position limit $1)) returning *)
     select position, chain_id, kind, content::text as text, voucher from taken order by position`,
    [limit],
  );

export async function readChain(database: Queryable, id: string): Promise<Omit<RecordChain, 'id'>> {
  const [row] = await database.query<RecordChain>('select * from record_chain where id = $1', [id]);
  return row ?? { head: null, prunedUntil: null, verification: null };
}

export async function readLastLink(database: Queryable, chain: string): Promise<Link | undefined> {
  const last = `select ${LINK} from chain_link l where chain_id = $1 order by l.sequence desc limit 1`;
  return (await database.query<Link>(last, [chain]))[0];
}

export async function insertLinks(tx: Transaction, links: Link[]): Promise<void> {
  await tx.query(
    `insert into chain_link (chain_id, sequence, kind, origin, chained_at, content, previous, hash, checkpoint)
     select * from json_to_recordset($1) as l ("chainId" uuid, sequence bigint, kind text, origin text,
       "chainedAt" timestamptz, content jsonb, previous text, hash text, checkpoint jsonb)`,
    [JSON.stringify(links)],
  );
}

const save = (column: string) =>
  `insert into record_chain (id, ${column}) values ($1, $2) on conflict (id) do update set ${column} = $2`;

export const saveHead = (tx: Transaction, chain: string, head: Head) => tx.query(save('head'), [chain, head]);

export const savePrunedUntil = (tx: Transaction, chain: string, until: Date) =>
  tx.query(save('pruned_until'), [chain, until]);

export const saveVerification = (tx: Transaction, chain: string, verification: StoredVerification) =>
  tx.query(save('verification'), [chain, verification]);

export async function listChains(database: Queryable): Promise<string[]> {
  const rows = await database.query<{ id: string }>(
    `select id from workspace union select id from record_chain union select $1::uuid`,
    [INSTALLATION_CHAIN],
  );
  return rows.map(({ id }) => id);
}

/** Reads a query's rows in batches, from a cursor. The next batch is fetched while this one is worked on. */
export async function* inBatches<Row>(tx: Transaction, query: string, values: unknown[]) {
  await tx.query(`declare batches no scroll cursor for ${query}`, values);
  const fetchMore = () => tx.query<Row>(`fetch ${ROWS_A_FETCH} from batches`);
  for (let rows = await fetchMore(); rows.length > 0;) {
    const next = fetchMore();
    next.catch(() => undefined);
    yield rows;
    rows = await next;
  }
  await tx.query('close batches');
}

export const everyLink = (tx: Transaction, chain: string) =>
  inBatches<Link>(tx, `select ${LINK} from chain_link l where chain_id = $1 order by l.sequence`, [chain]);

const sealedDetailsIn = (kind: string, table: string) =>
  `when '${kind}' then (select sealed_details from ${table} where id = (l.content ->> 'id')::uuid
     and details_digest = l.content ->> 'detailsDigest')`;

export const readLinksAfter = (database: Queryable, chain: string, after: number, limit: number) =>
  database.query<Link & { sealedDetails: string | null }>(
    `select ${LINK}, case l.kind ${sealedDetailsIn('ACTIVITY', 'activity')}
       ${sealedDetailsIn('RECEIPT', 'action_receipt')} ${sealedDetailsIn('REFUSAL', 'refusal')} end as sealed_details
     from chain_link l where chain_id = $1 and l.sequence > $2 order by l.sequence limit $3`,
    [chain, after, limit],
  );

/** Replaces the links of a run with the one that stands for them. */
export async function replaceWithPrunedRun(tx: Transaction, run: PrunedRun): Promise<void> {
  await tx.query('delete from chain_link where chain_id = $1 and sequence between $2 and $3', [
    run.chain,
    run.from,
    run.sequence,
  ]);
  await tx.query(
    `insert into chain_link (chain_id, sequence, kind, origin, chained_at, content, previous, hash)
     values ($1, $2, 'PRUNED_RUN', 'HANDRAIL', $3, $4, $5, $6)`,
    [run.chain, run.sequence, run.signedAt, run, run.previous, run.hash],
  );
}

/** The workspaces that have receipts or refusals past their retention, or entries about them. */
export const listPrunable = (database: Queryable) =>
  database.query<{ id: string; retentionDays: number; until: Date }>(
    `select id, retention_days, until from (
       select id, days as retention_days, date_trunc('milliseconds', now() - days * interval '24 hours') as until
       from workspace, greatest(retention_days, ${FEWEST_DAYS}) days) w
     where exists (select from action_receipt where workspace_id = w.id and created_at <= until)
        or exists (select from refusal where workspace_id = w.id and created_at <= until)
        or exists (select from chain_link where chain_id = w.id and kind in ('RECEIPT', 'REFUSAL', 'COST_SETTLED', 'RECEIPT_WITHDRAWN')
             and content ->> 'createdAt' <= to_char(until at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'))`,
  );

/** SQL for the chains' figures in the metrics. */
export const CHAINS_IN_METRICS = `
  select (select count(*)::int from record_chain where verification -> 'problems' <> '[]') as broken_records,
    (select coalesce(extract(epoch from max((verification ->> 'startedAt')::timestamptz)), 0)::float8
     from record_chain) as record_verified`;
