// One engine of the measure `pure`. The first message says which, and each later one asks for a round.
import { once } from 'node:events';
import type { StoredSettings } from '../../subgraph/src/settings/snapshot.ts';
import { PEER_ENGINES, type Engine } from '../peers/engines.ts';
import { assertAgrees, createPolicy } from '../support/policy.ts';

export interface Assignment {
  name: 'handrail' | keyof typeof PEER_ENGINES;
  stored: StoredSettings;
  roundMs: number;
  /** Gives each harmless command its own argument, so that the gate cannot remember it. */
  variesCommands?: boolean;
}

async function handrail(stored: StoredSettings): Promise<Engine> {
  const { judge } = await import('../../subgraph/src/policy/gate.ts');
  const { compileLongLists, compileSnapshot } = await import('../../subgraph/src/settings/snapshot.ts');
  const snapshot = compileSnapshot('bench', stored, compileLongLists(stored));
  return (ask) => judge(snapshot, ask).decisive?.outcome ?? 'ALLOW';
}

const [{ name, stored, roundMs, variesCommands }] = (await once(process, 'message')) as [Assignment];
const policy = createPolicy();
const { asks } = policy;
if (variesCommands)
  for (const [index, { payload }] of asks.entries())
    if (payload.command === 'ls') payload.command = `ls ${index}.txt`;
const engine = name === 'handrail' ? await handrail(stored) : await PEER_ENGINES[name](policy);
assertAgrees(name, asks, asks.map(engine));

function decisionsPerSecond(): number {
  const startedAt = performance.now();
  let count = 0;
  while (performance.now() - startedAt < roundMs) {
    for (const end = count + 500; count < end; count++) {
      const ask = asks[count % asks.length]!;
      if (engine(ask) !== ask.expected) throw new Error('A verdict changed between rounds.');
    }
  }
  return count / ((performance.now() - startedAt) / 1000);
}

process.on('message', () => process.send!(decisionsPerSecond()));
process.send!('ready');
