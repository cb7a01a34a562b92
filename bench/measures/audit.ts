import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { verifyRecord } from '@handrail/testing/proof';
import type { Pool } from 'pg';
import { Cipher } from '../../subgraph/src/platform/secrets/cipher.ts';
import { identifyAsWriter } from '../../subgraph/src/platform/secrets/derived-keys.ts';
import { sealDetails } from '../../subgraph/src/record/history/details.ts';
import type { Options, Row } from '../support/rounds.ts';
import type { Stage } from '../support/stage.ts';

const ROWS_AN_INSERT = 5000;

const INSERT = `
  insert into action_receipt (id, workspace_id, agent_id, tool, category, categories, cost, held, created_at, sealed_details, details_digest)
  select id, $1, 'agent', 'Bash', 'machine.run', '{machine.run}', 0, false, clock_timestamp(), "sealedDetails", "detailsDigest"
  from json_to_recordset($2) as r (id uuid, "sealedDetails" text, "detailsDigest" text)`;

/** Writes receipts as Handrail would, each with an encrypted headline, and waits until its worker has sealed them. */
async function addReceipts(pool: Pool, key: Buffer, workspaceId: string, count: number): Promise<void> {
  const cipher = new Cipher([key]);
  const client = await pool.connect();
  await identifyAsWriter(key)(client);
  for (let left = count; left > 0; left -= ROWS_AN_INSERT) {
    const rows = Array.from({ length: Math.min(left, ROWS_AN_INSERT) }, (_, n) => {
      const id = randomUUID();
      return {
        id,
        ...sealDetails(cipher, 'action_receipt', id, { headline: `npm test -- src/feature${n}.test.ts` }),
      };
    });
    await client.query(INSERT, [workspaceId, JSON.stringify(rows)]);
  }
  client.release(true);
  while ((await pool.query('select from unsealed_entry limit 1')).rowCount) await sleep(200);
  await pool.query('vacuum analyze');
}

async function residentMiB(url: string): Promise<number> {
  const metrics = await (await fetch(`${url}/metrics`)).text();
  return Number(/^process_resident_memory_bytes (\d+)/m.exec(metrics)![1]) / 2 ** 20;
}

export async function audit(stage: Stage, { entries }: Options): Promise<Row[]> {
  const { pool, url, workspace, encryptionKey } = await stage.handrail();
  const { id, issueKey } = await workspace();
  const service = await issueKey('SERVICE');

  async function verifyAfterAdding(count: number) {
    await addReceipts(pool, encryptionKey, id, count);
    const startedAt = performance.now();
    const verifying = verifyRecord(service);
    let peak = 0;
    do peak = Math.max(peak, await residentMiB(url));
    while (!(await Promise.race([verifying, sleep(250)])));
    const { problems, entries: checked } = (await verifying).workspace;
    if (problems.length > 0 || checked < count) throw new Error('The record did not verify.');
    return { seconds: (performance.now() - startedAt) / 1000, peak };
  }

  const tenth = Math.ceil(entries / 10);
  const [small, large] = [await verifyAfterAdding(tenth), await verifyAfterAdding(entries - tenth)];
  const size = entries.toLocaleString('en');
  return [
    {
      measure: `Verifying ${size} entries live, with their rows and encrypted details`,
      handrail: `${large.seconds.toFixed(1)} s`,
      beside: `a tenth as many ${small.seconds.toFixed(1)} s`,
      goal: 'a million in 60 s',
      met: large.seconds / entries <= 60 / 1e6,
    },
    {
      measure: "The server's peak memory meanwhile",
      handrail: `${large.peak.toFixed(0)} MiB`,
      beside: `a tenth as many ${small.peak.toFixed(0)} MiB`,
      goal: 'at most 1.25 ×',
      met: large.peak <= 1.25 * small.peak,
    },
  ];
}
