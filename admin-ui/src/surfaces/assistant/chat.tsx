import { Square } from 'lucide-react';
import { useRef, useState } from 'react';
import { Form, TextArea, TextField } from 'react-aria-components';
import { Button } from '../../kit/button.tsx';
import { ExchangeView } from './exchange-view.tsx';
import { useText } from './messages.ts';
import type { useConversation } from './use-conversation.ts';

const EXAMPLES = ['example.stopped', 'example.waiting', 'example.pause'] as const;

interface ChatProps {
  conversation: ReturnType<typeof useConversation>;
  host: string;
  onOpen: (link: string) => void;
}

export function Chat({ conversation: { exchanges, isAnswering, ask, stop }, host, onOpen }: ChatProps) {
  const t = useText();
  const [typed, setTyped] = useState('');
  const field = useRef<HTMLTextAreaElement>(null);

  function send(question: string) {
    if (isAnswering || !question.trim()) return;
    ask(question.trim());
    setTyped('');
    field.current?.focus();
  }

  return (
    <>
      {/* A reversed column keeps to its end as the answer grows, unless the person scrolls away. */}
      <div
        role="log"
        aria-label={t('conversation')}
        tabIndex={0}
        className="flex min-h-0 flex-1 flex-col-reverse overflow-y-auto p-4 -outline-offset-2"
      >
        <div className="mb-auto flex flex-col gap-6">
          {exchanges.length === 0 && (
            <div className="flex flex-col items-start gap-2">
              <p className="mb-1 text-muted">{t('intro')}</p>
              {EXAMPLES.map((example) => (
                <Button key={example} size="small" onPress={() => send(t(example))}>
                  {t(example)}
                </Button>
              ))}
            </div>
          )}
          {exchanges.map((exchange, index) => (
            <ExchangeView key={index} exchange={exchange} onOpen={onOpen} />
          ))}
        </div>
      </div>
      <Form
        className="flex flex-col gap-2 border-t p-4"
        onSubmit={(event) => {
          event.preventDefault();
          send(typed);
        }}
      >
        <div className="flex items-end gap-2">
          <TextField
            autoFocus
            aria-label={t('question')}
            value={typed}
            onChange={setTyped}
            maxLength={4000}
            className="flex flex-1"
          >
            <TextArea
              ref={field}
              rows={2}
              dir={typed ? 'auto' : undefined}
              placeholder={t('question')}
              className="control resize-none"
              onKeyDown={(event) => {
                if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
                event.preventDefault();
                send(typed);
              }}
            />
          </TextField>
          <Button
            variant={isAnswering ? 'secondary' : 'primary'}
            icon={isAnswering ? Square : undefined}
            onPress={() => (isAnswering ? stop() : send(typed))}
          >
            {t(isAnswering ? 'stop' : 'send')}
          </Button>
        </div>
        <p className="text-xs/5 text-muted wrap-anywhere">
          {t('disclosure', { host: <bdi key="host">{host}</bdi> })}
        </p>
      </Form>
    </>
  );
}
