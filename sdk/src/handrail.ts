import { ApprovedLoop, type LoopOptions } from './approved-loop.ts';
import { Client } from './client.ts';
import { performIfAllowed, type CallOptions, type GuardOptions, type Performed, type Tool } from './guard.ts';
import { superviseRun, type ActiveRun, type RunOptions } from './runs.ts';

/** Puts an agent's tools behind the gate. One is enough for a process. */
export class Handrail extends Client {
  readonly #tools = new Map<string, Tool>();
  /** Holds that a call is waiting for. The loop leaves them to it, as only the call has its context. */
  readonly #awaited: string[] = [];

  /** Returns the tool as a function that runs only if it may, and otherwise throws a `NotPerformedError`. */
  guard<Input, Output>(tool: Tool<Input, Output>, defaults: GuardOptions = {}) {
    this.register(tool);
    return async (input: Input, options?: CallOptions): Promise<Output> =>
      (await this.attempt(tool, input, { ...defaults, ...options })).result;
  }

  /** Lets `performApproved` run this tool. `guard` and the adapters do it for you. */
  register(tool: Tool): void {
    this.#tools.set(tool.name, tool);
  }

  /** One guarded call, which also tells whether a person approved or edited it, and whether it is a replay. */
  attempt<Input, Output>(
    tool: Tool<Input, Output>,
    input: Input,
    options: CallOptions = {},
  ): Promise<Performed<Output>> {
    return performIfAllowed(this, tool, input, options, this.#awaited);
  }

  /** Performs guarded tools' actions that are approved after their call has returned, or were while this process was down. */
  performApproved(options: LoopOptions = {}): { stop(): Promise<void> } {
    return new ApprovedLoop(this, this.#tools, this.#awaited, options);
  }

  /** Does the work as one run, once no pause holds it back. Every ask made inside names the run. */
  run<Result>(options: RunOptions, work: (run: ActiveRun) => Result | Promise<Result>): Promise<Result> {
    return superviseRun(this, options, (started, run) => this.within(started, () => work(run)));
  }
}
