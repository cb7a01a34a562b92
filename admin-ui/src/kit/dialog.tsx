import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { Dialog as AriaDialog, Form, Heading, Modal, ModalOverlay } from 'react-aria-components';
import type { ActState } from '../api/use-act.ts';
import { Button } from './button.tsx';
import { DiscardQuestion } from './discard-question.tsx';
import { useText } from './messages.ts';
import { ErrorNotice, Notice } from './notice.tsx';

interface DialogProps {
  title: ReactNode;
  onClose: () => void;
  isWide?: boolean;
  /** Escape then asks before it closes the dialog. */
  hasUnsavedWork?: boolean;
  children: ReactNode;
  /** Leave it out for a dialog that only informs. */
  submit?: {
    label: string;
    onSubmit: () => void;
    act: ActState;
    variant?: 'primary' | 'danger';
    /** For an act that cannot be taken back: Enter in a field does nothing, and only the button or Ctrl+Enter confirms. */
    ignoresEnter?: boolean;
    /** For an act that must be quick: its button and any error stay on the screen, however long the dialog. */
    isUrgent?: boolean;
    /** The form is not complete yet. */
    isDisabled?: boolean;
    /** This person cannot do this now. Shown in full above the buttons. */
    disabledReason?: string;
  };
}

/**
 * Open for as long as it is mounted. Focus starts on the dialog and not on its button, so that a link
 * followed by a stray Enter does nothing. Ctrl or ⌘ with Enter submits the dialog that has the focus.
 */
export function Dialog({ title, onClose, isWide, hasUnsavedWork, submit, children }: DialogProps) {
  const t = useText();
  const form = useRef<HTMLFormElement>(null);
  const blocked = submit?.isDisabled || submit?.disabledReason !== undefined;
  const [isAskingToDiscard, setAskingToDiscard] = useState(false);

  function confirm() {
    if (submit && !blocked && !submit.act.pending && form.current?.reportValidity()) submit.onSubmit();
  }
  const confirmByKey = useEffectEvent(confirm);

  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
      // A link can open two at once, and the one underneath has not been read.
      if (!form.current?.closest('[role=dialog]')?.contains(document.activeElement)) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) confirmByKey();
    };
    document.addEventListener('keydown', onKey, true);
    return () => document.removeEventListener('keydown', onKey, true);
  }, []);

  return (
    <ModalOverlay
      isOpen
      onOpenChange={() => (hasUnsavedWork ? setAskingToDiscard(true) : onClose())}
      className="fixed inset-0 z-40 flex overflow-y-auto overscroll-contain bg-scrim p-2 sm:p-6"
    >
      <Modal
        className={`floating mx-auto mt-auto w-full min-w-0 sm:my-auto ${isWide ? 'max-w-2xl' : 'max-w-lg'}`}
      >
        <AriaDialog className="outline-none">
          <Form
            ref={form}
            className="flex flex-col gap-4 p-5 sm:p-6"
            onSubmit={(event) => {
              event.preventDefault();
              if (!submit?.ignoresEnter) confirm();
            }}
          >
            <Heading slot="title" className="text-xl font-semibold tracking-tight">
              {title}
            </Heading>
            {children}
            <div
              className={`flex flex-col gap-4 ${submit?.isUrgent ? 'sticky -bottom-2 -mx-1 -mb-3 bg-surface px-1 pb-3' : ''}`}
            >
              {submit?.disabledReason && <Notice>{submit.disabledReason}</Notice>}
              <ErrorNotice error={submit?.act.error} />
              <div className="mt-1 flex flex-wrap justify-end gap-2">
                <Button onPress={onClose}>{t(submit ? 'cancel' : 'close')}</Button>
                {submit && (
                  <Button
                    {...(submit.ignoresEnter ? { onPress: confirm } : { type: 'submit' })}
                    variant={submit.variant ?? 'primary'}
                    isPending={submit.act.pending}
                    isDisabled={blocked}
                  >
                    {submit.label}
                  </Button>
                )}
              </div>
            </div>
          </Form>
        </AriaDialog>
      </Modal>
      {isAskingToDiscard && <DiscardQuestion onKeep={() => setAskingToDiscard(false)} onDiscard={onClose} />}
    </ModalOverlay>
  );
}
