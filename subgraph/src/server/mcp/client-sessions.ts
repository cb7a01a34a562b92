import {
  isInitializeRequest,
  isSpecType,
  type ClientCapabilities,
  type LoggingLevel,
} from '@modelcontextprotocol/server';
import { LRUCache } from 'lru-cache';
import { QUESTION_KINDS, type QuestionKind } from '../../actions/holds/relay.ts';
import type { Platform } from '../../platform/platform.ts';
import { hashToken, newToken } from '../../platform/secrets/tokens.ts';
import { methodOf } from './method.ts';
import type { McpCaller } from './tool-source.ts';

// Before revision 2026-07-28, a client says what it can answer only once, in `initialize`. Handrail writes that into
// the session id, so that every replica knows it and nothing is stored. The id grants nothing.

export function answersOf({ elicitation, sampling }: ClientCapabilities = {}): QuestionKind[] {
  const offers = { elicitation: elicitation && (elicitation.form ?? !elicitation.url), sampling };
  return QUESTION_KINDS.filter((kind) => offers[kind]);
}

export const newSessionId = (message: unknown): string | null =>
  methodOf(message) === 'initialize' && isInitializeRequest(message)
    ? [newToken(), ...answersOf(message.params.capabilities)].join('.')
    : null;

export const answersIn = (sessionId: string | null): QuestionKind[] =>
  QUESTION_KINDS.filter((kind) => sessionId?.split('.').includes(kind));

export const clientName = ({ agent, sessionId }: McpCaller) =>
  hashToken(JSON.stringify([agent.id, sessionId]));

/** Has every replica end the upstream sessions that no other client has used. */
export const endClientSession = ({ database }: Platform, caller: McpCaller): Promise<void> =>
  database.transaction(async (tx) =>
    tx.publish({ topic: 'CLIENTS_GONE', workspaceId: caller.agent.workspaceId, ids: [clientName(caller)] }),
  );

/** The log level that each such client has set. A replica that has not heard of it passes on every level. */
export class LogLevels {
  readonly #levels = new LRUCache<string, LoggingLevel>({ max: 10_000 });

  constructor(private readonly platform: Platform) {
    platform.changes.listen(null, ({ topic, ids: [name, level] = [] }) => {
      if (topic === 'LOG_LEVEL' && isSpecType.LoggingLevel(level)) this.#levels.set(name!, level);
    });
  }

  of(caller: McpCaller): LoggingLevel {
    return this.#levels.get(clientName(caller)) ?? 'debug';
  }

  set(caller: McpCaller, level: LoggingLevel): Promise<void> {
    const { workspaceId } = caller.agent;
    return this.platform.database.transaction(async (tx) =>
      tx.publish({ topic: 'LOG_LEVEL', workspaceId, ids: [clientName(caller), level] }),
    );
  }
}
