import type { Transaction } from '../../platform/database/transaction.ts';
import { readKeysInUse } from '../../platform/installation.store.ts';
import { pendingChainUpgrade } from '../../platform/installation.ts';
import type { Platform } from '../../platform/platform.ts';
import { hasUnsealed, listChains, takeUnsealed, type Unsealed } from './chain.store.ts';
import type { Content, Origin } from './lines.ts';
import { OpenChain } from './open-chain.ts';
import { SigningKeys } from './signing-keys.ts';

const BATCH_SIZE = 1000;
const SEALING_LOCK = 'record-chain';

/** `handrail restore` and `handrail recover` write to the database without a key, so nothing vouches for their entries. */
function isFromCommand(kind: string, content: Content): boolean {
  if (kind !== 'ACTIVITY') return kind === 'RESTORED';
  const actor = content.actor as { id: string } | null;
  return content.kind === 'PAUSED'
    ? actor?.id === 'restore'
    : content.kind === 'RECOVERY_LINK_ISSUED' && !actor;
}

/** Moves queued entries into their chains. Any number of processes may do so, and one lock gives them turns. */
export class Sealer {
  readonly keys: SigningKeys;

  constructor(private readonly platform: Platform) {
    this.keys = new SigningKeys(platform.config.encryptionKeys);
  }

  /** Seals until a batch is not full. With nothing queued, it costs one read. */
  async seal(signal?: AbortSignal): Promise<void> {
    const { database } = this.platform;
    let isFull = await hasUnsealed(database);
    while (isFull && !signal?.aborted)
      isFull = (await database.transaction((tx) => this.#sealBatch(tx))) === BATCH_SIZE;
  }

  /** Adds entries about a chain itself. */
  extend<T>(id: string, work: (chain: OpenChain, tx: Transaction) => T | Promise<T>): Promise<T> {
    return this.platform.database.transaction(async (tx) => {
      await tx.lock(SEALING_LOCK);
      await this.#requireEveryKey(tx);
      const chain = await OpenChain.open(tx, id, this.keys);
      const result = await work(chain, tx);
      await chain.save(tx);
      return result;
    });
  }

  /** Afterwards no chain needs an older key. */
  async handOver(): Promise<void> {
    await this.seal();
    for (const id of await listChains(this.platform.database))
      await this.extend(id, (chain) => chain.handOverTo(this.keys.newest));
  }

  /** Null means that the entry came from outside Handrail. */
  originOf({ chainId, kind, text, voucher }: Unsealed, isUpgrading: boolean): Origin | null {
    if (this.keys.vouchesFor(chainId + kind + text, voucher)) return 'HANDRAIL';
    if (voucher === 'UPGRADE') return isUpgrading ? 'UPGRADE' : null;
    return isFromCommand(kind, JSON.parse(text) ?? {}) ? 'COMMAND' : null;
  }

  async #sealBatch(tx: Transaction): Promise<number> {
    await tx.lock(SEALING_LOCK);
    const batch = await takeUnsealed(tx, BATCH_SIZE);
    await this.#requireEveryKey(tx);
    const upgrade = await pendingChainUpgrade(tx, this.platform.cipher);
    const chains = new Map<string, OpenChain>();
    let strangers = 0;
    for (const entry of batch) {
      const chain = chains.get(entry.chainId) ?? (await OpenChain.open(tx, entry.chainId, this.keys));
      chains.set(entry.chainId, chain);
      const origin = this.originOf(entry, upgrade !== null && chain.isUpgrading);
      if (origin) chain.append(entry.kind, origin, JSON.parse(entry.text));
      else strangers++;
    }
    for (const chain of chains.values()) await chain.save(tx);
    // The migration queued its entries before any other, so a short batch or another entry means that they are through.
    if (batch.length < BATCH_SIZE || batch.some(({ voucher }) => voucher !== 'UPGRADE'))
      await upgrade?.finish();
    // Their rows stay outside the chain, where verification finds them.
    if (strangers > 0)
      this.platform.log.warn({ rows: strangers }, 'Rows of the record were not written by Handrail');
    return batch.length;
  }

  /** A process that lacks a key would take honest entries for forged ones. */
  async #requireEveryKey(tx: Transaction): Promise<void> {
    if ((await readKeysInUse(tx)).every((prefix) => this.platform.cipher.hasKeyFor(prefix))) return;
    throw new Error(
      'The record cannot be sealed here: another process uses an encryption key that this one lacks.',
    );
  }
}
