import { judge } from '../../subgraph/src/policy/gate.ts';
import { runQuery } from '../../subgraph/src/platform/database/sql.ts';
import { compileLongLists, compileSnapshot } from '../../subgraph/src/settings/snapshot.ts';
import { SettingsReader } from '../../subgraph/src/settings/read-settings.ts';
import { SNAPSHOT_PARTS } from '../../subgraph/src/snapshot-parts.ts';
import { peerEngines } from '../peers/engines.ts';
import { assertAgrees, createPolicy, type Ask } from '../support/policy.ts';
import { median, pairedRounds, ratios, spread, type Options, type Row } from '../support/rounds.ts';
import { Stage } from '../support/stage.ts';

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

export async function pure(_stage: Stage, { rounds, seconds }: Options): Promise<Row[]> {
  const policy = createPolicy();
  const { asks } = policy;
  const stored = await storedSettings();
  const snapshot = compileSnapshot('bench', stored, compileLongLists(stored));
  const engines = {
    handrail: (ask: Ask) => judge(snapshot, ask).decisive?.outcome ?? 'ALLOW',
    ...(await peerEngines(policy)),
  };
  for (const [name, engine] of Object.entries(engines)) assertAgrees(name, asks, asks.map(engine));

  const rateOf = (engine: (ask: Ask) => string) => () => {
    const startedAt = performance.now();
    let count = 0;
    while (performance.now() - startedAt < seconds * 250) {
      for (const end = count + 500; count < end; count++) {
        const ask = asks[count % asks.length]!;
        if (engine(ask) !== ask.expected) throw new Error('A verdict changed between rounds.');
      }
    }
    return count / ((performance.now() - startedAt) / 1000);
  };
  const { handrail, ...peers } = await pairedRounds(
    rounds,
    Object.fromEntries(Object.entries(engines).map(([name, engine]) => [name, rateOf(engine)])),
  );
  const lead = ratios(handrail!, Object.values(peers).toSorted((a, b) => median(b) - median(a))[0]!);
  return [
    {
      measure: 'The pure gate, decisions/s',
      handrail: `${spread(handrail!)}; ${spread(lead, ' ×')} the fastest peer`,
      beside: Object.entries(peers)
        .map(([name, results]) => `${name} ${spread(results)}`)
        .join('; '),
      goal: '5 × the fastest peer',
      met: median(lead) >= 5,
    },
  ];
}
