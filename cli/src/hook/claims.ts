import { mkdirSync, readdirSync, readFileSync, rmdirSync, unlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** The right to run one approved call. */
export interface Claim {
  id: string;
  claimToken: string;
}

const FORGOTTEN_AFTER_MS = 24 * 3600 * 1000;

// An allowed call needs no digest, so it does not pay for loading this module.
const digest = (text = '') =>
  process.getBuiltinModule('node:crypto').createHash('sha256').update(text).digest('hex').slice(0, 24);

/** Runs a step that another hook process may have made pointless or impossible a moment ago. */
function unlessOvertaken<Result>(step: () => Result): Result | undefined {
  try {
    return step();
  } catch (error) {
    if (['ENOENT', 'ENOTEMPTY'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}

/**
 * One process claims an action and another reports its outcome, so each token waits in a file between them.
 * A file is named by its time, its hold, its session and the labels by which later events know its call.
 */
export class Claims {
  constructor(private readonly folder: string) {}

  save(session: string | undefined, labels: string[], claim: Claim): void {
    const name = [Date.now(), ...[claim.id, session, ...labels].map((part) => digest(part))].join('.');
    const write = () => {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      writeFileSync(join(this.folder, name), JSON.stringify(claim), { mode: 0o600 });
      return true;
    };
    if (!unlessOvertaken(write)) write();
  }

  has(session: string | undefined, label: string): boolean {
    return this.#find(session, label).length > 0;
  }

  /** Of identical calls, each takes one claim. The newest goes first, since an older one may have been interrupted. */
  take(session: string | undefined, label: string): Claim | null {
    for (const name of this.#find(session, label)) {
      const saved = unlessOvertaken(() => readFileSync(join(this.folder, name), 'utf8'));
      if (saved === undefined || !this.#remove(name)) continue;
      this.tidy();
      return JSON.parse(saved) as Claim;
    }
    this.tidy();
    return null;
  }

  /** Drops the claims that no event will come for, and the folder once it is empty. */
  tidy(endedSession?: string): void {
    const ended = endedSession === undefined ? [] : this.#find(endedSession);
    const old = this.#names().filter((name) => Date.now() - parseInt(name) > FORGOTTEN_AFTER_MS);
    for (const name of [...ended, ...old]) this.#remove(name);
    unlessOvertaken(() => rmdirSync(this.folder));
  }

  #names(): string[] {
    return unlessOvertaken(() => readdirSync(this.folder)) ?? [];
  }

  #find(session: string | undefined, label?: string): string[] {
    const matches = (name: string) => {
      const [, , itsSession, ...labels] = name.split('.');
      return itsSession === digest(session) && (label === undefined || labels.includes(digest(label)));
    };
    return this.#names().filter(matches).toSorted().toReversed();
  }

  /** Only one process succeeds in this. */
  #remove(name: string): boolean {
    return unlessOvertaken(() => (unlinkSync(join(this.folder, name)), true)) ?? false;
  }
}
