import { X } from 'lucide-react';
import { useRef, useState, type ClipboardEvent, type KeyboardEvent, type ReactNode } from 'react';
import { Button, FieldError, Input, Label, Text, TextField } from 'react-aria-components';
import { cutEntries, tidyEntries } from './entries.ts';
import { escapeHidden } from './hidden-characters.ts';
import { useText } from './messages.ts';
import { Code } from './untrusted.tsx';

interface ChipsFieldProps {
  label: ReactNode;
  description?: ReactNode;
  /** Read once, when the field appears. */
  value: readonly string[];
  /** Gets the chips and whatever is still in the box, so that saving loses nothing. */
  onChange: (value: string[]) => void;
  /** For entries that may hold a comma, such as commands. */
  keepsCommas?: boolean;
  isRequired?: boolean;
}

/** A list of names or patterns. Enter, a comma or a paste turns the text in the box into chips. */
export function ChipsField({
  label,
  description,
  value,
  onChange,
  keepsCommas,
  isRequired,
}: ChipsFieldProps) {
  const t = useText();
  const input = useRef<HTMLInputElement>(null);
  const [{ chips, draft }, setState] = useState({ chips: tidyEntries(value), draft: '' });
  const cut = (text: string) => cutEntries(text, !keepsCommas);

  function update(entries: string[], text: string) {
    setState({ chips: tidyEntries(entries), draft: text });
    onChange(tidyEntries([...entries, text]));
  }

  function onType(text: string) {
    const pieces = cut(text);
    if (pieces.length > 1 && pieces.at(-1) === '') update([...chips, ...pieces], '');
    else update(chips, text);
  }

  function onPaste(event: ClipboardEvent<HTMLInputElement>) {
    const { selectionStart, selectionEnd } = event.currentTarget;
    const pasted = event.clipboardData.getData('text');
    const pieces = cut(draft.slice(0, selectionStart ?? 0) + pasted + draft.slice(selectionEnd ?? 0));
    if (pieces.length === 1) return;
    event.preventDefault();
    update([...chips, ...pieces], '');
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Enter' && draft !== '') {
      event.preventDefault();
      update([...chips, ...cut(draft)], '');
    } else if (event.key === 'Backspace' && draft === '' && chips.length > 0) {
      event.preventDefault();
      // A key that is held down must not eat the whole list.
      if (!event.repeat) update(chips.slice(0, -1), chips.at(-1)!);
    }
  }

  function remove(chip: string) {
    update(
      chips.filter((other) => other !== chip),
      draft,
    );
    input.current?.focus();
  }

  // Leaving the box makes no chip: the dialog would grow, and move Save from under the pointer.
  return (
    <TextField
      value={draft}
      onChange={onType}
      isRequired={isRequired && chips.length === 0}
      className="flex min-w-0 flex-col gap-1"
    >
      <Label className="font-medium">{label}</Label>
      <div
        dir="ltr"
        className="control flex max-h-48 flex-wrap items-center gap-1 overflow-y-auto outline-accent has-[input:focus]:outline-2"
      >
        {chips.map((chip) => (
          <span key={chip} className="flex max-w-full items-center rounded-md bg-sunken ps-2">
            <Code text={chip} />
            <Button
              aria-label={t('removeEntry', { entry: escapeHidden(chip) })}
              onPress={() => remove(chip)}
              className="grid size-6 shrink-0 cursor-pointer place-items-center rounded-md text-muted hover:text-danger"
            >
              <X aria-hidden className="size-3.5" />
            </Button>
          </span>
        ))}
        <Input
          ref={input}
          onPaste={onPaste}
          onKeyDown={onKeyDown}
          spellCheck={false}
          autoCapitalize="none"
          autoComplete="off"
          className="min-h-6 w-24 grow font-mono outline-none"
        />
      </div>
      {description && (
        <Text slot="description" className="text-xs/5 text-muted">
          {description}
        </Text>
      )}
      <FieldError className="text-xs/5 font-medium text-danger">{t('required')}</FieldError>
    </TextField>
  );
}
