import { AsyncLocalStorage } from 'node:async_hooks';
import { FairTurns, Turns, type Patience, type Whose } from '../turns.ts';
import { overloaded } from './overload.ts';

/** A person's request may take connections that machines may not, and a pause may take the very last. */
export type KeptLane = 'person' | 'stop';

/** One for the process: before Node.js 24, every promise pays for each storage that has ever been used. */
const currentLane = new AsyncLocalStorage<{ lane: KeptLane | null }>();

/**
 * Shares out the connections of the two pools: the ORM's 12, and the 8 for plain queries. Work waits here rather than
 * in a pool, so that the pools always have connections left for people, and one for a pause.
 */
export class Lanes {
  readonly patience: Patience = { ms: 10_000, error: overloaded };
  readonly #orm = { shared: this.#turns(9), person: this.#turns(2) };
  /** The sign-in library and the rate limiter use the remaining connections directly. */
  readonly #plain = this.#turns(5);
  readonly #machines = {
    read: new FairTurns({ agent: 8, workspace: 16, process: Infinity }, this.patience),
    write: new FairTurns({ agent: 4, workspace: 6, process: Infinity }, this.patience),
  };

  /** Whatever this work asks of the database uses the lane's connections. */
  async keptFor<T>(lane: KeptLane, work: () => T): Promise<Awaited<T>> {
    const current: { lane: KeptLane | null } = { lane };
    try {
      return await currentLane.run(current, work);
    } finally {
      // A timer or a queue that the work has started goes on in the shared lane.
      current.lane = null;
    }
  }

  /** Makes a machine's call wait behind its own agent's and workspace's, before it takes any connection. */
  inTurn<T>(kind: 'read' | 'write', whose: Whose, work: () => Promise<T>): Promise<T> {
    return this.#machines[kind].take(whose, work);
  }

  withOrmConnection<T>(work: () => Promise<T>): Promise<T> {
    const lane = currentLane.getStore()?.lane;
    if (lane === 'stop') return work();
    const { shared, person } = this.#orm;
    return (lane === 'person' && shared.isFull('') ? person : shared).take('', work);
  }

  withPlainConnection<T>(work: () => Promise<T>): Promise<T> {
    return currentLane.getStore()?.lane ? work() : this.#plain.take('', work);
  }

  #turns(atOnce: number): Turns {
    return new Turns(atOnce, this.patience);
  }
}
