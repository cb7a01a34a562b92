import { overSocket, singleInsert } from '../support/callers.ts';
import { assertAgrees, createPolicy } from '../support/policy.ts';
import {
  median,
  pairedRounds,
  rates,
  ratios,
  spread,
  underLoad,
  type Options,
  type Row,
} from '../support/rounds.ts';
import type { Stage } from '../support/stage.ts';

export async function holds(stage: Stage, { rounds, seconds }: Options): Promise<Row[]> {
  const policy = createPolicy();
  const asks = policy.asks.filter(({ expected }) => expected === 'HOLD');
  const { pool, governed, thenSealed } = await stage.handrail();
  const insert = await singleInsert(pool, asks[0]);

  const results = await pairedRounds(rounds, {
    handrail: thenSealed(async () => {
      // A workspace for each round, or its agents would reach their limit of waiting actions.
      const ask = overSocket(stage, (await governed(policy)).service);
      return underLoad(seconds, async (number) => {
        const next = asks[number % asks.length]!;
        assertAgrees(
          'Handrail',
          [next],
          [await ask({ ...next, payload: { ...next.payload, amount: number } })],
        );
      });
    }),
    inserts: () => underLoad(seconds, insert),
  });
  const share = ratios(rates(results.handrail), rates(results.inserts));
  return [
    {
      measure: 'Durable holds/s, 32 in flight',
      handrail: `${spread(rates(results.handrail))}; ${spread(share, ' ×')} inserts`,
      beside: `single-row inserts through pg ${spread(rates(results.inserts))}`,
      goal: '0.2 × inserts',
      met: median(share) >= 0.2,
    },
  ];
}
