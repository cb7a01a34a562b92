import { recognise, type Credentials } from '../access/identify.ts';
import type { Caller } from '../callers/caller.ts';
import type { ListedRequests, Settled } from '../callers/listed-requests.ts';
import { ApiError } from '../platform/errors.ts';
import type { Services } from '../services.ts';
import { formatError } from './format-error.ts';
import type { Intake } from './intake.ts';
import type { SocketOperations } from './socket-operations.ts';

/** Stands for the operation and the parsed values that a request of its own would be counted for. */
const AROUND_BYTES = 1024;

interface Origin {
  credentials: Credentials;
  requestId: string;
  /** On a socket, each item counts as one of its operations. */
  operations?: SocketOperations;
}

/** Puts each item of one operation's lists through the limits that a request of its own would meet. */
export class LimitedRequests implements ListedRequests {
  count = 0;

  constructor(
    private readonly services: Services,
    private readonly intake: Intake,
    private readonly origin: Origin,
  ) {}

  async run<T>(caller: Caller, bytes: number, work: (caller: Caller) => Promise<T>): Promise<Settled<T>> {
    const { services, intake, origin } = this;
    // The operation itself has been counted, and has had its turn, which pays for its first item.
    const isPaidFor = this.count++ === 0;
    const lease = intake.inFlight.open(caller);
    let leave: (() => void) | undefined;
    try {
      if (!isPaidFor) {
        lease.growTo(bytes + AROUND_BYTES);
        const turn = this.#turn(caller, bytes);
        if (turn) caller = await turn;
        leave = origin.operations?.joinListed();
        const refusal = caller.kind === 'key' && services.keys.requests.spend(caller.id);
        if (refusal) throw refusal;
      }
      return { value: await work(caller) };
    } catch (error) {
      return { error: formatError(services.platform.log, error, origin.requestId) };
    } finally {
      leave?.();
      lease.release();
    }
  }

  /** Returns null if the item may begin at once. Otherwise its credential is checked again once it has waited. */
  #turn(caller: Caller, bytes: number): Promise<Caller> | null {
    let hasCome = false;
    let onTurn: () => unknown = () => (hasCome = true);
    this.intake.share.pace(caller, bytes, () => onTurn());
    if (hasCome) return null;
    return new Promise<void>((resolve) => (onTurn = resolve)).then(async () => {
      const identity = await recognise(this.services, this.origin.credentials);
      if (identity instanceof ApiError) throw identity;
      return identity;
    });
  }
}
