import { useState } from 'react';
import { graphql } from '../../generated/gql.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { Notice } from '../../kit/notice.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { useSave, type Closable } from '../../shell/dialog-button.tsx';
import { useConfirmedLoss } from '../../tools/connections/use-confirmed-loss.tsx';
import type { Proposal } from './changes-panel.tsx';
import { useText } from './messages.ts';

const Approve = graphql(`
  mutation ApproveSettingsProposal(
    $id: ID!
    $digest: String!
    $confirmName: String
    $confirmLoss: ConnectionLossInput
  ) {
    approveSettingsProposal(id: $id, digest: $digest, confirmName: $confirmName, confirmLoss: $confirmLoss) {
      state
    }
  }
`);

const turnsOff = ({ section, added }: Proposal['changes'][number]) =>
  ['LADDER', 'AGENTS'].includes(section) && added.some((line) => /^(?:rung|ladder\.\S+): "off"$/.test(line));

export function ApproveDialog({ proposal, onClose }: Closable & { proposal: Proposal }) {
  const t = useText();
  const { id, digest, changes, confirmNames } = proposal;
  const [typed, setTyped] = useState(confirmNames.map(() => ''));
  const save = useSave(Approve, onClose);
  const { confirmLoss, ...loss } = useConfirmedLoss(save, {}, 'tool');
  const loosening = changes.filter(({ effect }) => effect === 'LOOSENS' || effect === 'MAY_LOOSEN').length;
  return (
    <Dialog
      title={t('title')}
      onClose={onClose}
      submit={{
        label: t('approve'),
        act: loss.act,
        isDisabled: loss.isDisabled || typed.some((name) => name.trim() === ''),
        onSubmit: () => save.run({ id, digest, confirmName: typed.join(';'), confirmLoss }),
      }}
    >
      <p>{t('approveDetail', { count: changes.length, loosening })}</p>
      {changes.some(turnsOff) && <Notice tone="warn">{t('offDiscards')}</Notice>}
      {confirmNames.map((name, index) => (
        <TextField
          key={name}
          label={t('typeName', { name })}
          value={typed[index]}
          onChange={(value) => setTyped(typed.with(index, value))}
          autoComplete="off"
        />
      ))}
      {loss.field}
    </Dialog>
  );
}
