import type { Transaction } from '../../platform/database/transaction.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Cipher } from '../../platform/secrets/cipher.ts';
import { everyLink, readChain } from './chain.store.ts';
import { sha256, type Entry, type PrunedRun } from './lines.ts';
import { earliestFirst, MOST_PROBLEMS, problem, type Findings, type Problem } from './problems.ts';
import {
  everyRowWithDetails,
  everyUnsealed,
  findDifferences,
  findEntriesOf,
  TABLE_OF_KIND,
  type Difference,
  type RowKind,
} from './rows.store.ts';
import type { Sealer } from './sealer.ts';
import type { SigningKeys } from './signing-keys.ts';
import { detailsText, lineOf } from './stored-lines.ts';
import { ChainVerifier } from './verifier.ts';

/** Runs reads that all see the database as it was at one moment. */
export const atOneMoment = <T>({ database }: Platform, work: (tx: Transaction) => Promise<T>): Promise<T> =>
  database.transaction(async (tx) => {
    await tx.query('set transaction isolation level repeatable read, read only');
    return work(tx);
  });

/** Checks a chain's hashes and signatures, and shows each line to `visit`. */
export async function verifyLinks(
  tx: Transaction,
  chain: string,
  keys: SigningKeys,
  visit: (line: Entry | PrunedRun) => void = () => undefined,
) {
  const { head } = await readChain(tx, chain);
  const verifier = new ChainVerifier({ keys: keys.all.map(({ publicKey }) => publicKey) });
  let last = 0;
  for await (const links of everyLink(tx, chain)) {
    for (const link of links) {
      const line = lineOf(link);
      verifier.read(line);
      visit(line);
      if (link.checkpoint) verifier.read(link.checkpoint);
      last = link.sequence;
    }
  }
  if (keys.signerOf(chain, head)) {
    const signedEnd = head!.checkpoint.sequence;
    if (signedEnd >= last) verifier.read(head!.checkpoint);
    else verifier.report(problem('INSERTED', signedEnd + 1, 'was inserted after the signed end.'));
  } else if (head || last > 0) {
    const what = "and any after it may have been removed: the chain's signed end is missing or forged.";
    verifier.report(problem('REMOVED', last + 1, what));
  }
  return { ...verifier.finish(), prunedUntil: verifier.notes.prunedUntil };
}

function describe(kind: RowKind, { sequence, sealed, stored }: Difference): Problem {
  if (!sealed)
    return problem('INSERTED', null, 'was inserted: it is not in the chain.', { kind, content: stored });
  const row = { kind, content: sealed };
  if (!stored) return problem('REMOVED', sequence, 'was removed.', row);
  const fields = Object.keys(stored).filter(
    (field) => JSON.stringify(stored[field]) !== JSON.stringify(sealed[field]),
  );
  return fields.join() === 'createdAt'
    ? problem('REORDERED', sequence, `was moved to ${stored.createdAt}.`, row)
    : problem('ALTERED', sequence, `was altered: ${fields.join(', ')}.`, row);
}

async function verifyDetails(tx: Transaction, cipher: Cipher, chain: string, kind: RowKind) {
  const altered: string[] = [];
  for await (const rows of everyRowWithDetails(tx, chain, kind)) {
    for (const { id, sealedDetails, detailsDigest } of rows) {
      const text = detailsText(cipher, kind, id, sealedDetails);
      const matches = text !== undefined && sha256(text) === detailsDigest;
      if (!matches && altered.length < MOST_PROBLEMS) altered.push(id);
    }
  }
  const entries = altered.length > 0 ? await findEntriesOf(tx, chain, kind, altered) : [];
  return entries.map(({ sequence, content }) =>
    problem('ALTERED', sequence, 'was altered: its encrypted details.', { kind, content }),
  );
}

/** Checks the chain, and then that the rows say what it says. Seal first, so that little is left waiting. */
export const verifyStored = (platform: Platform, sealer: Sealer, chain: string): Promise<Findings> =>
  atOneMoment(platform, async (tx) => {
    const { entries, problems, notes, prunedUntil } = await verifyLinks(tx, chain, sealer.keys);
    const waiting: string[] = [];
    for await (const batch of everyUnsealed(tx, chain))
      for (const entry of batch)
        if (sealer.originOf(entry, false) === 'HANDRAIL') waiting.push(entry.position);
    for (const kind of Object.keys(TABLE_OF_KIND) as RowKind[]) {
      const differences = await findDifferences(tx, chain, kind, { prunedUntil, waiting });
      problems.push(...differences.map((difference) => describe(kind, difference)));
      problems.push(...(await verifyDetails(tx, platform.cipher, chain, kind)));
    }
    return { entries, problems: earliestFirst(problems), notes };
  });
