import { setTimeout as sleep } from 'node:timers/promises';
import type { Reach } from '../../callers/caller.ts';
import { badInput } from '../../platform/errors.ts';
import type { Platform } from '../../platform/platform.ts';
import { notify } from '../notifications/raise.ts';
import type { StoredVerification } from './chain.entity.ts';
import { listChains, readChain, readLinksAfter, saveVerification } from './chain.store.ts';
import { INSTALLATION_CHAIN, type Line } from './lines.ts';
import type { RecordChainProof, RecordLines, RecordProof } from './proof.types.ts';
import type { RowKind } from './rows.store.ts';
import { Sealer } from './sealer.ts';
import { detailsText, lineOf } from './stored-lines.ts';
import { atOneMoment, verifyStored } from './verify-stored.ts';

const ENTRIES_A_PAGE = 500;
/** A verification that takes longer goes on in the background, so that no proxy cuts it off. */
const VERIFY_WAIT_MS = 10_000;

export class ProofService {
  readonly sealer: Sealer;
  /** Verifications run one at a time. Those who ask for a workspace's before it has begun share it. */
  #turn: Promise<unknown> = Promise.resolve();
  readonly #waiting = new Map<string, Promise<void>>();

  constructor(private readonly platform: Platform) {
    this.sealer = new Sealer(platform);
  }

  async proof({ workspaceId }: Reach): Promise<RecordProof> {
    return {
      workspace: await this.#proofOf(workspaceId),
      installation: await this.#proofOf(INSTALLATION_CHAIN),
    };
  }

  async lines({ workspaceId }: Reach, after: number, ofInstallation: boolean): Promise<RecordLines> {
    if (!Number.isSafeInteger(after) || after < 0) throw badInput("after must be an entry's number, or 0.");
    const chain = ofInstallation ? INSTALLATION_CHAIN : workspaceId;
    const [{ head }, links] = await atOneMoment(
      this.platform,
      async (tx) =>
        [await readChain(tx, chain), await readLinksAfter(tx, chain, after, ENTRIES_A_PAGE)] as const,
    );
    const isAtEnd = links.length < ENTRIES_A_PAGE;
    const lines: Line[] = [];
    for (const link of links) {
      const line = lineOf(link);
      if (line.type === 'entry')
        line.details = detailsText(
          this.platform.cipher,
          line.kind as RowKind,
          line.content?.id ?? '',
          link.sealedDetails,
        );
      lines.push(line);
      if (link.checkpoint && !(isAtEnd && link === links.at(-1))) lines.push(link.checkpoint);
    }
    if (isAtEnd && head) lines.push(head.checkpoint);
    return {
      lines: lines.map((line) => JSON.stringify(line)),
      last: links.at(-1)?.sequence ?? after,
      isAtEnd,
    };
  }

  /** Starts to verify both of a workspace's chains. Returns a moment that the results will not have started before. */
  async requestVerification({ workspaceId }: Reach): Promise<Date> {
    const requestedAt = new Date();
    const done = this.#waiting.get(workspaceId) ?? this.#queue(workspaceId);
    await Promise.race([done, sleep(VERIFY_WAIT_MS, undefined, { ref: false })]);
    return requestedAt;
  }

  /** The daily check. Owners hear of a broken record each time. */
  async verifyAll(): Promise<void> {
    const { database, log } = this.platform;
    for (const chain of await listChains(database)) {
      await this.#verify(chain, { reminds: true }).catch((error: unknown) =>
        log.error({ err: error, chain }, 'The record could not be verified'),
      );
    }
  }

  #queue(workspaceId: string): Promise<void> {
    const done = this.#turn.then(async () => {
      this.#waiting.delete(workspaceId);
      for (const chain of [INSTALLATION_CHAIN, workspaceId]) await this.#verify(chain, { reminds: false });
    });
    this.#waiting.set(workspaceId, done);
    this.#turn = done.catch((error: unknown) =>
      this.platform.log.error({ err: error, workspaceId }, 'The record could not be verified'),
    );
    return done;
  }

  async #verify(chain: string, { reminds }: { reminds: boolean }): Promise<void> {
    const startedAt = new Date().toISOString();
    await this.sealer.seal();
    const findings = await verifyStored(this.platform, this.sealer, chain);
    const workspaceId = chain === INSTALLATION_CHAIN ? null : chain;
    await this.platform.database.transaction(async (tx) => {
      await tx.lock(`record-verification:${chain}`);
      const before = this.#ifGenuine(chain, (await readChain(tx, chain)).verification);
      if (before && before.startedAt > startedAt) return;
      await saveVerification(tx, chain, this.sealer.keys.newest.signed({ ...findings, chain, startedAt }));
      const [first] = findings.problems;
      const isNews = first?.message !== before?.problems[0]?.message;
      if (first && (reminds || isNews)) notify(tx, workspaceId, 'RECORD_BROKEN', {});
      tx.publish({ topic: 'ACTIVITY', workspaceId });
    });
  }

  #ifGenuine(chain: string, stored: StoredVerification | null): StoredVerification | null {
    return stored?.chain === chain && this.sealer.keys.hasSigned(stored) ? stored : null;
  }

  async #proofOf(chain: string): Promise<RecordChainProof> {
    const { keys } = this.sealer;
    const { head, verification: stored } = await readChain(this.platform.database, chain);
    const verification = this.#ifGenuine(chain, stored);
    const signer = keys.signerOf(chain, head);
    return {
      publicKey: (signer ?? keys.newest).publicKey,
      checkpoint: signer ? JSON.stringify(head!.checkpoint) : null,
      verification: verification && { ...verification, startedAt: new Date(verification.startedAt) },
    };
  }
}
