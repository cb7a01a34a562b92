import { useState } from 'react';
import { Form } from 'react-aria-components';
import { Button } from '../../kit/button.tsx';
import { ErrorNotice } from '../../kit/notice.tsx';
import { Panel } from '../../kit/panel.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { whitelistOf, type Entry, type Review } from './choices.ts';
import { useText } from './messages.ts';
import { useReview } from './use-review.ts';

interface DocumentPanelProps {
  connectionId: string | undefined;
  /** What is ticked now, which a new reading keeps. */
  entries: Entry[];
  onEdit: () => void;
  onRead: (review: Review, document: string | null) => void;
}

export function DocumentPanel({ connectionId, entries, onEdit, onRead }: DocumentPanelProps) {
  const t = useText();
  const [document, setDocument] = useState('');
  const [whitelist, setWhitelist] = useState('');
  const { pending, error, run } = useReview((...read) => {
    // From here on the ticks are the whitelist.
    setWhitelist('');
    onRead(...read);
  });
  const edit = (set: (text: string) => void) => (text: string) => {
    set(text);
    onEdit();
  };
  return (
    <Panel title={t('documentTitle')}>
      <Form
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          const ticked = whitelistOf(entries.filter(({ category, toolName }) => category && toolName));
          run({
            connectionId,
            document: document.trim() ? document : null,
            whitelist: whitelist.trim() ? whitelist : ticked,
          });
        }}
      >
        <div className="grid gap-4 lg:grid-cols-[2fr_1fr]">
          <TextField
            label={t('document')}
            description={t(connectionId ? 'documentKept' : 'documentHint')}
            value={document}
            onChange={edit(setDocument)}
            rows={7}
            isCode
            isRequired={!connectionId}
          />
          <TextField
            label={t('whitelist')}
            description={t('whitelistHint')}
            value={whitelist}
            onChange={edit(setWhitelist)}
            rows={7}
            isCode
          />
        </div>
        <ErrorNotice error={error} />
        <Button type="submit" isPending={pending} className="self-start">
          {t('read')}
        </Button>
      </Form>
    </Panel>
  );
}
