import { randomUUID } from 'node:crypto';

/** A tool call as a model makes it. Codex's patch tool takes plain text. */
export interface ToolCall {
  name: string;
  input: object | string;
}

interface Turn {
  role?: string;
  type?: string;
}

export interface ModelRequest {
  tools?: unknown[];
  messages?: Turn[];
  input?: Turn[];
  contents?: Turn[];
}

type StreamEvent = { type?: string } & Record<string, unknown>;

/** The least of a provider's streaming API that its agent needs. */
export interface Protocol {
  path: RegExp;
  /** Whether the request is beside the conversation, as one for the session's title is. */
  isSideJob(request: ModelRequest): boolean;
  /** The part of the conversation that came after the model last spoke. */
  news(request: ModelRequest): Turn[];
  /** The events of a reply. One with no call ends the turn. */
  reply(call: ToolCall | null): StreamEvent[];
}

const LAST_WORDS = 'That is all.';

const offersNoTools = ({ tools }: ModelRequest) => !tools?.length;
const newId = (prefix: string) => `${prefix}_${randomUUID().replaceAll('-', '')}`;
const after = (turns: Turn[] | undefined, isModels: (turn: Turn) => boolean) =>
  turns?.slice(turns.findLastIndex(isModels) + 1) ?? [];

export const anthropicMessages: Protocol = {
  path: /\/messages$/,
  isSideJob: offersNoTools,
  news: ({ messages }) => after(messages, ({ role }) => role === 'assistant'),
  reply(call) {
    const usage = { input_tokens: 1, output_tokens: 1 };
    const [block, delta] = call
      ? [
          { type: 'tool_use', id: newId('toolu'), name: call.name, input: {} },
          { type: 'input_json_delta', partial_json: JSON.stringify(call.input) },
        ]
      : [
          { type: 'text', text: '' },
          { type: 'text_delta', text: LAST_WORDS },
        ];
    const message = { type: 'message', id: newId('msg'), role: 'assistant', model: 'scripted', content: [] };
    return [
      { type: 'message_start', message: { ...message, usage } },
      { type: 'content_block_start', index: 0, content_block: block },
      { type: 'content_block_delta', index: 0, delta },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason: call ? 'tool_use' : 'end_turn' }, usage },
      { type: 'message_stop' },
    ];
  },
};

function responseItem(call: ToolCall | null): object {
  if (!call)
    return { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: LAST_WORDS }] };
  const named = { name: call.name, call_id: newId('call') };
  return typeof call.input === 'string'
    ? { ...named, type: 'custom_tool_call', input: call.input }
    : { ...named, type: 'function_call', arguments: JSON.stringify(call.input) };
}

export const openaiResponses: Protocol = {
  path: /\/responses$/,
  isSideJob: () => false,
  news: ({ input }) => after(input, ({ type }) => type?.endsWith('_call') ?? false),
  reply(call) {
    const response = { id: newId('resp') };
    return [
      { type: 'response.created', response },
      { type: 'response.output_item.done', item: responseItem(call) },
      { type: 'response.completed', response },
    ];
  },
};

export const geminiContent: Protocol = {
  path: /:streamGenerateContent$/,
  isSideJob: offersNoTools,
  news: ({ contents }) => after(contents, ({ role }) => role === 'model'),
  reply(call) {
    const part = call ? { functionCall: { name: call.name, args: call.input } } : { text: LAST_WORDS };
    return [{ candidates: [{ finishReason: 'STOP', content: { role: 'model', parts: [part] } }] }];
  },
};
