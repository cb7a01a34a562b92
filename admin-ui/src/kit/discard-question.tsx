import { Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { Button } from './button.tsx';
import { useText } from './messages.ts';

/** Opens over a dialog that holds unsaved work. Escape and Enter both keep the work. */
export function DiscardQuestion({ onKeep, onDiscard }: { onKeep: () => void; onDiscard: () => void }) {
  const t = useText();
  return (
    <ModalOverlay isOpen onOpenChange={onKeep} className="fixed inset-0 z-40 flex bg-scrim p-2">
      <Modal className="floating m-auto w-full max-w-sm">
        <Dialog role="alertdialog" className="flex flex-col gap-4 p-5 outline-none">
          <Heading slot="title" className="text-lg font-semibold tracking-tight">
            {t('discardTitle')}
          </Heading>
          <div className="flex flex-wrap justify-end gap-2">
            <Button autoFocus onPress={onKeep}>
              {t('keepEditing')}
            </Button>
            <Button variant="danger" onPress={onDiscard}>
              {t('discard')}
            </Button>
          </div>
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
