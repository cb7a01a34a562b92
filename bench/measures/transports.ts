import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { condaPrefix, requireProgram, which } from '@handrail/cli/programs';
import { opaBundle } from '../peers/engines.ts';
import { asking, overHttp, overSocket, poster, withoutHolds, type Asker } from '../support/callers.ts';
import { assertAgrees, createPolicy, type Policy } from '../support/policy.ts';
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

async function startOpa(stage: Stage, policy: Policy): Promise<Asker> {
  const opa = requireProgram({
    title: 'Open Policy Agent',
    find: () => which('opa', [join(condaPrefix('opa'), 'bin')]),
    conda: { name: 'opa', spec: 'opa' },
    debian: 'opa',
    homebrew: 'opa',
    otherwise: 'Install it so that opa is on the PATH.',
  });
  const folder = await mkdtemp(join(tmpdir(), 'handrail-opa-'));
  stage.defer(() => rm(folder, { recursive: true }));
  const { data, rego } = opaBundle(policy);
  await Promise.all([
    writeFile(join(folder, 'data.json'), JSON.stringify(data)),
    writeFile(join(folder, 'gate.rego'), rego),
  ]);
  const flags = ['--server', '--skip-version-check', '--log-level=error', '--optimize-store-for-read-speed'];
  const { url } = await stage.server((port) => [opa, 'run', ...flags, `--addr=127.0.0.1:${port}`, folder]);
  const post = poster(stage, url, '/v1/data/gate/verdict');
  return async ({ agentId, tool, payload }) => (await post({ input: { agentId, tool, payload } })).result;
}

export async function transports(stage: Stage, { rounds, seconds }: Options): Promise<Row[]> {
  const policy = createPolicy();
  const asks = withoutHolds(policy.asks);
  const handrail = await stage.handrail();
  const [free, capped] = [await handrail.governed(policy), await handrail.governed(policy)];
  await capped.owner.gql('mutation { setSpendCap(limit: 2000000000, period: MONTH) { id } }');
  const opa = await startOpa(stage, policy);
  const bare = fileURLToPath(new URL('../support/bare-apollo.ts', import.meta.url));
  const apollo = overHttp(
    stage,
    await stage.server(() => [process.execPath, '--import', 'tsx', bare], { NODE_ENV: 'production' }),
  );
  const [socket, http, cappedHttp] = [
    overSocket(stage, free.service),
    overHttp(stage, free.service),
    overHttp(stage, capped.service),
  ];
  const sample = policy.asks.slice(0, 400);
  for (const [who, asker] of Object.entries({ opa, socket }))
    assertAgrees(who, sample, await Promise.all(sample.map((ask) => asker(ask))));

  let charged = 0;
  const paying: Asker = async (ask) => {
    const outcome = await cappedHttp(ask, 1);
    if (outcome === 'ALLOW') charged++;
    return outcome;
  };
  const results = await pairedRounds(rounds, {
    socket: handrail.thenSealed(asking('the socket', socket, asks, seconds)),
    opa: asking('OPA', opa, asks, seconds),
    apollo: () => underLoad(seconds, (index) => apollo(asks[index % asks.length]!)),
    http: handrail.thenSealed(asking('HTTP', http, asks, seconds)),
    capped: handrail.thenSealed(asking('HTTP under a cap', paying, asks, seconds)),
  });
  const [{ used }] = await capped.owner.gql('{ spendCaps { used } }');
  const against = (name: keyof typeof results, other: keyof typeof results) =>
    ratios(rates(results[name]), rates(results[other]));
  const p95 = results.http.map((round) => round.p95);
  return [
    {
      measure: "`evaluateAction`/s on the SDK's socket, 32 in flight",
      handrail: `${spread(rates(results.socket))}; ${spread(against('socket', 'opa'), ' ×')} OPA`,
      beside: `OPA over HTTP ${spread(rates(results.opa))}`,
      goal: '2 × OPA',
      met: median(against('socket', 'opa')) >= 2,
    },
    {
      measure: '`evaluateAction`/s over HTTP, 32 connections',
      handrail: `${spread(rates(results.http))}; ${spread(against('http', 'apollo'), ' ×')} bare; p95 ${spread(p95, ' ms')}`,
      beside: `bare Apollo on Fastify ${spread(rates(results.apollo))}`,
      goal: '0.8 × bare; p95 under 25 ms',
      met: median(against('http', 'apollo')) >= 0.8 && median(p95) < 25,
    },
    {
      measure: 'The same, all against one cap',
      handrail: `${spread(rates(results.capped))}; ${spread(against('capped', 'http'), ' ×')} uncapped`,
      beside: `${charged} credits allowed, ${used} counted`,
      goal: '0.5 × uncapped, and exact',
      met: median(against('capped', 'http')) >= 0.5 && used === charged,
    },
  ];
}
