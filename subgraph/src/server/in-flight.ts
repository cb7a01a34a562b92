import type { DocumentNode } from 'graphql';
import type { Caller } from '../callers/caller.ts';
import { ApiError } from '../platform/errors.ts';
import { BYTES_PER_TOKEN, IN_FLIGHT_MIB, SMALL_REQUEST_BYTES } from './limits.ts';
import { PayloadRoom } from './payload-room.ts';

const MIB = 1024 * 1024;

interface Tally {
  bytes: number;
}

/** What one key or person has in flight. */
interface Account extends Tally {
  leases: number;
  answers: PayloadRoom;
  queries: Map<DocumentNode, { bytes: number; leases: number }>;
}

function weighQuery({ loc }: DocumentNode): number {
  let tokens = 0;
  for (let token = loc!.startToken.next; token; token = token.next) tokens += 1;
  return tokens * BYTES_PER_TOKEN;
}

const tooMuch = (who: string, mib: number) =>
  new ApiError(
    'RATE_LIMITED',
    `${who} has a limit of ${mib} MiB of requests in flight. Nothing was done; send it again when others have been answered.`,
    { retryAfterSeconds: 1 },
  );

/** The memory that one request is counted for, until all the work that uses it has ended. */
export class Lease {
  readonly openedAt = performance.now();
  #bytes = 0;
  #users = 1;
  #query: DocumentNode | undefined;

  constructor(
    readonly caller: Caller,
    private readonly account: Account,
    private readonly process: Tally,
    private readonly onEnd: () => void,
  ) {}

  /** Bounds the stored payloads in this caller's unfinished answers. */
  get answers(): PayloadRoom {
    return this.account.answers;
  }

  /** Throws if there is no room. */
  growTo(bytes: number): void {
    const more = bytes - this.#bytes;
    if (more <= 0 || this.#users === 0) return;
    this.#assertRoom(more, bytes);
    this.#add(more);
  }

  /** Counts the request's parsed query, once for all of the caller's requests that share it. Throws if there is no room. */
  keep(document: DocumentNode): void {
    if (this.#users === 0) return;
    const query = this.account.queries.get(document) ?? { bytes: weighQuery(document), leases: 0 };
    if (query.leases === 0) {
      this.#assertRoom(query.bytes, this.#bytes);
      this.#count(query.bytes);
      this.account.queries.set(document, query);
    }
    query.leases += 1;
    this.#query = document;
  }

  shrinkTo(bytes: number): void {
    this.#add(Math.min(0, bytes - this.#bytes));
  }

  /** A caller can hang up while its request is still being worked on, and the memory is in use until that ends. */
  async during<T>(work: () => T): Promise<Awaited<T>> {
    if (this.#users === 0) return await work();
    this.#users += 1;
    try {
      return await work();
    } finally {
      this.release();
    }
  }

  /** Called once by whoever opened the lease. */
  release(): void {
    if (--this.#users > 0) return;
    this.shrinkTo(0);
    if (this.#query) this.#letGo(this.#query);
    this.onEnd();
  }

  #letGo(document: DocumentNode): void {
    const query = this.account.queries.get(document)!;
    if (--query.leases > 0) return;
    this.account.queries.delete(document);
    this.#count(-query.bytes);
  }

  /** Small requests have some room of their own, so that large ones cannot shut them out. */
  #assertRoom(more: number, requestBytes: number): void {
    const spare = requestBytes <= SMALL_REQUEST_BYTES ? IN_FLIGHT_MIB.spare : 0;
    const isKey = this.caller.kind === 'key';
    if (this.account.bytes + more > (IN_FLIGHT_MIB.caller + spare / 4) * MIB)
      throw tooMuch(isKey ? 'A key' : 'A person', IN_FLIGHT_MIB.caller);
    // Nothing that machines send can keep a person's request out.
    if (isKey && this.process.bytes + more > (IN_FLIGHT_MIB.process + spare) * MIB)
      throw tooMuch('A replica', IN_FLIGHT_MIB.process);
  }

  #add(bytes: number): void {
    this.#bytes += bytes;
    this.#count(bytes);
  }

  #count(bytes: number): void {
    this.account.bytes += bytes;
    this.process.bytes += bytes;
  }
}

/** Counts the bytes of the requests that this process is working on, over every transport. */
export class InFlight {
  readonly #accounts = new Map<string, Account>();
  readonly #process: Tally = { bytes: 0 };

  open(caller: Caller): Lease {
    const account = this.#accounts.get(caller.id) ?? {
      bytes: 0,
      leases: 0,
      answers: new PayloadRoom(),
      queries: new Map(),
    };
    this.#accounts.set(caller.id, account);
    account.leases += 1;
    return new Lease(caller, account, this.#process, () => {
      if (--account.leases === 0) this.#accounts.delete(caller.id);
    });
  }
}
