import { LoaderCircle } from 'lucide-react';
import { Button } from '../../kit/button.tsx';
import { ErrorNotice, Notice } from '../../kit/notice.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { useDescribe } from './commands.ts';
import { useText } from './messages.ts';
import type { Exchange } from './use-conversation.ts';

export function ExchangeView({ exchange, onOpen }: { exchange: Exchange; onOpen: (link: string) => void }) {
  const t = useText();
  const describe = useDescribe();
  const { question, answer, dialogs, wasMasked, end, error } = exchange;
  const said = answer.trim() || (end === 'done' && dialogs.length === 0 && t('saidNothing'));
  return (
    // Busy until it is whole, so that a screen reader reads it once.
    <div aria-busy={!end} className="flex flex-col gap-3">
      <p
        dir="auto"
        className="ms-8 self-end rounded-xl bg-accent-soft px-3.5 py-2 whitespace-pre-wrap wrap-anywhere"
      >
        {question}
      </p>
      {wasMasked && <Notice tone="warn">{t('masked')}</Notice>}
      {said &&
        said.split(/\n\s*\n/).map((paragraph, index) => (
          <p
            key={index}
            dir={/^\P{L}*\p{Script=Arabic}/u.test(paragraph) ? 'rtl' : 'ltr'}
            className="whitespace-pre-wrap"
          >
            <Untrusted text={paragraph} />
          </p>
        ))}
      {dialogs.map((dialog) => {
        const { title, detail } = describe(dialog);
        return (
          <div
            key={dialog.link}
            role="group"
            aria-label={title}
            className="card flex flex-wrap items-center gap-3 p-3"
          >
            <p className="min-w-0 flex-1 basis-40 wrap-anywhere">
              <strong className="block font-semibold">{title}</strong>
              <bdi>{detail}</bdi>
              <span className="block text-xs/5 text-muted">{t('onlyProposed')}</span>
            </p>
            <Button size="small" onPress={() => onOpen(dialog.link)}>
              {t('review')}
            </Button>
          </div>
        );
      })}
      {!end && (
        <p className="flex items-center gap-2 text-muted">
          <LoaderCircle aria-hidden className="size-4 motion-safe:animate-spin" />
          {t('working')}
        </p>
      )}
      {(end === 'limit' || end === 'stopped') && <Notice>{t(end)}</Notice>}
      <ErrorNotice error={error} />
    </div>
  );
}
