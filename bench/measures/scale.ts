import { asking, overSocket, withoutHolds, type Asker } from '../support/callers.ts';
import { createPolicy } from '../support/policy.ts';
import { median, pairedRounds, rates, ratios, spread, type Options, type Row } from '../support/rounds.ts';
import type { Stage } from '../support/stage.ts';

/** Ten sockets at either scale, so that only the policy's size differs. */
async function roundAt(stage: Stage, scale: number, seconds: number) {
  const policy = createPolicy(scale);
  const handrail = await stage.handrail();
  const workspaces = await Promise.all(Array.from({ length: scale }, () => handrail.governed(policy)));
  const sockets = Array.from({ length: 10 }, (_, index) =>
    overSocket(stage, workspaces[index % scale]!.service),
  );
  // A new request to move money opens an escalation and notifies people, and ten workspaces have room for ten times as
  // many. That would take up every round, so the requests are made beforehand.
  const payments = policy.asks.filter(({ tool }) => tool.endsWith('.pay'));
  for (const ask of sockets.slice(0, scale))
    for (let start = 0; start < payments.length; start += 100)
      await Promise.all(payments.slice(start, start + 100).map((payment) => ask(payment)));
  let turn = 0;
  const inTurn: Asker = (ask) => sockets[turn++ % sockets.length]!(ask);
  return asking('Handrail', inTurn, withoutHolds(policy.asks), seconds);
}

export async function scale(stage: Stage, { rounds, seconds }: Options): Promise<Row[]> {
  const { small, large } = await pairedRounds(rounds, {
    small: await roundAt(stage, 1, seconds),
    large: await roundAt(stage, 10, seconds),
  });
  const kept = ratios(rates(large), rates(small));
  return [
    {
      measure: 'The gate/s with 10 workspaces of 500 agents and 2,000 tools',
      handrail: `${spread(rates(large))}; ${spread(kept, ' ×')}`,
      beside: `one of 50 and 200: ${spread(rates(small))}`,
      goal: 'at least 0.8 ×',
      met: median(kept) >= 0.8,
    },
  ];
}
