import { useState } from 'react';
import { useAct } from '../../api/use-act.ts';
import { graphql } from '../../generated/index.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { Select } from '../../kit/select.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { HeldHeadline } from './held-headline.tsx';
import { useText } from './messages.ts';
import { useRefusalFields } from './refusal-fields.tsx';
import { useObstacle, type DecisionDialogProps } from './use-obstacle.ts';

const Reject = graphql(`
  mutation Reject($id: ID!, $reason: String, $mayAskAgain: Boolean) {
    rejectHeldAction(id: $id, reason: $reason, mayAskAgain: $mayAskAgain) {
      id
    }
  }
`);

export const Withdraw = graphql(`
  mutation Withdraw($id: ID!, $reason: String, $mayAskAgain: Boolean) {
    withdrawHeldAction(id: $id, reason: $reason, mayAskAgain: $mayAskAgain) {
      id
    }
  }
`);

const Settle = graphql(`
  mutation Settle($id: ID!, $happened: Boolean!, $note: String) {
    settleHeldAction(id: $id, happened: $happened, note: $note) {
      id
    }
  }
`);

function Subject({ action }: Pick<DecisionDialogProps, 'action'>) {
  return (
    <p className="rounded-lg bg-sunken px-3.5 py-2.5">
      <strong className="block font-semibold">
        <HeldHeadline action={action} />
      </strong>
      <Untrusted text={action.agentName} />
    </p>
  );
}

export function RejectDialog({
  action,
  onClose,
  ...given
}: DecisionDialogProps & { reason: string | undefined }) {
  const t = useText();
  const { fields, told } = useRefusalFields({ given: given.reason });
  const act = useAct(Reject, onClose);
  const onSubmit = () => act.run({ id: action.id, ...told });
  return (
    <Dialog
      title={t('rejectTitle')}
      onClose={onClose}
      submit={{
        label: t('reject'),
        variant: 'danger',
        act,
        onSubmit,
        disabledReason: useObstacle(action, 'WAITING'),
      }}
    >
      <Subject action={action} />
      {fields}
    </Dialog>
  );
}

export function WithdrawDialog({ action, onClose }: DecisionDialogProps) {
  const t = useText();
  const act = useAct(Withdraw, onClose);
  const { fields, told } = useRefusalFields({ isAlone: false });
  const onSubmit = () => act.run({ id: action.id, ...told });
  return (
    <Dialog
      title={t('withdraw')}
      onClose={onClose}
      submit={{
        label: t('withdraw'),
        variant: 'danger',
        act,
        onSubmit,
        disabledReason: useObstacle(action, 'APPROVED'),
      }}
    >
      <Subject action={action} />
      <p>{t('withdrawDetail')}</p>
      {fields}
    </Dialog>
  );
}

export function SettleDialog({ action, onClose }: DecisionDialogProps) {
  const t = useText();
  const [happened, setHappened] = useState<boolean>();
  const [note, setNote] = useState('');
  const act = useAct(Settle, onClose);
  const onSubmit = () => act.run({ id: action.id, happened: happened === true, note: note.trim() || null });
  return (
    <Dialog
      title={t('settle')}
      onClose={onClose}
      submit={{
        label: t('settle'),
        act,
        onSubmit,
        isDisabled: happened === undefined,
        disabledReason: useObstacle(action, 'UNKNOWN'),
      }}
    >
      <Subject action={action} />
      <p>{t('unknownDetail')}</p>
      <Select
        label={t('settleField')}
        options={[
          { value: undefined, label: t('settleChoose') },
          { value: true, label: t('happened') },
          { value: false, label: t('didNotHappen') },
        ]}
        value={happened}
        onChange={setHappened}
      />
      <TextField label={t('note')} maxLength={500} value={note} onChange={setNote} />
    </Dialog>
  );
}
