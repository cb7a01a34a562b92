import {
  isJSONRPCResponse,
  isSpecType,
  ProtocolError,
  ProtocolErrorCode,
  type InputRequest,
  type InputRequests,
  type InputRequiredResult,
  type JSONRPCRequest,
} from '@modelcontextprotocol/server';
import type { Relay } from '../../actions/holds/relay.ts';
import type { Machine } from '../../callers/caller.ts';
import { LONGEST_CALL_MS } from '../../platform/drain.ts';
import { newToken } from '../../platform/secrets/tokens.ts';
import type { Handovers } from './handovers.ts';
import { methodOf } from './method.ts';

// A call passes the gate once, and stays in flight while its server's questions are out. An answer only reaches a call
// that is already running, so it can neither start one nor approve one.

type Answers = Record<string, unknown>;
/** What a client's request is answered with. */
type Turn = { result: unknown } | { error: { code: number; message: string; data?: unknown } };

const NO_LONGER_OPEN =
  'No question is open under this requestState. If one was, it has been answered or its call has ended, and the server may have acted.';

const isAnswerTo = ({ method }: InputRequest, answer: unknown) =>
  method === 'elicitation/create' ? isSpecType.ElicitResult(answer) : isSpecType.CreateMessageResult(answer);

function resultOf<Result>(turn: Turn): Result {
  if ('result' in turn) return turn.result as Result;
  throw ProtocolError.fromError(turn.error.code, turn.error.message, turn.error.data);
}

/** Before revision 2026-07-28, each question is a request on the call's stream, and the client posts its response. */
export function askOnStream(
  handovers: Handovers,
  agent: Machine,
  send: (request: JSONRPCRequest) => Promise<void>,
): Relay['ask'] {
  async function askOne(question: InputRequest, signal: AbortSignal): Promise<unknown> {
    const id = newToken();
    const { result } = await handovers.receive<Answers>(agent, id, signal, () =>
      send({ ...question, jsonrpc: '2.0', id }),
    );
    if (!isAnswerTo(question, result)) throw new Error('The client refused it, or gave an invalid answer.');
    return result;
  }
  return async (questions, signal) => {
    const answers: [string, unknown][] = [];
    for (const [key, question] of Object.entries(questions))
      answers.push([key, await askOne(question, signal)]);
    return Object.fromEntries(answers);
  };
}

/** If this message is such a response, it goes to the call that is waiting for it. */
export async function passOnAnswer(handovers: Handovers, agent: Machine, message: unknown): Promise<void> {
  if (methodOf(message) === undefined && isJSONRPCResponse(message))
    await handovers.leave(agent, String(message.id), message);
}

/** Since then, questions end the request, and the client sends it again with the answers and the `requestState`. */
export class Rounds {
  constructor(
    private readonly handovers: Handovers,
    private readonly agent: Machine,
    /** The method and the name or URI. A `requestState` is good for no other. */
    private readonly subject: string,
    private readonly given: Answers,
  ) {}

  /** Resolves with the work's result or its first questions. The work must throw nothing but a `ProtocolError`. */
  async begin<Result>(work: (ask: Relay['ask']) => Promise<Result>): Promise<Result | InputRequiredResult> {
    const { handovers, agent } = this;
    let reply: (turn: Turn) => Promise<unknown>;
    const first = new Promise<Turn>((resolve) => (reply = async (turn) => resolve(turn)));
    let given = this.given;

    const askAll = async (questions: InputRequests, signal: AbortSignal) => {
      const answers = new Map<string, unknown>();
      for (;;) {
        for (const [key, question] of Object.entries(questions))
          if (isAnswerTo(question, given[key])) answers.set(key, given[key]);
        given = {};
        const open = Object.entries(questions).filter(([key]) => !answers.has(key));
        if (open.length === 0) return Object.fromEntries(answers);
        const requestState = newToken();
        const result = {
          resultType: 'input_required',
          inputRequests: Object.fromEntries(open),
          requestState,
        };
        const next = await handovers.receive<{ given: Answers; replyTo: string }>(
          agent,
          `${requestState} ${this.subject}`,
          signal,
          () => reply({ result }),
        );
        given = next.given;
        reply = (turn) => handovers.leave(agent, next.replyTo, turn);
      }
    };
    // A request has one answer, so a server's concurrent questions take turns.
    let asking: Promise<unknown> = Promise.resolve();
    const ask: Relay['ask'] = (questions, signal) => {
      const answered = asking.then(() => askAll(questions, signal));
      asking = answered.catch(() => undefined);
      return answered;
    };

    work(ask)
      .then(
        (result) => reply({ result }),
        ({ code, message, data }: ProtocolError) => reply({ error: { code, message, data } }),
      )
      // The request that is waiting then runs out of time, and says that the outcome is unknown.
      .catch(() => undefined);
    return resultOf(await first);
  }

  async resume<Result>(requestState: string, departure: AbortSignal): Promise<Result | InputRequiredResult> {
    const { handovers, agent, given } = this;
    const replyTo = newToken();
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(), LONGEST_CALL_MS).unref();
    const answer = async () => {
      if (!(await handovers.leave(agent, `${requestState} ${this.subject}`, { given, replyTo })))
        throw new ProtocolError(ProtocolErrorCode.InvalidParams, NO_LONGER_OPEN);
    };
    const turn = await handovers
      .receive<Turn>(agent, replyTo, AbortSignal.any([departure, late.signal]), answer)
      .catch((error: unknown) => {
        if (error instanceof ProtocolError) throw error;
        const message =
          'The outcome of this call is unknown, and the server may have acted. Do not retry; tell a person.';
        throw new ProtocolError(ProtocolErrorCode.InternalError, message);
      })
      .finally(() => clearTimeout(timer));
    return resultOf(turn);
  }
}
