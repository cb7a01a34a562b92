import { useState } from 'react';
import { FileTrigger, Form } from 'react-aria-components';
import { Button } from '../../kit/button.tsx';
import { ErrorNotice, Notice } from '../../kit/notice.tsx';
import { Panel } from '../../kit/panel.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { Code } from '../../kit/untrusted.tsx';
import { hasValidName, whitelistOf, type Entry, type Review } from './choices.ts';
import { useText } from './messages.ts';
import { useReview } from './use-review.ts';

/** A text area with more than this in it makes the whole page slow. */
const MAX_SHOWN = 300_000;
const MAX_FILE_BYTES = 16 * 1024 * 1024;

interface DocumentPanelProps {
  connectionId: string | undefined;
  /** What is ticked now, which a new reading keeps. */
  entries: Entry[];
  onEdit: () => void;
  onRead: (review: Review, document: string | null, keepsTicks: boolean) => void;
}

export function DocumentPanel({ connectionId, entries, onEdit, onRead }: DocumentPanelProps) {
  const t = useText();
  const [document, setDocument] = useState('');
  const [whitelist, setWhitelist] = useState('');
  const [fileName, setFileName] = useState<string | null>(null);
  const [fileFault, setFileFault] = useState<'fileTooLarge' | 'fileUnread' | null>(null);
  const { pending, error, run } = useReview();
  const edit = (set: (text: string) => void) => (text: string) => {
    set(text);
    onEdit();
  };
  const isHeld = fileName !== null || document.length > MAX_SHOWN;
  function take(text: string, name: string | null) {
    edit(setDocument)(text);
    setFileName(name);
    setFileFault(null);
  }
  function open(file: File | undefined) {
    if (!file) return;
    if (file.size > MAX_FILE_BYTES) setFileFault('fileTooLarge');
    else
      file.text().then(
        (text) => take(text, file.name),
        () => setFileFault('fileUnread'),
      );
  }
  function read() {
    const given = document.trim() ? document : null;
    const keepsTicks = !whitelist.trim();
    const ticked = whitelistOf(entries.filter((entry) => entry.category && hasValidName(entry)));
    run({ connectionId, document: given, whitelist: keepsTicks ? ticked : whitelist }, (review) => {
      // From here on the ticks are the whitelist.
      setWhitelist('');
      onRead(review, given, keepsTicks);
    });
  }
  return (
    <Panel title={t('documentTitle')}>
      <Form
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          read();
        }}
      >
        <div className="grid gap-4 lg:grid-cols-[2fr_1fr]">
          <div className="flex min-w-0 flex-col gap-2">
            {isHeld ? (
              <Notice
                title={t('document')}
                action={
                  <Button size="small" onPress={() => take('', null)}>
                    {t('clear')}
                  </Button>
                }
              >
                {fileName !== null && <Code text={fileName} />} {t('characters', { count: document.length })}
              </Notice>
            ) : (
              <div
                onPaste={(event) => {
                  const text = event.clipboardData.getData('text');
                  if (text.length <= MAX_SHOWN) return;
                  event.preventDefault();
                  take(text, null);
                }}
              >
                <TextField
                  label={t('document')}
                  description={t(connectionId ? 'documentKept' : 'documentHint')}
                  value={document}
                  onChange={edit(setDocument)}
                  rows={7}
                  isCode
                  isRequired={!connectionId}
                />
              </div>
            )}
            <FileTrigger onSelect={(files) => open(files?.[0])}>
              <Button size="small" className="self-start">
                {t('chooseFile')}
              </Button>
            </FileTrigger>
            {fileFault && (
              <Notice tone="danger" role="alert">
                {t(fileFault)}
              </Notice>
            )}
          </div>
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
