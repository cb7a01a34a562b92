import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { APICallError, stepCountIs, streamText } from 'ai';
import { messageOf } from '../../platform/outbound/errors.ts';
import type { Platform } from '../../platform/platform.ts';
import { SPACED_SHAPE_LEAD } from '../../platform/secrets/secret-shapes.ts';
import type { Endpoint } from './assistant-model.service.ts';
import { instructions } from './instructions.ts';
import { toolsFor, type Means } from './tools.ts';

const MAX_STEPS = 8;
const MAX_ANSWER_CHARACTERS = 20_000;
const STEP_LIMITS = { timeoutMs: 120_000, maxResponseBytes: 4 * 1024 * 1024 };

export interface Message {
  role: 'user' | 'assistant';
  text: string;
}

/** A stream ends with `done`, `limit` or `error`. */
export type AnswerEvent =
  | { type: 'masked' | 'done' | 'limit' }
  | { type: 'text'; text: string }
  | { type: 'read'; name: string }
  | { type: 'dialog'; name: string; link: string }
  | { type: 'error'; message: string };

interface Question extends Omit<Means, 'mask'> {
  endpoint: Endpoint;
  messages: Message[];
  signal: AbortSignal;
}

function whyFailed(error: unknown): string {
  if (APICallError.isInstance(error) && (error.statusCode ?? 0) >= 300)
    return `The model's server answered ${error.statusCode}: ${error.message} (An owner can check its address, name and key.)`;
  const reason = (error as { message?: unknown } | null)?.message;
  return `The model did not answer. ${typeof reason === 'string' ? reason : messageOf(error)}`;
}

/**
 * Where the last word begins. That word is held back until more text arrives, so that a key split across two chunks
 * is still masked.
 */
function lastWordAt(text: string): number {
  let index = text.length;
  while (index > 0 && /[!-~]/.test(text[index - 1]!)) index -= 1;
  return index;
}

/**
 * How much streamed text may be sent. From the start of what may be a credential with spaces, the rest is held back
 * and scanned whole.
 */
function safeToSendUpTo(text: string): number {
  const lead = text.search(SPACED_SHAPE_LEAD);
  return lastWordAt(lead < 0 ? text : text.slice(0, lead));
}

/** Answers the last message. Credentials are masked in all that goes to the model and all that comes back. */
export async function* answer(
  { masking, outbound }: Platform,
  { endpoint: { baseUrl, model, apiKey }, messages, signal, schema, read }: Question,
): AsyncGenerator<AnswerEvent> {
  const known = apiKey ? [apiKey] : [];
  const prompt = await Promise.all(
    messages.map(async ({ role, text }) => ({ role, content: await masking.text(text, known) })),
  );
  if (prompt.at(-1)?.content !== messages.at(-1)?.text) yield { type: 'masked' };

  const provider = createOpenAICompatible({
    // Gemini refuses a tool's result unless the call's `thought_signature` comes back with it.
    // The library returns one only under this provider name, and the name reaches no server.
    name: 'google',
    baseURL: baseUrl,
    apiKey,
    fetch: (url, init) => outbound.fetch(url as string, { ...init, ...STEP_LIMITS }),
  });
  const { fullStream } = streamText({
    model: provider.chatModel(model),
    system: instructions(new Date()),
    messages: prompt,
    tools: toolsFor({ schema, read, mask: (value) => masking.json(value, known) }),
    stopWhen: stepCountIs(MAX_STEPS),
    maxRetries: 0,
    abortSignal: signal,
    // Errors are handled where they arrive in the stream. The default handler would print them, with the whole
    // prompt.
    onError: () => {},
  });

  let unsent = '';
  let length = 0;
  async function* send(upTo: number): AsyncGenerator<AnswerEvent> {
    if (upTo > 0) yield { type: 'text', text: await masking.text(unsent.slice(0, upTo), known) };
    unsent = unsent.slice(upTo);
  }

  try {
    for await (const part of fullStream) {
      if (part.type === 'error') throw part.error;
      if (part.type === 'text-delta') {
        length += part.text.length;
        if (length > MAX_ANSWER_CHARACTERS) return yield { type: 'limit' };
        unsent += part.text;
        yield* send(safeToSendUpTo(unsent));
      } else if (part.type === 'finish-step') {
        yield* send(unsent.length);
      } else if (part.type === 'tool-result' && !part.dynamic) {
        const { toolName: name, output } = part;
        yield* send(unsent.length);
        yield output.link ? { type: 'dialog', name, link: output.link } : { type: 'read', name };
      } else if (part.type === 'finish') {
        yield { type: ['tool-calls', 'length'].includes(part.finishReason) ? 'limit' : 'done' };
      }
    }
  } catch (error) {
    yield { type: 'error', message: await masking.error(whyFailed(error), known) };
  }
}
