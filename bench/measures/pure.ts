import { fork } from 'node:child_process';
import { once } from 'node:events';
import { runQuery } from '../../subgraph/src/platform/database/sql.ts';
import { SettingsReader } from '../../subgraph/src/settings/read-settings.ts';
import { SNAPSHOT_PARTS } from '../../subgraph/src/snapshot-parts.ts';
import { PEER_ENGINES } from '../peers/engines.ts';
import { createPolicy } from '../support/policy.ts';
import { median, pairedRounds, ratios, spread, type Options, type Row } from '../support/rounds.ts';
import { Stage } from '../support/stage.ts';
import type { Assignment } from './pure-process.ts';

/** The settings as the server itself reads them. */
async function storedSettings() {
  const stage = new Stage();
  try {
    const { pool, governed } = await stage.handrail();
    const { id } = await governed(createPolicy());
    return await new SettingsReader(SNAPSHOT_PARTS).readAll(
      { query: (statement, values) => runQuery(pool, statement, values) },
      id,
    );
  } finally {
    await stage.close();
  }
}

/** Starts an engine in its own process, so that no engine shapes another's heap or compiled code. It idles between its rounds. */
async function startEngine(stage: Stage, assignment: Assignment): Promise<() => Promise<number>> {
  const child = fork(new URL('pure-process.ts', import.meta.url), { execArgv: ['--import', 'tsx'] });
  const closed = once(child, 'close');
  stage.defer(() => child.kill() && closed);
  const died = async () => {
    const [code, signal] = await closed;
    throw new Error(`The process of ${assignment.name} ended with ${signal ?? code}.`);
  };
  const answerTo = async (message: Assignment | 'round') => {
    child.send(message);
    const [answer] = await Promise.race([once(child, 'message'), died()]);
    return answer as number;
  };
  await answerTo(assignment);
  return () => answerTo('round');
}

export async function pure(stage: Stage, { rounds, seconds }: Options): Promise<Row[]> {
  const stored = await storedSettings();
  const common = { stored, roundMs: seconds * 250 };
  const engines: Record<string, () => Promise<number>> = {};
  for (const name of ['handrail', ...Object.keys(PEER_ENGINES)] as Assignment['name'][])
    engines[name] = await startEngine(stage, { ...common, name });
  engines.varied = await startEngine(stage, { ...common, name: 'handrail', variesCommands: true });
  const { handrail, varied, ...peers } = await pairedRounds(rounds, engines);
  const lead = ratios(handrail!, Object.values(peers).toSorted((a, b) => median(b) - median(a))[0]!);
  return [
    {
      measure: 'The pure gate, decisions/s',
      handrail: `${spread(handrail!)}; ${spread(lead, ' ×')} the fastest peer; ${spread(varied!)} if no command repeats`,
      beside: Object.entries(peers)
        .map(([name, results]) => `${name} ${spread(results)}`)
        .join('; '),
      goal: 'ahead of the fastest',
      met: median(lead) > 1,
    },
  ];
}
