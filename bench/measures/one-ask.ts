import { overSocket, singleInsert } from '../support/callers.ts';
import { assertAgrees, createPolicy } from '../support/policy.ts';
import { median, pairedRounds, spread, timeEach, type Options, type Row } from '../support/rounds.ts';
import type { Stage } from '../support/stage.ts';

const CALLS_A_SECOND = 500;

/** Every ask here is allowed, so that each waits for the commit of its own receipt. */
export async function oneAsk(stage: Stage, { rounds, seconds }: Options): Promise<Row[]> {
  const policy = createPolicy();
  const asks = policy.asks.filter(({ expected }) => expected === 'ALLOW');
  const { pool, governed, thenSealed } = await stage.handrail();
  const ask = overSocket(stage, (await governed(policy)).service);
  const insert = await singleInsert(pool, asks[0]);
  const typical = (call: (index: number) => Promise<unknown>) => async () =>
    median(await timeEach(Math.ceil(seconds * CALLS_A_SECOND), call));

  const results = await pairedRounds(rounds, {
    asks: thenSealed(
      typical(async (index) => {
        const next = asks[index % asks.length]!;
        assertAgrees('Handrail', [next], [await ask(next)]);
      }),
    ),
    inserts: typical(insert),
  });
  const added = results.asks.map((ms, round) => ms - results.inserts[round]!);
  return [
    {
      measure: 'One ask at a time, p50',
      handrail: `${spread(results.asks, ' ms')}; ${spread(added, ' ms')} above`,
      beside: `one committed insert through pg ${spread(results.inserts, ' ms')}`,
      goal: 'at most 1 ms above',
      met: median(added) <= 1,
    },
  ];
}
