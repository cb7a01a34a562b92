import { setTimeout as delay } from 'node:timers/promises';
import { INSTALLATION_CHAIN, problem, type Checkpoint, type Findings } from '@handrail/subgraph/record-proof';
import { send } from '../client/api.ts';
import { badInput } from '../client/exit.ts';
import { RECORD_PROOF, VERIFY_RECORD } from '../client/operations/record.ts';
import type { Report } from '../client/output.ts';
import { oneLine } from '../terminal.ts';
import { compareWithLive, readCheckpoint } from './checkpoints.ts';
import { reportFindings } from './findings.ts';

const POLL_MS = 1000;
const PATIENCE_MS = 3_600_000;

export interface VerifyOptions {
  key?: string;
  checkpoint?: string;
  partial?: boolean;
}

async function verifyOnServer(): Promise<Record<'workspace' | 'installation', Findings>> {
  const { verifyRecord: requestedAt } = await send(VERIFY_RECORD, {});
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await delay(POLL_MS)) {
    const { recordProof } = await send(RECORD_PROOF, {});
    const [workspace, installation] = [
      recordProof.workspace.verification,
      recordProof.installation.verification,
    ];
    if (
      workspace &&
      installation &&
      workspace.startedAt >= requestedAt &&
      installation.startedAt >= requestedAt
    )
      return { workspace, installation };
  }
  throw new Error("The verification did not end within an hour. Look in Handrail's log.");
}

async function compare(earlier: Checkpoint, findings: Findings): Promise<void> {
  const standing = await compareWithLive(earlier, earlier.chain === INSTALLATION_CHAIN);
  if (standing === 'pruned')
    throw badInput("The checkpoint's entry has been pruned, so it cannot be compared. Use a later one.");
  if (standing === 'same') findings.notes.push(`It contains the checkpoint of ${earlier.signedAt}.`);
  else if (standing === 'missing')
    findings.problems.push(
      problem('REMOVED', earlier.sequence, 'is in the earlier checkpoint, and was removed.'),
    );
  else {
    const what = 'or one before it was replaced: the chain differs from the earlier checkpoint.';
    findings.problems.push(problem('ALTERED', earlier.sequence, what));
  }
}

export async function verifyLive({ key, checkpoint, partial }: VerifyOptions): Promise<Report> {
  if (key || partial) throw badInput('--key and --partial are for an export. Name its file.');
  const earlier = checkpoint === undefined ? undefined : await readCheckpoint(checkpoint);
  const chains = await verifyOnServer();
  if (earlier)
    await compare(earlier, earlier.chain === INSTALLATION_CHAIN ? chains.installation : chains.workspace);
  return reportFindings(chains);
}

export async function show(what: 'key' | 'checkpoint', options: { installation?: boolean }): Promise<Report> {
  const { recordProof } = await send(RECORD_PROOF, {});
  const { publicKey, checkpoint } = recordProof[options.installation ? 'installation' : 'workspace'];
  if (what === 'key') return { json: { publicKey }, text: [oneLine(publicKey)] };
  if (!checkpoint)
    throw new Error('There is no signed checkpoint. Run "handrail audit verify", which seals first.');
  return { json: JSON.parse(checkpoint), text: [oneLine(checkpoint)] };
}
