import type { TypedDocumentNode } from 'urql';
import { Dialog } from '../../kit/dialog.tsx';
import { Code } from '../../kit/untrusted.tsx';
import { DialogButton, useSave, type Closable } from '../../shell/dialog-button.tsx';
import { useTerms } from '../../terms/messages.ts';
import { useConfirmed } from './use-confirmed.tsx';

interface RemoveProps {
  id: string;
  subject: string;
  consequence: string;
  mutation: TypedDocumentNode<unknown, { id: string; confirmName: string }>;
  onRemoved?: () => void;
}

function RemoveDialog({
  id,
  subject,
  consequence,
  mutation,
  onClose,
  onRemoved = onClose,
}: RemoveProps & Closable) {
  const label = useTerms()('word.remove');
  const remove = useSave(mutation, onRemoved, 'removed');
  const { act, confirmName, field } = useConfirmed(remove);
  return (
    <Dialog
      title={label}
      onClose={onClose}
      submit={{ label, variant: 'danger', act, onSubmit: () => remove.run({ id, confirmName }) }}
    >
      <Code text={subject} />
      <p>{consequence}</p>
      {field}
    </Dialog>
  );
}

/** Removes a classification, a manifest or a connection. What applies instead may have a higher rung. */
export function RemoveCategories(props: RemoveProps) {
  return (
    <DialogButton name={`remove-${props.id}`} label={useTerms()('word.remove')} subject={props.subject}>
      {(onClose) => <RemoveDialog {...props} onClose={onClose} />}
    </DialogButton>
  );
}
