import { useHandrail } from '@handrail/testing';
import { expect, test } from 'vitest';

const handrail = useHandrail();

async function scrape() {
  const text = await (await fetch(`${handrail.url}/metrics`)).text();
  return Object.fromEntries(
    [...text.matchAll(/^handrail_(\S+) (\S+)$/gm)].map(([, name, value]) => [name, Number(value)]),
  );
}

test('/metrics follows what happens, and no label carries what a caller typed', async () => {
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  const agent = await workspace.agent('typed-agent');
  await owner.classify('typed-note', 'WRITE_INTERNAL');
  await owner.classify('typed-deploy', 'PUBLISH_EXTERNAL');
  await agent.ask('typed-note');
  await agent.ask('typed-novel');
  const [approved, altered, expired] = (
    await Promise.all([1, 2, 3, 4].map((version) => agent.ask('typed-deploy', version)))
  ).map(({ heldAction }) => heldAction);
  await owner.approve(approved);
  await owner.approve(altered);
  await handrail.sql("update held_action set decided_at = now() - interval '1 hour' where id = $1", [
    approved.id,
  ]);
  await handrail.sql("update held_action set digest = repeat('0', 64) where id = $1", [altered.id]);
  await handrail.sql('update held_action set expires_at = now() where id = $1', [expired.id]);
  await agent.claim(altered.id);
  await owner.pause(`It leaked ghp_${'a1B2c3'.repeat(6)}`);
  await agent.gql('mutation { admitGatedStart(input: {kind: HEARTBEAT}) { __typename } }');

  const figures = await scrape();
  expect(figures).toMatchObject({
    'gate_evaluations_total{outcome="ALLOW"}': 1,
    'gate_evaluations_total{outcome="HOLD"}': 4,
    'gate_evaluations_total{outcome="REFUSE"}': 1,
    gate_duration_seconds_count: 6,
    'refusals_total{rail="LADDER",reason="RUNG_HELD"}': 4,
    'refusals_total{rail="TAXONOMY",reason="UNCLASSIFIED_ACTION"}': 1,
    'unrecorded_total{kind="refusal"}': 0,
    unclassified_actions_total: 1,
    safe_mode_seconds_total: expect.any(Number),
    'held_actions{state="WAITING"}': 1,
    'held_actions{state="APPROVED"}': 1,
    'held_actions{state="UNKNOWN"}': 0,
    digest_mismatches: 1,
    'refused_starts_total{kind="HEARTBEAT"}': 1,
    masked_credentials_total: 1,
  });
  expect(figures.oldest_approved_seconds).toBeGreaterThanOrEqual(3600);
  expect(Object.keys(figures).join()).not.toContain('typed-');
  await expect
    .poll(async () => (await scrape()).worker_heartbeat_timestamp_seconds, { timeout: 20_000 })
    .toBeGreaterThan(0);
});
