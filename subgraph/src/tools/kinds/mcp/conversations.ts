import { setTimeout as sleep } from 'node:timers/promises';
import {
  CLIENT_CAPABILITIES_META_KEY,
  isInputRequiredResult,
  LOG_LEVEL_META_KEY,
  MissingRequiredClientCapabilityError,
  type Client,
  type ClientCapabilities,
  type CreateMessageResult,
  type ElicitResult,
  type InputRequest,
  type InputRequests,
  type Progress,
  type RequestOptions,
} from '@modelcontextprotocol/client';
import type { QuestionKind, Relay } from '../../../actions/holds/relay.ts';
import { LONGEST_CALL_MS } from '../../../platform/drain.ts';

const MAX_ROUNDS = 10;
/** The pause before a server that asked nothing is asked to go on. */
const ROUND_GAP_MS = 250;
/** A notification is dropped while this many are being passed on. */
const MAX_BACKLOG = 1000;
/** What a client has not read stays in memory, so one request passes on only this many characters of notifications. */
const MAX_TOLD = 8_000_000;
const MAX_OPEN_QUESTIONS = 64;
/** A session that has had this many clients no longer counts them, and ends only when it is idle. */
const MAX_CLIENTS = 1000;

/** A server asked something that could not be put to the client, or that got no answer. */
export class UnansweredError extends Error {}

/** Sends one request, with `more` added to its params. */
type Send<T> = (more: { _meta: Record<string, unknown> }, options: RequestOptions) => Promise<T>;

interface Conversation {
  agentId: string;
  relay: Relay | undefined;
  /** Fires when the request has ended, or has run out of time. */
  over: AbortSignal;
  /** Passes a notification on, after those that came before it. */
  tell: <Params>(params: Params, notify: (params: Params) => Promise<void>) => void;
}

export const capabilitiesFor = (kinds: readonly QuestionKind[]): ClientCapabilities => ({
  ...(kinds.includes('elicitation') && { elicitation: { form: {} } }),
  ...(kinds.includes('sampling') && { sampling: {} }),
});

/** Null for what is never relayed: roots, a link to open, and sampling that uses tools. */
function kindOf(question: InputRequest): QuestionKind | null {
  if (question.method === 'elicitation/create') return question.params.mode === 'url' ? null : 'elicitation';
  return question.method === 'sampling/createMessage' && !question.params.tools ? 'sampling' : null;
}

/** Carries what a server says during a request to the client that made it. */
export class Conversations {
  readonly #open = new Set<Conversation>();
  /** The clients that have made a request in this session, and have not ended their own. */
  readonly #clients = new Set<string>();

  constructor(
    private readonly client: Client,
    private readonly allowed: readonly QuestionKind[],
  ) {
    client.setNotificationHandler('notifications/message', ({ params }) => {
      const { relay, tell } = this.#addressee() ?? {};
      if (relay?.logLevel) tell!(params, (message) => relay.log(message));
    });
    let openQuestions = 0;
    const askOne = async <Answer>(question: InputRequest, withdrawn: AbortSignal) => {
      if (openQuestions >= MAX_OPEN_QUESTIONS) throw new UnansweredError('Too many questions are open.');
      openQuestions += 1;
      const asked = this.#ask(this.#addressee(), { question }, withdrawn);
      return (await asked.finally(() => (openQuestions -= 1))).question as Answer;
    };
    if (allowed.includes('elicitation'))
      client.setRequestHandler('elicitation/create', (request, { mcpReq }) =>
        askOne<ElicitResult>(request, mcpReq.signal),
      );
    if (allowed.includes('sampling'))
      client.setRequestHandler('sampling/createMessage', (request, { mcpReq }) =>
        askOne<CreateMessageResult>(request, mcpReq.signal),
      );
  }

  /** Sends a request, and sends it again with the answers for as long as the server has questions. */
  async hold<T>(agentId: string, relay: Relay | undefined, send: Send<T>): Promise<T> {
    const ended = new AbortController();
    const deadline = setTimeout(() => ended.abort(), LONGEST_CALL_MS).unref();
    let told = Promise.resolve();
    let [backlog, toldLength] = [0, 0];
    const tell: Conversation['tell'] = (params, notify) => {
      if (backlog >= MAX_BACKLOG || toldLength >= MAX_TOLD) return;
      backlog += 1;
      toldLength += JSON.stringify(params).length;
      // A client that has gone misses the rest, and the call goes on.
      told = told
        .then(() => notify(params))
        .catch(() => undefined)
        .finally(() => (backlog -= 1));
    };
    const conversation = { agentId, relay, over: ended.signal, tell };
    this.#open.add(conversation);
    if (relay && this.#clients.size < MAX_CLIENTS) this.#clients.add(relay.client);
    try {
      return await this.#rounds(conversation, send);
    } finally {
      this.#open.delete(conversation);
      clearTimeout(deadline);
      ended.abort();
      await told;
    }
  }

  /** True if this client was the last. */
  forget(client: string): boolean {
    return this.#clients.size < MAX_CLIENTS && this.#clients.delete(client) && this.#clients.size === 0;
  }

  async #rounds<T>(conversation: Conversation, send: Send<T>): Promise<T> {
    const { relay, tell, over } = conversation;
    const { progress } = relay ?? {};
    const onprogress = progress && ((update: Progress) => tell(update, progress));
    const endsAt = performance.now() + LONGEST_CALL_MS;
    let continuation = {};
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const options = {
        timeout: Math.max(1, endsAt - performance.now()),
        onprogress,
        signal: relay?.cancelled,
        allowInputRequired: true,
      };
      const result = await send({ ...continuation, _meta: this.#metaFor(relay) }, options).catch(
        (error: unknown) => {
          // The client would take this for a refusal and send the request anew, which is safe only before it has begun.
          if (round === 0 && error instanceof MissingRequiredClientCapabilityError)
            this.#reportLack(relay, error);
          throw error;
        },
      );
      if (!isInputRequiredResult(result)) return result;
      const { inputRequests = {}, requestState } = result;
      const asks = Object.keys(inputRequests).length > 0;
      if (!asks) await sleep(ROUND_GAP_MS);
      continuation = {
        ...(asks && { inputResponses: await this.#ask(conversation, inputRequests, over) }),
        ...(requestState !== undefined && { requestState }),
      };
    }
    throw new UnansweredError(`It still had questions after ${MAX_ROUNDS} rounds.`);
  }

  #metaFor(relay: Relay | undefined): Record<string, unknown> {
    if (this.client.getProtocolEra() !== 'modern') return { ...relay?.meta };
    const answerable = this.allowed.filter((kind) => relay?.answers.includes(kind));
    return {
      ...relay?.meta,
      [CLIENT_CAPABILITIES_META_KEY]: capabilitiesFor(answerable),
      ...(relay?.logLevel && { [LOG_LEVEL_META_KEY]: relay.logLevel }),
    };
  }

  /**
   * A log message, and a question before revision 2026-07-28, does not say which request it belongs to. It goes to the
   * newest one, and to nobody while a shared session is serving two agents.
   */
  #addressee(): Conversation | undefined {
    const open = [...this.#open];
    const oneAgent = open.every(({ agentId }) => agentId === open[0]!.agentId);
    return oneAgent ? open.findLast(({ relay }) => relay) : undefined;
  }

  async #ask(conversation: Conversation | undefined, questions: InputRequests, withdrawn: AbortSignal) {
    const relay = conversation?.relay;
    for (const question of Object.values(questions)) {
      const kind = kindOf(question);
      if (!kind) throw new UnansweredError(`Handrail does not relay this kind of ${question.method}.`);
      if (!this.allowed.includes(kind))
        throw new UnansweredError(`It asked for ${kind}, which no owner has turned on for this connection.`);
      if (!relay?.answers.includes(kind))
        throw new UnansweredError(
          `It asked for ${kind}, and no client that offers it is waiting on this call.`,
        );
    }
    return relay!.ask(questions, AbortSignal.any([conversation!.over, withdrawn])).catch((error: Error) => {
      throw new UnansweredError(`Its question got no answer. ${error.message}`);
    });
  }

  #reportLack(
    relay: Relay | undefined,
    { requiredCapabilities }: MissingRequiredClientCapabilityError,
  ): void {
    const wanted = Object.keys(requiredCapabilities);
    const lacking = this.allowed.filter((kind) => wanted.includes(kind) && !relay?.answers.includes(kind));
    if (lacking.length > 0 && lacking.length === wanted.length) relay?.lacks(capabilitiesFor(lacking));
  }
}
