import { useState } from 'react';
import {
  Autocomplete,
  Dialog,
  Input,
  ListBox,
  ListBoxItem,
  Modal,
  ModalOverlay,
  TextField,
  useFilter,
} from 'react-aria-components';
import { ErrorNotice } from '../../kit/notice.tsx';
import { useText as useShellText } from '../../shell/messages.ts';
import { SCREENS } from '../../shell/navigation.tsx';
import { usePlaces } from '../../shell/use-places.ts';
import { useOpenLink } from './commands.ts';
import { useText } from './messages.ts';
import { useChoices } from './use-choices.ts';

const ASK = 'assistant';
const MAX_SHOWN = 50;

export default function Palette({ onClose, onAsk }: { onClose: () => void; onAsk: () => void }) {
  const t = useText();
  const shell = useShellText();
  const openLink = useOpenLink();
  const filter = useFilter({ sensitivity: 'base' });
  const [typed, setTyped] = useState('');
  const { choices, error, isLoading } = useChoices();
  const places = usePlaces();

  const words = typed.split(/\s+/).filter(Boolean);
  const shown = [
    ...choices.filter(({ detail }) => !detail),
    { link: ASK, title: t('ask'), detail: '' },
    ...SCREENS.map(({ to, name }) => ({ link: to, title: t('goTo', { screen: shell(name) }), detail: '' })),
    ...places,
    // There can be hundreds of these, so they wait until something is typed.
    ...choices.filter(({ detail }) => detail && words.length > 0),
  ]
    .filter(({ title, detail }) => words.every((word) => filter.contains(`${title} ${detail}`, word)))
    .slice(0, MAX_SHOWN);

  function choose(link: string) {
    if (link === ASK) return onAsk();
    onClose();
    openLink(link);
  }

  return (
    <ModalOverlay
      isOpen
      isDismissable
      onOpenChange={onClose}
      className="fixed inset-0 z-40 bg-scrim p-2 sm:pt-[12vh]"
    >
      <Modal className="floating mx-auto w-full max-w-xl">
        <Dialog aria-label={shell('commands')} className="flex flex-col gap-2 p-2 outline-none">
          <Autocomplete inputValue={typed} onInputChange={setTyped}>
            <TextField autoFocus aria-label={t('search')}>
              <Input
                role="combobox"
                aria-expanded
                className="control"
                placeholder={t('search')}
                dir={typed ? 'auto' : undefined}
              />
            </TextField>
            <ListBox
              aria-label={shell('commands')}
              items={shown}
              className="max-h-[60dvh] overflow-y-auto outline-none"
              onAction={(link) => choose(String(link))}
              renderEmptyState={() => (
                <p className="px-3 py-2 text-muted">{t(isLoading ? 'searching' : 'noMatch')}</p>
              )}
            >
              {({ link, title, detail }) => (
                <ListBoxItem id={link} textValue={`${title} ${detail}`} className="option min-h-10">
                  <span className="shrink-0 font-medium">{title}</span>
                  <bdi className="line-clamp-2 min-w-0 text-muted wrap-anywhere">{detail}</bdi>
                </ListBoxItem>
              )}
            </ListBox>
          </Autocomplete>
          <ErrorNotice error={error} />
          <p aria-busy={isLoading} className="border-t px-3 pt-2 text-xs/5 text-muted">
            {t('paletteHint')}
          </p>
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
