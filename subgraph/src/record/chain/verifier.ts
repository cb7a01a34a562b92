import {
  digestOf,
  FIRST_PREVIOUS,
  handoverStatement,
  hasValidSignature,
  isSignedBy,
  nextHash,
  sha256,
  type Checkpoint,
  type Entry,
  type Handover,
  type Line,
  type Omitted,
  type PrunedRun,
} from './lines.ts';
import { Notes } from './notes.ts';
import { earliestFirst, MOST_PROBLEMS, problem, type Findings, type Problem } from './problems.ts';

export interface Expectations {
  /** Public keys that are known to be the installation's. A handover extends the trust. */
  keys: string[];
  /** A checkpoint that was kept elsewhere. The lines must pass through it, or begin right after it. */
  earlier?: Checkpoint;
  /** Whether a filter may have left entries out. */
  partial?: boolean;
}

const BY_FILTER = 'If a filter or a cursor left it out, add --partial.';

/** Checks one chain, a line at a time, in memory that does not grow with it. */
export class ChainVerifier {
  readonly notes = new Notes();
  readonly #problems: Problem[] = [];
  /** The first entry that rests on each key. */
  readonly #signers = new Map<string, number>();
  readonly #handovers: Handover[] = [];
  #chain: string | undefined;
  #key: string | undefined;
  #sequence = 0;
  #hash = FIRST_PREVIOUS;
  #signedThrough = 0;
  #entries = 0;
  #hasMetEarlier = false;
  #isPastUpgrade = false;

  constructor(private readonly expected: Expectations) {
    this.#chain = expected.earlier?.chain;
  }

  read(line: Line): void {
    this.#chain ??= line.chain;
    if (line.chain !== this.#chain)
      this.report(problem('INSERTED', this.#sequence + 1, 'belongs to another chain.'));
    else if (line.type === 'entry') this.#readEntry(line);
    else if (line.type === 'checkpoint') this.#readCheckpoint(line);
    else if (line.type === 'pruned') this.#readPruned(line);
    else this.#readOmitted(line);
  }

  report(found: Problem): void {
    if (this.#problems.length < MOST_PROBLEMS) this.#problems.push(found);
  }

  reportUnreadable(lineNumber: number): void {
    this.report(problem('ALTERED', this.#sequence + 1, `cannot be read, on line ${lineNumber}.`));
  }

  finish(): Findings {
    const { earlier } = this.expected;
    const unsigned = this.#signedThrough + 1;
    if (earlier && earlier.sequence > this.#sequence) {
      const what = `was removed with all after it: the earlier checkpoint reaches entry ${earlier.sequence}.`;
      this.report(problem('REMOVED', this.#sequence + 1, what));
    } else if (earlier && !this.#hasMetEarlier) {
      const what = 'is not here, so the earlier checkpoint cannot be compared. Use a later one.';
      this.report(problem('REMOVED', earlier.sequence, what));
    }
    if (unsigned <= this.#sequence && this.#problems.length === 0) {
      const what = 'and those after it have no checkpoint: they were added, or the end was cut off.';
      this.report(problem('UNSIGNED', unsigned, what));
    }
    const trusted = this.#trustedKeys();
    for (const [key, sequence] of this.#signers) {
      if (!trusted.has(key))
        this.report(problem('UNSIGNED', sequence, `is signed by a key that is not trusted: ${key}`));
    }
    return { entries: this.#entries, problems: earliestFirst(this.#problems), notes: this.notes.list() };
  }

  #readEntry(entry: Entry): void {
    const { sequence, content } = entry;
    if (!this.#arriveAt(sequence, entry.previous, entry)) return;
    this.#entries++;
    const hasOtherDetails = entry.details !== undefined && sha256(entry.details) !== content?.detailsDigest;
    if (hasOtherDetails || nextHash(entry.previous, digestOf(entry)) !== entry.hash)
      this.report(problem('ALTERED', sequence, 'was altered.', entry));
    else this.#understand(entry);
    this.#advance(sequence, entry.hash);
  }

  #understand(entry: Entry): void {
    this.notes.read(entry);
    if (entry.origin !== 'UPGRADE') this.#isPastUpgrade = true;
    else if (this.#isPastUpgrade)
      this.report(problem('INSERTED', entry.sequence, 'was inserted: the upgrade was over.', entry));
    if (entry.kind === 'KEY_CHANGED') this.#readHandover(entry);
    if (entry.kind === 'CHAIN_BROKEN') {
      const what =
        'was sealed onto an end that Handrail had not signed. Entries before it may have been removed.';
      this.report(problem('REMOVED', entry.sequence, what));
    }
  }

  #readHandover({ chain, previous, sequence, content }: Entry): void {
    const handover = content as Handover;
    const { from, to, fromSignature, toSignature } = handover;
    const statement = handoverStatement(chain, previous, from, to);
    if (isSignedBy(from, statement, fromSignature) && isSignedBy(to, statement, toSignature)) {
      this.#handovers.push(handover);
      this.#key = to;
    } else this.report(problem('UNSIGNED', sequence, 'changes the key without the signatures of both.'));
  }

  #readCheckpoint(checkpoint: Checkpoint): void {
    if (!this.#arriveAt(checkpoint.sequence + 1, null)) return;
    if (this.#sequence > this.#signedThrough && checkpoint.hash !== this.#hash) {
      const what = `or one up to entry ${checkpoint.sequence} was altered, and the hashes were made anew.`;
      this.report(problem('ALTERED', this.#signedThrough + 1, what));
    } else if (checkpoint.hash !== this.#hash && this.#hash !== FIRST_PREVIOUS)
      this.report(problem('ALTERED', checkpoint.sequence, 'has two checkpoints that disagree.'));
    this.#acceptSigned(checkpoint);
  }

  #readPruned(run: PrunedRun): void {
    if (!this.#arriveAt(run.from, run.previous)) return;
    this.notes.countPruned(run.sequence - run.from + 1);
    this.#acceptSigned(run);
  }

  #readOmitted({ from, digests }: Omitted): void {
    if (!this.expected.partial) this.report(problem('REMOVED', from, `is missing. ${BY_FILTER}`));
    if (!this.#arriveAt(from, null)) return;
    this.notes.countOmitted(digests.length);
    for (const digest of digests) this.#advance(this.#sequence + 1, nextHash(this.#hash, digest));
  }

  #acceptSigned(signed: Checkpoint | PrunedRun): void {
    const first = Math.min(this.#signedThrough + 1, signed.sequence);
    // Pruning signs with the key of its own day, which may be a later one than the chain has come to here.
    const isRetired =
      signed.key !== this.#key && this.#handovers.some((handover) => handover.from === signed.key);
    if (!hasValidSignature(signed) || isRetired)
      this.report(problem('UNSIGNED', first, 'is under a signature that is forged, or by a retired key.'));
    else if (!this.#signers.has(signed.key)) this.#signers.set(signed.key, first);
    this.#signedThrough = signed.sequence;
    this.#advance(signed.sequence, signed.hash);
  }

  /** Checks that what begins at `sequence` follows what has been read. Returns false if it is to be ignored. */
  #arriveAt(sequence: number, previous: string | null, entry?: Entry): boolean {
    const due = this.#sequence + 1;
    if (sequence < due) return this.#reportLate(sequence, entry);
    if (sequence > due) this.#skipTo(sequence, previous);
    else if (previous !== null && previous !== this.#hash)
      this.report(
        problem('REORDERED', sequence, 'is out of order: it was sealed after another entry.', entry),
      );
    return true;
  }

  #reportLate(sequence: number, entry?: Entry): false {
    const missed = this.#problems.findIndex((one) => one.fault === 'REMOVED' && one.sequence === sequence);
    if (missed >= 0) this.#problems[missed] = problem('REORDERED', sequence, 'is out of order.', entry);
    else this.report(problem('INSERTED', sequence, 'was inserted, or is out of order.', entry));
    return false;
  }

  #skipTo(sequence: number, previous: string | null): void {
    const { earlier, partial } = this.expected;
    const isAtStart = this.#sequence === 0;
    const continuesEarlier = isAtStart && earlier?.sequence === sequence - 1;
    if (continuesEarlier || (partial && this.#signedThrough === this.#sequence))
      this.notes.countOmitted(sequence - this.#sequence - 1);
    else {
      const first =
        isAtStart && earlier && earlier.sequence < sequence ? earlier.sequence + 1 : this.#sequence + 1;
      this.report(problem('REMOVED', first, isAtStart ? `was removed. ${BY_FILTER}` : 'was removed.'));
    }
    this.#signedThrough = this.#sequence = sequence - 1;
    this.#hash = FIRST_PREVIOUS;
    if (previous !== null) this.#advance(sequence - 1, previous);
  }

  #advance(sequence: number, hash: string): void {
    const { earlier } = this.expected;
    [this.#sequence, this.#hash] = [sequence, hash];
    if (earlier?.sequence !== sequence || this.#hasMetEarlier) return;
    this.#hasMetEarlier = true;
    if (!hasValidSignature(earlier) || earlier.hash !== hash) {
      const what = 'or one before it was replaced: the chain differs from the earlier checkpoint.';
      this.report(problem('ALTERED', sequence, what));
    }
  }

  #trustedKeys(): Set<string> {
    const trusted = new Set(this.expected.keys);
    for (const { from, to } of this.#handovers) if (trusted.has(from)) trusted.add(to);
    for (const { from, to } of this.#handovers.toReversed()) if (trusted.has(to)) trusted.add(from);
    return trusted;
  }
}
