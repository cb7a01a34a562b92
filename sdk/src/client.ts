import { AsyncLocalStorage } from 'node:async_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { PERFORM_MS } from './endpoint.ts';
import { HandrailError, isPassing, messageOf } from './errors.ts';
import * as api from './generated/graphql.ts';
import { backoffMs, Transport, type SocketOptions } from './transport.ts';
import type { AdmissionInput, GateInput, HeldAction, Run, Verdict } from './types.ts';

export interface ClientOptions extends SocketOptions {
  /** The agent that a service key acts for, where a call names none. */
  agentId?: string;
  /** Hears of failures that no caller is waiting for. The default prints a warning. */
  onError?: (error: unknown) => void;
}

export interface Claim {
  id: string;
  claimToken: string;
}

export type Outcome = { result: unknown } | { error: string };

/** Each client's current run. Clients share it, since before Node.js 24 each storage ever used slows every promise. */
const currentRuns = new AsyncLocalStorage<ReadonlyMap<Client, Run>>();

/** Handrail's API for machines, one method an operation. */
export class Client extends Transport {
  readonly agentId: string | undefined;
  readonly onError: (error: unknown) => void;

  constructor(options: ClientOptions = {}) {
    super(options);
    this.agentId = options.agentId;
    this.onError = options.onError ?? ((error) => process.emitWarning(messageOf(error), 'Handrail'));
    this.warn = this.onError;
  }

  /** Asks the gate. On ALLOW the caller performs the action. */
  async evaluate(input: GateInput): Promise<Verdict> {
    return this.ask(this.#inContext(input), this.#timeoutFor(input));
  }

  /** Asks the gate, and has Handrail perform the action through the tool's connection, which may take minutes. */
  async invoke(input: GateInput): Promise<Verdict> {
    const variables = { input: this.#inContext(input) };
    return (await this.request(api.InvokeDocument, variables, this.#timeoutFor(input) + PERFORM_MS))
      .invokeTool;
  }

  async settleCost(actionId: string, cost: number): Promise<void> {
    await this.request(api.SettleCostDocument, { actionId, cost });
  }

  async heldAction(id: string): Promise<(HeldAction & { result: unknown }) | null> {
    return (await this.request(api.HeldActionDocument, { id })).heldAction;
  }

  /** Begins an approved action. The token is null if it may not begin, or somebody else has begun it. */
  async claim(id: string): Promise<{ claimToken: string | null; heldAction: HeldAction }> {
    return (await this.request(api.ClaimDocument, { id })).claimHeldAction;
  }

  /** Handrail ignores a repeat of this, and only this process knows the outcome, so it waits out a short outage. */
  async complete({ id, claimToken }: Claim, outcome: Outcome, patienceMs = 60_000): Promise<void> {
    const deadline = Date.now() + patienceMs;
    let report: Partial<Outcome> = outcome;
    for (let failures = 0; ; failures++) {
      try {
        await this.request(api.CompleteDocument, { id, claimToken, ...report });
        return;
      } catch (error) {
        const code = error instanceof HandrailError && error.code;
        const mayPass = isPassing(error) || code === 'INTERNAL_SERVER_ERROR' || code === 'LIMIT_EXCEEDED';
        // That it happened matters more than what it answered.
        if (code === 'BAD_USER_INPUT' && 'result' in report) report = {};
        else if (mayPass && Date.now() < deadline) await sleep(backoffMs(failures));
        else throw error;
      }
    }
  }

  /** Asks whether a schedule firing, a trigger or the like may start. Without an answer, it may not. */
  async admit(input: AdmissionInput): Promise<api.AdmitMutation['admitGatedStart']> {
    try {
      return (await this.request(api.AdmitDocument, { input: { agentId: this.agentId, ...input } }))
        .admitGatedStart;
    } catch (error) {
      if (!isPassing(error)) throw error;
      return { admitted: false, message: `${messageOf(error)} Skip this start.`, rail: null, reason: null };
    }
  }

  /** Whatever `work` asks of this client belongs to the run. */
  protected within<Result>(run: Run, work: () => Result): Result {
    return currentRuns.run(new Map(currentRuns.getStore()).set(this, run), work);
  }

  #inContext(input: GateInput): GateInput {
    const run = currentRuns.getStore()?.get(this);
    return {
      ...input,
      agentId: input.agentId ?? run?.agentId ?? this.agentId,
      runId: input.runId ?? run?.id,
    };
  }

  #timeoutFor({ waitSeconds }: GateInput): number {
    return this.timeoutMs + (waitSeconds ?? 0) * 1000;
  }
}
