import { expect, test } from 'vitest';
import { itemsAdmin, mcpAdmin, useHandrail } from '../src/index.ts';
import { startAdapter } from './adapter.ts';
import { requiredScenarios, runSuite } from './suite.ts';
import { startUpstream } from './upstream.ts';

const handrail = useHandrail({ workers: 0 });

test.each([
  { version: '0.1.16', revision: '2025-11-25', least: 28, total: 30 },
  { version: '0.2.0-alpha.12', revision: '2026-07-28', least: 33, total: 37 },
])('conformance $version: at least $least of $total pass', async ({ version, revision, least, total }) => {
  const workspace = await handrail.workspace();
  const { url } = await startUpstream(revision);
  const input = { name: 'up', url, elicitation: true, sampling: true };
  const { id } = await mcpAdmin(workspace.owner).connect(input, 'READ_INTERNAL');
  await itemsAdmin(workspace.owner, id).accept();
  const adapter = await startAdapter(handrail.url, (await workspace.agent()).key, 'up__');

  const isModern = revision === '2026-07-28';
  const complaints = await runSuite(version, adapter, isModern ? ['--requirements', revision] : []);
  const scenarios = isModern ? requiredScenarios(version, revision) : [...complaints.keys()];
  const misses = scenarios.filter((scenario) => complaints.get(scenario)?.length !== 0);
  const passed = scenarios.length - misses.length;
  const reasons = misses.map((miss) =>
    [miss, ...(complaints.get(miss) ?? ['It did not run.'])].join('\n    '),
  );
  console.log([`conformance ${version}: ${passed} of ${scenarios.length} pass`, ...reasons].join('\n  '));
  expect(scenarios).toHaveLength(total);
  expect(passed).toBeGreaterThanOrEqual(least);
});
