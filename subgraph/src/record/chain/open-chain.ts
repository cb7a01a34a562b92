import type { Transaction } from '../../platform/database/transaction.ts';
import { insertLinks, readChain, readLastLink, saveHead, type Link } from './chain.store.ts';
import {
  digestOf,
  FIRST_PREVIOUS,
  handoverStatement,
  nextHash,
  type Content,
  type EntryKind,
  type Origin,
} from './lines.ts';
import type { SigningKey, SigningKeys } from './signing-keys.ts';

/** Besides the newest checkpoint, one is kept at each multiple of this. */
const CHECKPOINT_EVERY = 1000;

/** The end of one chain, in a transaction that holds the sealing lock. */
export class OpenChain {
  readonly #links: Link[] = [];
  readonly #chainedAt = new Date();

  private constructor(
    private readonly id: string,
    public key: SigningKey,
    private end: { sequence: number; hash: string },
    /** Whether nothing but rows older than the chain has been sealed yet. */
    public isUpgrading: boolean,
  ) {}

  /** Extending an end that is not the signed one would hide what was cut off, so the chain is first made to say so. */
  static async open(tx: Transaction, id: string, keys: SigningKeys): Promise<OpenChain> {
    const { head } = await readChain(tx, id);
    const last = await readLastLink(tx, id);
    const signer = keys.signerOf(id, head);
    const isIntact = signer ? head!.checkpoint.sequence >= (last?.sequence ?? 0) : !head && !last;
    const end = (isIntact ? head?.checkpoint : last) ?? { sequence: 0, hash: FIRST_PREVIOUS };
    const chain = new OpenChain(id, signer ?? keys.newest, end, last ? last.origin === 'UPGRADE' : !head);
    if (!isIntact) chain.note('CHAIN_BROKEN', {});
    return chain;
  }

  append(kind: EntryKind, origin: Origin, content: Content): void {
    const [chain, chainedAt] = [this.id, this.#chainedAt];
    const [sequence, previous] = [this.end.sequence + 1, this.end.hash];
    const hash = nextHash(
      previous,
      digestOf({ chain, content, kind, origin, chainedAt: chainedAt.toISOString() }),
    );
    const checkpoint =
      sequence % CHECKPOINT_EVERY === 0 ? this.key.headAt(chain, sequence, hash).checkpoint : null;
    this.#links.push({
      chainId: chain,
      sequence,
      kind,
      origin,
      chainedAt,
      content,
      previous,
      hash,
      checkpoint,
    });
    this.end = { sequence, hash };
    this.isUpgrading &&= origin === 'UPGRADE';
  }

  /** Adds an entry about the chain itself. */
  note(kind: EntryKind, content: object): void {
    this.append(kind, 'HANDRAIL', { ...content, createdAt: this.#chainedAt.toISOString() });
  }

  handOverTo(next: SigningKey): void {
    if (next === this.key) return;
    const [from, to] = [this.key.publicKey, next.publicKey];
    const statement = handoverStatement(this.id, this.end.hash, from, to);
    const signatures = { fromSignature: this.key.sign(statement), toSignature: next.sign(statement) };
    this.key = next;
    this.note('KEY_CHANGED', { from, to, ...signatures });
  }

  async save(tx: Transaction): Promise<void> {
    if (this.#links.length === 0) return;
    await insertLinks(tx, this.#links);
    await saveHead(tx, this.id, this.key.headAt(this.id, this.end.sequence, this.end.hash));
  }
}
