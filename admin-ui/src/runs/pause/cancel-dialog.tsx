import { useState } from 'react';
import { useAct } from '../../api/use-act.ts';
import { graphql } from '../../generated/index.ts';
import { Checkbox } from '../../kit/checkbox.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { toast } from '../../kit/toast.tsx';
import { useMissingRole } from '../../access/session/viewer.ts';
import { useText } from './messages.ts';
import { usePauses } from './pause-state.tsx';

const CancelInFlight = graphql(`
  mutation CancelInFlight($confirm: Boolean!) {
    cancelInFlight(confirm: $confirm)
  }
`);

export function CancelDialog({ onClose }: { onClose: () => void }) {
  const t = useText();
  const [confirm, setConfirm] = useState(false);
  const missingRole = useMissingRole('OWNER');
  const { query, find } = usePauses();
  const act = useAct(CancelInFlight, ({ cancelInFlight: count }) => {
    toast(t('cancelled', { count }));
    onClose();
  });
  return (
    <Dialog
      title={t('cancelInFlight')}
      onClose={onClose}
      submit={{
        label: t('cancelInFlight'),
        variant: 'danger',
        act,
        onSubmit: () => act.run({ confirm }),
        isDisabled: !confirm,
        disabledReason:
          missingRole ??
          (find('WORKSPACE') ? undefined : query.error ? t('unreadable') : query.data && t('pauseFirst')),
      }}
    >
      <p>{t('cancelDetail')}</p>
      <Checkbox isSelected={confirm} onChange={setConfirm}>
        {t('cancelConfirm')}
      </Checkbox>
    </Dialog>
  );
}
