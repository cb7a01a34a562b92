import { useNavigate, useSearch } from '@tanstack/react-router';
import type { ComponentProps, ReactNode } from 'react';
import type { AnyVariables, TypedDocumentNode } from 'urql';
import { useAct } from '../api/use-act.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { escapeHidden } from '../kit/hidden-characters.ts';
import { toast } from '../kit/toast.tsx';
import { useMissingRole } from '../access/session/viewer.ts';
import { useTerms } from '../terms/messages.ts';

export interface Closable {
  onClose: () => void;
}

interface DialogButtonProps extends Pick<ComponentProps<typeof Button>, 'icon' | 'variant' | 'size'> {
  /** `?open=<name>` opens the dialog. */
  name: string;
  label: string;
  /** What it acts on, which tells a screen reader one row's button from the next. */
  subject?: string;
  needs?: 'OWNER' | 'OPERATOR';
  children: (onClose: () => void) => ReactNode;
}

/** A button and the dialog that it opens. Without the role it is disabled, and a link opens nothing. */
export function DialogButton({
  name,
  label,
  subject,
  needs = 'OWNER',
  children,
  ...look
}: DialogButtonProps) {
  const missingRole = useMissingRole(needs);
  const isOpen = useSearch({ from: '/shell', select: ({ open }) => open === name });
  const navigate = useNavigate();
  const show = (open?: string) =>
    void navigate({ to: '.', search: (search) => ({ ...search, open }), replace: true, resetScroll: false });
  return (
    <>
      <Button
        size="small"
        {...look}
        aria-label={subject && `${label}: ${escapeHidden(subject)}`}
        disabledReason={missingRole}
        onPress={() => show(name)}
      >
        {label}
      </Button>
      {isOpen && !missingRole && children(() => show())}
    </>
  );
}

/** A mutation that, once the server has said yes, says so and closes its dialog. */
export function useSave<Data, Variables extends AnyVariables>(
  mutation: TypedDocumentNode<Data, Variables>,
  onClose: () => void,
  word: 'saved' | 'removed' = 'saved',
) {
  const term = useTerms();
  return useAct(mutation, () => {
    toast(term(`word.${word}`));
    onClose();
  });
}

interface RemoveProps<Variables> {
  name: string;
  subject: string;
  label?: string;
  /** What follows from removing it. */
  consequence: string;
  mutation: TypedDocumentNode<unknown, Variables>;
  variables: NoInfer<Variables>;
}

function RemoveDialog<Variables extends AnyVariables>(
  props: RemoveProps<Variables> & Closable & { label: string },
) {
  const { label, subject, consequence, mutation, variables, onClose } = props;
  const act = useSave(mutation, onClose, 'removed');
  return (
    <Dialog
      title={
        <span className="wrap-anywhere">
          {label}: <bdi>{escapeHidden(subject)}</bdi>
        </span>
      }
      onClose={onClose}
      submit={{ label, variant: 'danger', act, onSubmit: () => act.run(variables) }}
    >
      <p>{consequence}</p>
    </Dialog>
  );
}

export function RemoveButton<Variables extends AnyVariables>(props: RemoveProps<Variables>) {
  const term = useTerms();
  const label = props.label ?? term('word.remove');
  return (
    <DialogButton name={props.name} label={label} subject={props.subject}>
      {(onClose) => <RemoveDialog {...props} label={label} onClose={onClose} />}
    </DialogButton>
  );
}
