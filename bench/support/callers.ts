import { Handrail } from '@handrail/sdk';
import type { Pool as Database } from 'pg';
import { Pool } from 'undici';
import { assertAgrees, type Ask } from './policy.ts';
import { underLoad } from './rounds.ts';
import type { Stage } from './stage.ts';

export type Asker = (ask: Ask, cost?: number) => Promise<string>;

export const EVALUATE =
  'mutation ($input: GateInput!) { evaluateAction(input: $input) { outcome actionId reason message } }';

/** JSON posts over 32 kept-alive connections. */
export function poster(stage: Stage, url: string, path: string, headers: object = {}) {
  const pool = new Pool(url, { connections: 32 });
  stage.defer(() => pool.close());
  const request = {
    path,
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
  } as const;
  return async (body: object): Promise<any> =>
    (await pool.request({ ...request, body: JSON.stringify(body) })).body.json();
}

export function overHttp(stage: Stage, { url, headers }: { url: string; headers?: object }): Asker {
  const post = poster(stage, url, '/graphql', headers);
  return async ({ agentId, tool, payload }, cost) =>
    (await post({ query: EVALUATE, variables: { input: { agentId, tool, payload, cost } } })).data
      .evaluateAction.outcome;
}

export function overSocket(stage: Stage, { url, key }: { url: string; key: string }): Asker {
  const handrail = new Handrail({ url, key });
  stage.defer(() => handrail.close());
  return async ({ agentId, tool, payload }, cost) =>
    (await handrail.evaluate({ agentId, tool, payload, cost })).outcome;
}

/** The least that a durable write can cost: one prepared statement, in a table with one index, committed by itself. */
export async function singleInsert(database: Database, row: unknown): Promise<() => Promise<unknown>> {
  await database.query('create table bench_row (id bigserial primary key, payload text)');
  const text = 'insert into bench_row (payload) values ($1)';
  const insert = { name: 'insert', text, values: [JSON.stringify(row)] };
  return () => database.query(insert);
}

/** Every answer is checked, so that a fast wrong one cannot count. */
export function asking(who: string, asker: Asker, asks: Ask[], seconds: number) {
  return () =>
    underLoad(seconds, async (index) => {
      const ask = asks[index % asks.length]!;
      assertAgrees(who, [ask], [await asker(ask)]);
    });
}

/** A hold is a durable write, and is measured by itself. */
export const withoutHolds = (asks: Ask[]) => asks.filter(({ expected }) => expected !== 'HOLD');
