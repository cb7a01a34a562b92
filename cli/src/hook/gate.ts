import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { HandrailError, HttpTransport, isPassing } from '@handrail/sdk/http';
import {
  HookAskDocument,
  HookCompleteDocument,
  HookEndSessionDocument,
  type HookAskMutation,
} from '../generated/graphql.ts';
import { oneLine, printable } from '../terminal.ts';
import { editNoteFor, textOr, type Approval, type Call, type Outcome } from './call.ts';
import { Claims, type Claim } from './claims.ts';
import { claimsBeside, readKeyFile, type AgentId } from './key-file.ts';
import { editedInput, questionOf, type Question } from './question.ts';

type Verdict = HookAskMutation['evaluateAction'];

const TIMEOUT_MS = 5000;
const POLL_SECONDS = 20;
const RETRY_MS = 500;
/** A held call outlasts a restart of Handrail that takes no longer than this. */
const OUTAGE_MS = 30_000;
const MOST_SHOWN = 160;

const sleep = (ms: number) => new Promise((wake) => setTimeout(wake, ms));

export interface GateOptions {
  agent: AgentId;
  /** Without one, HANDRAIL_URL and HANDRAIL_KEY are used. */
  keyFile: string | undefined;
  waitSeconds: number;
  /** Shows a line to the person at the terminal. */
  tell(line: string): void;
}

export interface AskOptions {
  /** The labels by which later events will know the call, given the input that runs. */
  labels(input: Call['input'], isEdited: boolean): string[];
  /** Added to the refusal of a tool that nobody has classified. */
  ifUnclassified?: string;
  /** Whether the agent has given up on the call. */
  isAbandoned?: () => boolean;
}

function shortly({ tool, input, shape }: Call): string {
  const subject = textOr(input[shape?.shell ? 'command' : (shape?.paths?.[0] ?? 'url')]);
  const whole = subject ? `${tool} (${subject})` : tool;
  return oneLine(whole.length > MOST_SHOWN ? `${whole.slice(0, MOST_SHOWN).toWellFormed()}…` : whole);
}

function whyNot({ outcome, message, reason, heldAction }: Verdict, { ifUnclassified }: AskOptions): string {
  if (outcome === 'HOLD') return `${message} A person can decide it at ${heldAction?.reviewUrl}`;
  return reason === 'UNCLASSIFIED_ACTION' && ifUnclassified ? `${message} ${ifUnclassified}` : message;
}

/** Words an error for the agent and its person. */
export function reasonFor(error: unknown, keyFile: string | undefined): string {
  const message = error instanceof Error ? error.message : String(error);
  // The SDK's messages name the variables, which play no part when there is a key file.
  const worded =
    keyFile === undefined
      ? message
      : message.replace(/HANDRAIL_(URL|KEY)/g, (_, name: string) => `"${name.toLowerCase()}" in ${keyFile}`);
  return `Handrail: ${printable(worded)}`;
}

/** What every agent's hook does: ask before a call, record how an approved one ended, and close the session. */
export class Gate {
  /** Where Handrail is. It is undefined for the default address. */
  readonly url: string | undefined;
  readonly #key: string | undefined;
  readonly #claims: Claims;

  constructor(private readonly options: GateOptions) {
    const { agent, keyFile } = options;
    const { HANDRAIL_URL, HANDRAIL_KEY, XDG_STATE_HOME } = process.env;
    // A project's settings can set those variables, so a key file is never mixed with them.
    const { url, key } =
      keyFile === undefined ? { url: HANDRAIL_URL, key: HANDRAIL_KEY } : readKeyFile(keyFile);
    this.url = url;
    this.#key = key;
    this.#claims = new Claims(
      keyFile === undefined
        ? join(XDG_STATE_HOME || join(homedir(), '.local/state'), 'handrail/claims', agent)
        : claimsBeside(keyFile, agent),
    );
  }

  /** Gives null for a call that is simply allowed. To stop the call, it throws the reason. */
  async ask(call: Call, options: AskOptions): Promise<Approval | null> {
    const question = questionOf(call);
    const verdict = await this.#verdict(call, question, options);
    const { outcome, heldAction, claimToken } = verdict;
    if (outcome === 'ALLOW') return null;
    if (outcome !== 'CLAIMED' || !heldAction || !claimToken) throw new Error(whyNot(verdict, options));
    const claim = { id: heldAction.id, claimToken };
    try {
      if (options.isAbandoned?.()) throw new Error('The agent had stopped waiting, so it was not run.');
      const edited = heldAction.edited ? editedInput(call, question, heldAction.payload) : undefined;
      const input = edited ?? call.input;
      this.#claims.save(call.session, options.labels(input, heldAction.edited), claim);
      return { input, editNote: edited && editNoteFor(edited) };
    } catch (error) {
      await this.#complete(claim, { error: (error as Error).message });
      throw error;
    }
  }

  /** Whether a person has approved this call, and it has not ended. */
  isApproved(session: string | undefined, label: string): boolean {
    return this.#claims.has(session, label);
  }

  /** Records how a call ended, if it was an approved one. A null outcome means that nobody can tell. */
  async report(
    session: string | undefined,
    label: string,
    outcomeOf: () => Outcome | null | Promise<Outcome | null>,
  ): Promise<void> {
    const claim = this.#claims.take(session, label);
    const outcome = claim && (await outcomeOf());
    if (!outcome) return;
    await this.#complete(claim, outcome).catch((error: Error) => {
      throw new Error(
        `The call is over, but its outcome was not recorded. Do not repeat it. ${error.message}`,
      );
    });
  }

  async endSession(id: string): Promise<void> {
    this.#claims.tidy(id);
    await this.#http.request(HookEndSessionDocument, { id });
  }

  get #http(): HttpTransport {
    return new HttpTransport({ url: this.url, key: this.#key, timeoutMs: TIMEOUT_MS });
  }

  async #verdict(call: Call, question: Question, { isAbandoned }: AskOptions): Promise<Verdict> {
    const deadline = Date.now() + this.options.waitSeconds * 1000;
    const secondsLeft = () => Math.max(0, Math.round((deadline - Date.now()) / 1000));
    // Handrail tells identical parallel calls apart by their ids, so a call that has none is given one.
    const callId = call.id ?? `${process.pid}-${Math.random()}`;
    const session = call.session ? { id: call.session, project: basename(call.projectDir), callId } : null;
    const ask = async (seconds: number, waitingFor?: string) => {
      const waitSeconds = Math.min(seconds, secondsLeft());
      const input = { tool: call.tool, ...question, session, waitSeconds, waitingFor };
      const timeoutMs = TIMEOUT_MS + waitSeconds * 1000;
      return (await this.#http.request(HookAskDocument, { input }, timeoutMs)).evaluateAction;
    };

    // Even the first ask waits a moment, since that is what makes a hold this call's own.
    let verdict = await ask(1);
    let [answeredAt, announced] = [Date.now(), ''];
    while (verdict.outcome === 'HOLD' && verdict.heldAction && secondsLeft() > 0 && !isAbandoned?.()) {
      const { id, reviewUrl } = verdict.heldAction;
      if (id !== announced)
        this.options.tell(`${shortly(call)} waits for a decision at ${oneLine(reviewUrl)}`);
      announced = id;
      const askedAt = Date.now();
      try {
        verdict = await ask(POLL_SECONDS, id);
        answeredAt = Date.now();
      } catch (error) {
        if (!isPassing(error)) throw error;
        if (Date.now() - answeredAt > POLL_SECONDS * 1000 + OUTAGE_MS)
          throw new Error(`${(error as Error).message} The call was held at ${reviewUrl}`, { cause: error });
      }
      if (verdict.outcome === 'HOLD' && Date.now() - askedAt < RETRY_MS) await sleep(RETRY_MS);
    }
    return verdict;
  }

  /** Handrail ignores a repeat of this, and only this process knows the outcome, so it tries for a while. */
  async #complete(claim: Claim, outcome: Outcome): Promise<void> {
    const deadline = Date.now() + TIMEOUT_MS;
    const report = { ...outcome };
    for (;;) {
      try {
        await this.#http.request(HookCompleteDocument, { ...claim, ...report });
        return;
      } catch (error) {
        // That it happened matters more than what it answered.
        if (error instanceof HandrailError && error.code === 'BAD_USER_INPUT' && 'result' in report)
          delete report.result;
        else if (isPassing(error) && Date.now() < deadline) await sleep(RETRY_MS);
        else throw error;
      }
    }
  }
}
