import { readFileSync } from 'node:fs';
import { useHandrail } from '@handrail/testing';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { DRAIN_DEADLINE_MS } from '../platform/drain.ts';

const handrail = useHandrail({ workers: 0 });
const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');
const rules = parse(read('ops/alerts.yml')).groups.flatMap((group) => group.rules);

test('every series that an alert or the manual names is exported', async () => {
  const workspace = await handrail.workspace();
  await workspace.owner.classify('post', 'PUBLISH_EXTERNAL');
  await (await workspace.agent()).ask('post');
  const exported = await (await fetch(`${handrail.url}/metrics`)).text();
  const series = rules.flatMap(({ expr }) => expr.match(/handrail_\w+(?:\{.*?\})?/g));
  expect(series.length).toBeGreaterThanOrEqual(rules.length);
  for (const name of series)
    expect(exported).toMatch(new RegExp(`^${name.replace(/[{}]/g, '\\$&')}[ {]`, 'm'));
  for (const name of read('docs/reference/operations.md').match(/\b(?:handrail|process|nodejs)_[a-z\d_]+/g))
    expect(exported).toContain(`# TYPE ${name} `);
});

test('the manual says what to do about every alert', () => {
  for (const { alert } of rules) expect(read('docs/reference/operations.md')).toContain(`### ${alert}\n`);
});

test('Compose waits for the drain and the buffers before it kills', () => {
  const { services } = parse(read('docker-compose.yml'), { merge: true });
  for (const { stop_grace_period: grace } of [services.subgraph, services.jobs])
    expect(Number(/^(\d+)s$/.exec(grace)[1]) * 1000).toBeGreaterThan(DRAIN_DEADLINE_MS + 35_000);
});
