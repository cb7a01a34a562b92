import type { Caller, Machine } from './callers/caller.ts';
import type { ListedRequests } from './callers/listed-requests.ts';
import type { Person } from './callers/person.ts';
import { ApiError } from './platform/errors.ts';
import type { Services } from './services.ts';

/** What every resolver is given, over HTTP and on a socket alike. */
export class Context {
  constructor(
    readonly services: Services,
    /** A failed sign-in is kept until a field needs a caller, since the schema itself is public. */
    private readonly identity: Caller | ApiError,
    readonly transport: 'http' | 'socket',
    /** Fires when the caller has gone. Made on demand, as few calls wait. */
    readonly departure: () => AbortSignal,
    readonly requestId?: string,
    /** Where answers share a bound on their payloads, waits until this many more bytes fit. */
    readonly roomFor?: (bytes: number) => Promise<void>,
    /** Takes a payload out of the request as its transport parsed it. */
    readonly dropPayload?: (payload: unknown) => void,
    readonly listed?: ListedRequests,
  ) {}

  get caller(): Caller {
    if (this.identity instanceof ApiError) throw this.identity;
    return this.identity;
  }

  get person(): Person {
    const { caller } = this;
    if (caller.kind === 'person') return caller;
    throw new ApiError('NON_HUMAN_ACTOR', 'Only a signed-in person can do this.');
  }

  get machine(): Machine {
    const { caller } = this;
    if (caller.kind === 'key') return caller;
    throw new ApiError('FORBIDDEN', "Only the action's executor can do this, with its key.");
  }
}
