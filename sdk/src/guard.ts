import type { Client } from './client.ts';
import { isPassing, messageOf, NotPerformedError } from './errors.ts';
import { performClaimed } from './perform.ts';
import { plainJson } from './plain-json.ts';
import type { GateInput, HeldAction, Verdict } from './types.ts';

/** Short, so that an abort is noticed between two waits. */
const LONGEST_ASK_SECONDS = 5;

export interface Tool<Input = never, Output = unknown> {
  /** The name by which an owner classifies it. */
  name: string;
  /** `heldAction` is given when a person approved the call. Pass its id on as an idempotency key. */
  execute(input: Input, context: { heldAction?: HeldAction }): Output | Promise<Output>;
  /** Throws if what a person's edit made of the input is not valid. */
  checkEdit?(input: unknown): unknown;
}

export interface GuardOptions {
  /** Where the tool runs, so that the gate can place its paths. Never take it from the model. */
  context?: GateInput['context'];
  /** How long a held call waits for a decision. The default is 30 seconds. */
  waitSeconds?: number;
  /** Called when a call is held, before it waits. */
  onHold?: (heldAction: HeldAction) => void;
  /** Called when the tool does not run, and the call gives the stored outcome of an earlier one. */
  onReplay?: (verdict: Verdict) => void;
  /** Called with each answer that a person has given to one of the agent's escalations. Pass it on to the model. */
  onEscalationAnswer?: (answer: string) => void;
}

export interface CallOptions
  extends GuardOptions, Omit<GateInput, 'tool' | 'payload' | 'waitSeconds' | 'waitingFor' | 'context'> {
  /** Stops the waiting. The action stays held. */
  signal?: AbortSignal;
}

export interface Performed<Output> {
  result: Output;
  /** Set when a person approved it. If `edited`, its `payload` is what ran. */
  heldAction: HeldAction | null;
  /** True when nothing ran for this call, and `result` is an earlier one's. */
  replayed: boolean;
  /** People's answers to the agent's escalations that came with this call. */
  escalationAnswers: string[];
}

export async function executeApproved<Output>(tool: Tool<never, Output>, heldAction: HeldAction) {
  if (heldAction.edited) await tool.checkEdit?.(heldAction.payload);
  return tool.execute(heldAction.payload as never, { heldAction });
}

type Ask = (input: GateInput) => Promise<Verdict>;

/** Asks until the answer is not HOLD, or the time is up. `awaited` lists the hold meanwhile. */
async function decide(ask: Ask, input: GateInput, options: CallOptions, awaited: string[]) {
  const { waitSeconds = 30, signal, onHold } = options;
  const deadline = Date.now() + waitSeconds * 1000;
  let verdict = await ask(input);
  if (verdict.outcome !== 'HOLD' || !verdict.heldAction) return verdict;
  const { id } = verdict.heldAction;
  onHold?.(verdict.heldAction);
  awaited.push(id);
  try {
    while (verdict.outcome === 'HOLD' && Date.now() < deadline && !signal?.aborted) {
      const left = Math.ceil((deadline - Date.now()) / 1000);
      const waiting = {
        waitingFor: verdict.heldAction?.id,
        waitSeconds: Math.min(left, LONGEST_ASK_SECONDS),
      };
      verdict = await ask({ ...input, ...waiting });
    }
  } catch (error) {
    // The last thing known to be true is still that the action is held.
    if (!isPassing(error)) throw error;
  } finally {
    awaited.splice(awaited.indexOf(id), 1);
  }
  return verdict;
}

function explain({ outcome, message, error, heldAction }: Verdict): string {
  if (outcome === 'HOLD' && heldAction?.state === 'WAITING')
    return `${message} A person can decide it at ${heldAction.reviewUrl}`;
  return error ? `${message} The error was: ${error}` : message;
}

/** Asks the gate about one call, and performs it only on ALLOW or with the claim to an approved action. */
export async function performIfAllowed<Input, Output>(
  client: Client,
  tool: Tool<Input, Output>,
  given: Input,
  options: CallOptions,
  awaited: string[],
): Promise<Performed<Output>> {
  const {
    waitSeconds: _wait,
    signal: _signal,
    onHold: _onHold,
    onReplay,
    onEscalationAnswer,
    ...extra
  } = options;
  // Each answer comes once, on whichever of a held call's asks follows it.
  const escalationAnswers: string[] = [];
  const ask: Ask = async (input) => {
    const given = await client.evaluate(input);
    escalationAnswers.push(...given.escalationAnswers);
    for (const answer of given.escalationAnswers) onEscalationAnswer?.(answer);
    return given;
  };
  let verdict: Verdict;
  let payload: Input;
  try {
    payload = plainJson(given ?? ({} as Input));
    verdict = await decide(ask, { ...extra, tool: tool.name, payload }, options, awaited);
  } catch (cause) {
    const advice = isPassing(cause) ? ' Try again in a minute.' : '';
    throw new NotPerformedError(`${tool.name} was not performed. ${messageOf(cause)}${advice}`, null, {
      cause,
    });
  }
  const { outcome, heldAction, claimToken } = verdict;
  if (outcome === 'ALLOW')
    return { result: await tool.execute(payload, {}), heldAction: null, replayed: false, escalationAnswers };
  if (outcome === 'CLAIMED' && heldAction && claimToken) {
    const claim = { id: heldAction.id, claimToken };
    return {
      result: await performClaimed(client, claim, () => executeApproved(tool, heldAction)),
      heldAction,
      replayed: false,
      escalationAnswers,
    };
  }
  if (verdict.replayed) onReplay?.(verdict);
  if (outcome === 'PERFORMED' && verdict.error === null)
    return { result: verdict.result as Output, heldAction, replayed: verdict.replayed, escalationAnswers };
  const earlier = escalationAnswers.filter((answer) => !verdict.escalationAnswers.includes(answer));
  throw new NotPerformedError([explain(verdict), ...earlier].join('\n'), verdict);
}
