import type {
  ClientCapabilities,
  InputRequests,
  LoggingLevel,
  LoggingMessageNotificationParams,
  Progress,
} from '@modelcontextprotocol/server';

/** What a server may ask of a client: a person's input, or a model's. */
export const QUESTION_KINDS = ['elicitation', 'sampling'] as const;
export type QuestionKind = (typeof QUESTION_KINDS)[number];

/**
 * The line from a server to the MCP client that is waiting for its answer. The gate has judged the call before any of
 * this is used, and never sees what passes here.
 */
export interface Relay {
  /** Names the client's session. All of a key's clients that have none share one name. */
  client: string;
  /** The client's own `_meta`, without the keys that belong to the protocol or to Handrail. */
  meta: Record<string, unknown>;
  /** The questions that the client can answer. */
  answers: QuestionKind[];
  /** The least severe level that the client wants. Absent if it wants no log. */
  logLevel?: LoggingLevel;
  /** Fires when the client wants the server to stop. */
  cancelled: AbortSignal;
  /** Absent if the client did not ask for progress. */
  progress?: (update: Progress) => Promise<void>;
  log: (message: LoggingMessageNotificationParams) => Promise<void>;
  /** Resolves with an answer under each question's key. */
  ask: (questions: InputRequests, signal: AbortSignal) => Promise<Record<string, unknown>>;
  /** Says that the server refused the request for want of these, which an owner allows and the client lacks. */
  lacks: (capabilities: ClientCapabilities) => void;
}
