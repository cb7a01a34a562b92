import { Keyboard } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { Button } from '../../kit/button.tsx';
import { Checkbox } from '../../kit/checkbox.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Facts } from '../../kit/facts.tsx';
import { preference } from '../../preference.ts';
import { useText } from './messages.ts';

const shortcuts = preference('shortcuts', ['on', 'off'], 'on');

const BUSY =
  'input:not([type=checkbox]), textarea, [role=dialog], [role=alertdialog], [role=menu], [role=listbox]';

/** Single-key shortcuts, by lower-case letter. None of them decides anything: they move, or open a dialog. */
export function useShortcuts(handlers: Record<string, () => unknown>) {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || shortcuts.get() === 'off') return;
    if ((event.target as Element).closest(BUSY)) return;
    // On a layout with no Latin letters, the key's position stands for the letter.
    const letter = /^[ -~]$/.test(event.key) ? event.key : event.code.replace('Key', '');
    const handler = handlers[letter.toLowerCase()];
    if (!handler) return;
    event.preventDefault();
    handler();
  });
  useEffect(() => {
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, []);
}

const KEYS = [
  ['keyMove', 'J K'],
  ['approve', 'A'],
  ['edit', 'E'],
  ['reject', 'R'],
  ['withdraw', 'U'],
  ['keySelect', 'X'],
  ['keyConfirm', 'Ctrl+Enter ⌘+Enter'],
] as const;

export function ShortcutsButton() {
  const t = useText();
  const [isOpen, setOpen] = useState(false);
  const isOn = shortcuts.useValue() === 'on';
  useShortcuts({ '?': () => setOpen(true) });
  const caps = (keys: string) =>
    keys.split(' ').map((key) => (
      <kbd key={key} className="me-1 rounded-md border bg-sunken px-1.5 py-0.5 font-mono text-xs">
        {key}
      </kbd>
    ));
  return (
    <>
      <Button
        variant="quiet"
        size="small"
        icon={Keyboard}
        className="max-lg:hidden"
        onPress={() => setOpen(true)}
      >
        {t('keys')}
      </Button>
      {isOpen && (
        <Dialog title={t('keys')} onClose={() => setOpen(false)}>
          <Facts facts={KEYS.map(([label, keys]) => [t(label), caps(keys)])} />
          <Checkbox isSelected={isOn} onChange={(on) => shortcuts.set(on ? 'on' : 'off')}>
            {t('keysOn')}
          </Checkbox>
        </Dialog>
      )}
    </>
  );
}
