import DataLoader from 'dataloader';
import type { Transaction } from '../../platform/database/transaction.ts';
import { LONG_STEP_BYTES, longSteps, type Stepper } from '../../platform/long-steps.ts';
import type { Platform } from '../../platform/platform.ts';
import { cannotDecrypt } from '../../platform/secrets/cipher.ts';
import { threadFor } from '../../platform/threads/payload-threads.ts';
import { Turns } from '../../platform/turns.ts';
import { digestOf, type Envelope } from '../../policy/digest.ts';
import type { CallContext } from '../../policy/effects/parts.ts';
import type { HeldAction } from './held-action.entity.ts';
import { readSealed, type SealedPart } from './held-action-reads.store.ts';
import { replaceEnvelope, saveSealedResult } from './held-action-writes.store.ts';

type Identity = Pick<HeldAction, 'id' | 'agentId' | 'tool' | 'destination'>;

/** What a held action would do, and where. */
export interface Call {
  payload: unknown;
  context?: CallContext | null;
}

/** A call that was found to have a hold's digest, and that hold as it was then. */
export interface CheckedCall {
  hold: HeldAction;
  call: Call;
}

/** Stands for a value that is stored and cannot be decrypted, where null stands for one that is not stored. */
const UNDECRYPTABLE = Symbol('undecryptable');

const readable = (value: unknown) => (value === UNDECRYPTABLE ? null : value);

const DIGESTED = ['id', 'agentId', 'tool', 'destination', 'digest'] as const;

/** Ties a sealed value to its row. An edit moves the envelope to `original`, so those two share a context. */
export const heldContext = (id: string, part: SealedPart) => `${part === 'result' ? 'result' : 'held'}:${id}`;

export const envelopeOf = (
  { agentId, tool, destination }: Omit<Envelope, 'v' | 'payload'>,
  { payload, context }: Call,
): Envelope => ({
  v: 1,
  agentId,
  tool,
  destination,
  payload,
  ...(context && { context }),
});

/** Encrypts and decrypts payloads and results. They are stored as text, so nothing reorders their keys. */
export class HeldContent {
  readonly #loaders: Record<SealedPart, DataLoader<string, string | null>>;
  /** A claim hands out the very payload that it checked, without a second read that could fail or differ. */
  readonly #checked = new WeakMap<HeldAction, Call>();
  readonly #justAsked = new WeakMap<HeldAction, Call>();
  readonly #largeReads = new Turns(1);

  constructor(private readonly platform: Platform) {
    const loader = (part: SealedPart) =>
      new DataLoader((ids: readonly string[]) => readSealed(platform.database, part, ids), {
        cache: false,
        maxBatchSize: 200,
      });
    this.#loaders = { envelope: loader('envelope'), original: loader('original'), result: loader('result') };
  }

  seal(hold: Identity, call: Call) {
    const envelope = envelopeOf(hold, call);
    const text = JSON.stringify(envelope);
    const sealedEnvelope = this.platform.cipher.seal(text, heldContext(hold.id, 'envelope'));
    return { digest: digestOf(envelope), sealedEnvelope, contentBytes: Buffer.byteLength(text) };
  }

  /** Lets the answer to a new hold quote its call without reading it back. No claim relies on this. */
  rememberAsked(hold: HeldAction, call: Call): void {
    this.#justAsked.set(hold, call);
  }

  /** Does what `seal` does, from a payload's JSON and a digest that were worked out beforehand. */
  sealLarge(
    hold: Identity,
    { context }: Omit<Call, 'payload'>,
    { json, digest }: { json: Buffer; digest: string },
  ) {
    const rest = JSON.stringify(envelopeOf(hold, { payload: undefined, context })).slice(1);
    const text = Buffer.concat([Buffer.from('{"payload":'), json, Buffer.from(`,${rest}`)]);
    const sealedEnvelope = this.platform.cipher.seal(text, heldContext(hold.id, 'envelope'));
    return { digest, sealedEnvelope, contentBytes: text.length };
  }

  /** Keeps the agent's own payload as the original. Does nothing if the edit changes nothing. */
  async edit(tx: Transaction, hold: HeldAction, call: Call): Promise<void> {
    const { digest, sealedEnvelope, contentBytes } = this.seal(hold, call);
    if (digest === hold.digest) return;
    await replaceEnvelope(tx, hold.id, sealedEnvelope);
    this.#checked.delete(hold);
    Object.assign(hold, { digest, edited: true, contentBytes: hold.contentBytes + contentBytes });
  }

  async saveResult(tx: Transaction, hold: HeldAction, result: unknown): Promise<void> {
    if (result === undefined || result === null) return;
    const text = JSON.stringify(result);
    const sealed = this.platform.cipher.seal(text, heldContext(hold.id, 'result'));
    await saveSealedResult(tx, hold.id, sealed);
    hold.contentBytes += Buffer.byteLength(text);
  }

  /** Does the work of `verified` for a large call, in a thread and with no lock held. Null if it does not pass. */
  async checkAhead(hold: HeldAction): Promise<CheckedCall | null> {
    const { id, agentId, tool, destination } = hold;
    const text = this.#decrypt(id, 'envelope', await this.#loaders.envelope.load(id));
    if (text === null) return null;
    const digest = await threadFor(text.length).run(hold, 'digestOfStored', text, {
      agentId,
      tool,
      destination,
    });
    return digest === hold.digest ? { hold, call: JSON.parse(text) as Call } : null;
  }

  /** The call, if what is stored still has the digest that was approved. The hold must be locked. */
  async verified(tx: Transaction, hold: HeldAction, ahead?: CheckedCall | null): Promise<Call | null> {
    if (ahead && DIGESTED.every((field) => ahead.hold[field] === hold[field]))
      this.#checked.set(hold, ahead.call);
    const checked = this.#checked.get(hold);
    if (checked) return checked;
    const [sealed] = await readSealed(tx, 'envelope', [hold.id]);
    const stored = readable(this.#open(hold.id, 'envelope', sealed ?? null)) as Envelope | null;
    if (!stored || digestOf(envelopeOf(hold, stored)) !== hold.digest) return null;
    this.#checked.set(hold, stored);
    return stored;
  }

  /** Tells why `verified` gave null. */
  async isUndecryptable(tx: Transaction, { id }: HeldAction): Promise<boolean> {
    const [sealed] = await readSealed(tx, 'envelope', [id]);
    return !!sealed && this.#decrypt(id, 'envelope', sealed) === null;
  }

  /** Says which part cannot be decrypted, and what to do. Null if all that is stored can be. */
  async decryptionProblem(hold: HeldAction, reader?: Stepper): Promise<string | null> {
    for (const [part, noun, mayBeStored] of [
      ['envelope', 'payload', true],
      ['original', 'original payload', hold.edited],
      ['result', 'result', hold.closedAt],
    ] as const)
      if (mayBeStored && (await this.#load(hold, part, reader)) === UNDECRYPTABLE) return cannotDecrypt(noun);
    return null;
  }

  /** A hold's result, or else why it cannot be read. One that was never stored is null, with no problem. */
  async readResult(hold: HeldAction, reader: Stepper): Promise<{ result: unknown; problem: string | null }> {
    const value = await this.#load(hold, 'result', reader);
    return { result: readable(value), problem: value === UNDECRYPTABLE ? cannotDecrypt('result') : null };
  }

  /**
   * The call as it stands. It is null once pruned, and if it cannot be decrypted. Name the `reader` wherever a caller
   * can have it read at will.
   */
  async readCall(hold: HeldAction, reader?: Stepper): Promise<Call | null> {
    const known = this.#checked.get(hold) ?? this.#justAsked.get(hold);
    return known ?? (readable(await this.#load(hold, 'envelope', reader)) as Call | null);
  }

  /** The calls of several holds, in the same order. */
  async readCalls(ids: readonly string[]): Promise<(Call | null)[]> {
    const sealed = await readSealed(this.platform.database, 'envelope', ids);
    return ids.map((id, index) => readable(this.#open(id, 'envelope', sealed[index] ?? null)) as Call | null);
  }

  async read(hold: HeldAction, part: SealedPart, reader?: Stepper): Promise<unknown> {
    if (part === 'envelope') return (await this.readCall(hold, reader))?.payload ?? null;
    const value = readable(await this.#load(hold, part, reader));
    return part === 'result' ? value : ((value as Envelope | null)?.payload ?? null);
  }

  /**
   * Opening a large value is one step of the reader's, and answering with it is another. A reader's large values are
   * fetched one at a time, so that those which wait for their steps take no memory.
   */
  async #load({ id, contentBytes }: HeldAction, part: SealedPart, reader?: Stepper): Promise<unknown> {
    const fetchSealed = () => this.#loaders[part].load(id);
    if (!reader || contentBytes <= LONG_STEP_BYTES) return this.#open(id, part, await fetchSealed());
    return this.#largeReads.take(`${reader.workspaceId} ${reader.agentId ?? ''}`, async () => {
      const sealed = await fetchSealed();
      await longSteps.next(reader, sealed?.length ?? 0);
      const value = this.#open(id, part, sealed);
      await longSteps.next(reader, sealed?.length ?? 0);
      return value;
    });
  }

  #open(id: string, part: SealedPart, sealed: string | null): unknown {
    if (sealed === null) return null;
    const text = this.#decrypt(id, part, sealed);
    return text === null ? UNDECRYPTABLE : JSON.parse(text);
  }

  #decrypt(id: string, part: SealedPart, sealed: string | null): string | null {
    if (sealed === null) return null;
    try {
      return this.platform.cipher.open(sealed, heldContext(id, part));
    } catch (error) {
      this.platform.log.error(
        { err: error, heldActionId: id },
        `The stored ${part} of a held action cannot be opened`,
      );
      return null;
    }
  }
}
