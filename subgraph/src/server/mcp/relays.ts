import {
  CLIENT_CAPABILITIES_META_KEY,
  LOG_LEVEL_META_KEY,
  MissingRequiredClientCapabilityError,
  type ClientCapabilities,
  type InputRequest,
  type InputRequiredResult,
  type LoggingLevel,
  type Server,
  type ServerContext,
} from '@modelcontextprotocol/server';
import type { Relay } from '../../actions/holds/relay.ts';
import type { Services } from '../../services.ts';
import { stopSignal } from './cancellation.ts';
import { answersIn, answersOf, clientName, LogLevels } from './client-sessions.ts';
import { Handovers } from './handovers.ts';
import { askOnStream, Rounds } from './questions.ts';
import { readerOf, type McpCaller } from './tool-source.ts';

const LEVELS = ['debug', 'info', 'notice', 'warning', 'error', 'critical', 'alert', 'emergency'];
const NOT_PASSED_ON = /^(?:io\.modelcontextprotocol\/|handrail\/|progressToken$)/;

/** One request that a server will answer. */
export interface Exchange {
  server: Server;
  caller: McpCaller;
  context: ServerContext;
  /** The tool, prompt or URI, as the client names it. */
  name: string;
}

/** Behind Handrail all servers look like one, so a question says who asks, and gets no other server's context. */
function attributed(question: InputRequest, name: string): InputRequest {
  if (question.method === 'roots/list') return question;
  const change =
    question.method === 'elicitation/create'
      ? { message: `${name} asks: ${question.params.message}` }
      : { includeContext: undefined };
  const params = { ...question.params, ...change, _meta: undefined, task: undefined };
  return { method: question.method, params } as InputRequest;
}

/** Connects a client's request to what a server says while it works: progress, logs and questions. */
export class Relays {
  readonly handovers: Handovers;
  readonly logLevels: LogLevels;

  constructor(
    private readonly services: Services,
    private readonly closing: AbortSignal,
  ) {
    this.handovers = new Handovers(services.platform);
    this.logLevels = new LogLevels(services.platform);
  }

  /** The work may outlast the HTTP request, if it asks questions. It must throw nothing but a `ProtocolError`. */
  run<Result>(
    exchange: Exchange,
    work: (relay: Relay) => Promise<Result>,
  ): Promise<Result | InputRequiredResult> {
    const { server, caller, context, name } = exchange;
    const { mcpReq } = context;
    const withRelay = async (ask: Relay['ask']) => {
      let lacking: ClientCapabilities | undefined;
      const lacks = (capabilities: ClientCapabilities) => void (lacking = capabilities);
      return work({ ...this.#notices(exchange), ask: this.#guarded(exchange, ask), lacks }).finally(() => {
        if (lacking) throw new MissingRequiredClientCapabilityError({ requiredCapabilities: lacking });
      });
    };
    if (caller.era === 'legacy') {
      const ask = askOnStream(this.handovers, caller.agent, (request) =>
        server.transport!.send(request, { relatedRequestId: mcpReq.id }),
      );
      return withRelay((questions, signal) => ask(questions, AbortSignal.any([signal, caller.departure()])));
    }
    const rounds = new Rounds(
      this.handovers,
      caller.agent,
      `${mcpReq.method} ${name}`,
      mcpReq.inputResponses ?? {},
    );
    const state = mcpReq.requestState<string>();
    return state === undefined ? rounds.begin(withRelay) : rounds.resume(state, caller.departure());
  }

  #notices({ caller, context: { mcpReq } }: Exchange): Omit<Relay, 'ask' | 'lacks'> {
    const envelope: Record<string, unknown> = mcpReq.envelope ?? {};
    const legacy = caller.era === 'legacy';
    const logLevel = legacy
      ? this.logLevels.of(caller)
      : (envelope[LOG_LEVEL_META_KEY] as LoggingLevel | undefined);
    const progressToken = mcpReq._meta?.progressToken;
    return {
      client: clientName(caller),
      meta: Object.fromEntries(
        Object.entries(mcpReq._meta ?? {}).filter(([key]) => !NOT_PASSED_ON.test(key)),
      ),
      answers: legacy
        ? answersIn(caller.sessionId)
        : answersOf(envelope[CLIENT_CAPABILITIES_META_KEY] as ClientCapabilities),
      cancelled: stopSignal(caller, mcpReq._meta?.['handrail/idempotencyKey'] !== undefined),
      logLevel,
      async log({ level, logger, data }) {
        if (logLevel && LEVELS.indexOf(level) >= LEVELS.indexOf(logLevel))
          await mcpReq.log(level, data, logger);
      },
      progress:
        progressToken === undefined
          ? undefined
          : ({ progress, total, message }) =>
              mcpReq.notify({
                method: 'notifications/progress',
                params: { progressToken, progress, total, message },
              }),
    };
  }

  /** An answer lets a server go on, so none is asked for or passed on during a pause. */
  #guarded({ caller, name, context: { mcpReq } }: Exchange, ask: Relay['ask']): Relay['ask'] {
    // A URI may hold a credential, so it stays out of the refusal log.
    const logged = mcpReq.method === 'resources/read' ? mcpReq.method : name;
    const assertRunning = () => this.services.itemAccess.assertUnpaused(readerOf(caller), logged);
    return async (questions, signal) => {
      await assertRunning();
      const shown = Object.entries(questions).map(
        ([key, question]) => [key, attributed(question, name)] as const,
      );
      const answers = await ask(Object.fromEntries(shown), AbortSignal.any([signal, this.closing]));
      await assertRunning();
      return answers;
    };
  }
}
