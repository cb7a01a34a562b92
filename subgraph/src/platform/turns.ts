/** Whose work it is. Work that is no agent's has only a workspace. */
export interface Whose {
  readonly workspaceId: string;
  readonly agentId: string | null;
}

interface Line {
  running: number;
  waiting: Set<() => void>;
}

/** How long work may wait for its turn, and the error that it gets after that. */
export interface Patience {
  ms: number;
  error(): Error;
}

/** Runs at most so many pieces of work at once under each name. The rest wait, in order of arrival. */
export class Turns {
  readonly #lines = new Map<string, Line>();

  constructor(
    private readonly atOnce: number,
    private readonly patience?: Patience,
  ) {}

  isFull(name: string): boolean {
    return this.#lines.get(name)?.running === this.atOnce;
  }

  async take<T>(name: string, work: () => Promise<T>): Promise<T> {
    const line = this.#lines.get(name) ?? { running: 0, waiting: new Set() };
    this.#lines.set(name, line);
    if (line.running < this.atOnce) line.running += 1;
    else await this.#wait(line);
    try {
      return await work();
    } finally {
      const [next] = line.waiting;
      if (next) next();
      else if (--line.running === 0) this.#lines.delete(name);
    }
  }

  #wait({ waiting }: Line): Promise<void> {
    const { patience } = this;
    return new Promise((resolve, reject) => {
      const admit = () => {
        waiting.delete(admit);
        clearTimeout(timer);
        resolve();
      };
      const timer =
        patience &&
        setTimeout(() => {
          waiting.delete(admit);
          reject(patience.error());
        }, patience.ms);
      waiting.add(admit);
    });
  }
}

/**
 * Queues work by agent, then by workspace, then for the whole process. However much one agent sends, it has only a few
 * places in its workspace's queue, and the workspace only a few in the process's.
 */
export class FairTurns {
  readonly #agents: Turns;
  readonly #workspaces: Turns;
  readonly #process: Turns;

  constructor(atOnce: { agent: number; workspace: number; process: number }, patience?: Patience) {
    this.#agents = new Turns(atOnce.agent, patience);
    this.#workspaces = new Turns(atOnce.workspace, patience);
    this.#process = new Turns(atOnce.process, patience);
  }

  take<T>({ workspaceId, agentId }: Whose, work: () => Promise<T>): Promise<T> {
    return this.#agents.take(`${workspaceId} ${agentId ?? ''}`, () =>
      this.#workspaces.take(workspaceId, () => this.#process.take('', work)),
    );
  }
}
