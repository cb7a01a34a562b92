import type { TypedDocumentNode } from 'urql';
import type { ConnectionLossInput } from '../../generated/graphql.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { Code } from '../../kit/untrusted.tsx';
import { DialogButton, useSave, type Closable } from '../../shell/dialog-button.tsx';
import { useTerms } from '../../terms/messages.ts';
import { useConfirmedLoss } from '../connections/use-confirmed-loss.tsx';
import { useConfirmed } from './use-confirmed.tsx';

interface RemoveProps {
  id: string;
  subject: string;
  consequence: string;
  mutation: TypedDocumentNode<
    unknown,
    { id: string; confirmName: string; confirmLoss?: ConnectionLossInput | null }
  >;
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
  const loss = useConfirmedLoss(act, { id }, 'tool');
  const onSubmit = () => remove.run({ id, confirmName, confirmLoss: loss.confirmLoss });
  return (
    <Dialog
      title={label}
      onClose={onClose}
      submit={{ label, variant: 'danger', act: loss.act, isDisabled: loss.isDisabled, onSubmit }}
    >
      <Code text={subject} />
      <p>{consequence}</p>
      {field}
      {loss.field}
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
