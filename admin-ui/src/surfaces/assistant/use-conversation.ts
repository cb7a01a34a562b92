import { useEffect, useRef, useState } from 'react';
import { workspaceHeader } from '../../api/workspace.ts';
import type { Command } from './commands.ts';

export interface Exchange {
  question: string;
  answer: string;
  dialogs: Command[];
  /** The question held a credential, which the model did not get. */
  wasMasked?: boolean;
  /** Undefined while the answer is coming. */
  end?: 'done' | 'limit' | 'error' | 'stopped';
  error?: Error;
}

type AnswerEvent =
  | { type: 'read' | 'masked' | 'done' | 'limit' }
  | { type: 'text'; text: string }
  | ({ type: 'dialog' } & Command)
  | { type: 'error'; message?: string };

const REMEMBERED_EXCHANGES = 10;

async function* answerTo(messages: object[], signal: AbortSignal): AsyncGenerator<AnswerEvent> {
  const response = await fetch('/api/assistant', {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...workspaceHeader() },
    body: JSON.stringify({ messages }),
    signal,
  });
  if (!response.ok) return yield { ...((await response.json()) as { message?: string }), type: 'error' };
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + chunk.value).split('\n');
    rest = lines.pop()!;
    for (const line of lines) yield JSON.parse(line) as AnswerEvent;
  }
}

function heard(exchange: Exchange, event: AnswerEvent): Partial<Exchange> {
  const { answer, dialogs } = exchange;
  // What the model says after a call is a new paragraph.
  const afterCall = { answer: answer && `${answer.trimEnd()}\n\n` };
  switch (event.type) {
    case 'text':
      return { answer: answer + event.text };
    case 'read':
      return afterCall;
    case 'dialog':
      return { ...afterCall, dialogs: [...dialogs.filter(({ link }) => link !== event.link), event] };
    case 'masked':
      return { wasMasked: true };
    case 'error':
      return { end: 'error', error: new Error(event.message) };
    default:
      return { end: event.type };
  }
}

/** The conversation lives here alone. Each question is sent with the ones before it. */
export function useConversation() {
  const [exchanges, setExchanges] = useState<Exchange[]>([]);
  const current = useRef<AbortController>(null);
  const stop = () => current.current?.abort();
  useEffect(() => stop, []);

  async function ask(question: string) {
    const { signal } = (current.current = new AbortController());
    const earlier = exchanges
      .filter(({ answer }) => answer.trim())
      .slice(-REMEMBERED_EXCHANGES)
      .flatMap((past) => [
        { role: 'user', text: past.question },
        { role: 'assistant', text: past.answer },
      ]);
    let exchange: Exchange = { question, answer: '', dialogs: [] };
    const update = (changes: Partial<Exchange>) => {
      exchange = { ...exchange, ...changes };
      setExchanges([...exchanges, exchange]);
    };
    update({});
    try {
      for await (const event of answerTo([...earlier, { role: 'user', text: question }], signal))
        update(heard(exchange, event));
    } catch {
      // A stream that broke off has no ending, and gets one below.
    }
    if (!exchange.end) update(signal.aborted ? { end: 'stopped' } : { end: 'error', error: new Error() });
  }

  return {
    exchanges,
    isAnswering: exchanges.some(({ end }) => !end),
    ask: (question: string) => void ask(question),
    stop,
    clear: () => setExchanges([]),
  };
}
