import { useState } from 'react';
import { useAct } from '../../api/use-act.ts';
import { graphql } from '../../generated/index.ts';
import type { LadderRowFragment, Rung, RungInfoFragment } from '../../generated/graphql.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { Facts } from '../../kit/facts.tsx';
import { Notice } from '../../kit/notice.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { toast } from '../../kit/toast.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { useMissingRole } from '../../access/session/viewer.ts';
import { useTerms } from '../../terms/messages.ts';
import { useText } from './messages.ts';
import { RungEvidence } from './rung-evidence.tsx';
import { isAbove, rungStatus } from './rung-status.ts';

graphql(`
  fragment RungInfo on ActionCategoryInfo {
    category
    name
    defaultRung
  }
`);

export const SetRung = graphql(`
  mutation SetRung(
    $category: ActionCategory!
    $rung: Rung!
    $agentId: ID
    $confirmName: String
    $note: String
    $version: String
  ) {
    setRung(
      category: $category
      rung: $rung
      agentId: $agentId
      confirmName: $confirmName
      note: $note
      expectedVersion: $version
    ) {
      entries {
        category
        rung
      }
    }
  }
`);

const ClearRung = graphql(`
  mutation ClearRung($category: ActionCategory!, $agentId: ID, $confirmName: String, $version: String) {
    clearRung(category: $category, agentId: $agentId, confirmName: $confirmName, expectedVersion: $version) {
      entries {
        category
        rung
      }
    }
  }
`);

interface RungDialogProps {
  entry: LadderRowFragment;
  info: RungInfoFragment;
  choice: Rung | 'INHERIT';
  agentId: string | undefined;
  /** Given with an agent. */
  workspaceRung: Rung | undefined;
  note: string | undefined;
  onClose: () => void;
}

export function RungDialog({
  entry,
  info,
  choice,
  agentId,
  workspaceRung,
  onClose,
  ...given
}: RungDialogProps) {
  const t = useText();
  const term = useTerms();
  const missingRole = useMissingRole('OWNER');
  const [note, setNote] = useState(given.note ?? '');
  const [confirmName, setConfirmName] = useState('');
  const [openedVersion] = useState(entry.version);

  const { category } = entry;
  const isReset = choice === 'INHERIT';
  const rung = isReset ? (workspaceRung ?? info.defaultRung ?? entry.rung) : choice;
  const status = isReset ? 'available' : rungStatus(entry, rung, workspaceRung);
  const isRaise = isAbove(rung, entry.rung);
  const needsName = rung === 'AUTO' && isRaise && status === 'available';
  const names = { category: term(`category.${category}`), rung: term(`rung.${rung}`) };
  const describe = (shown: Rung) =>
    t('rungMeaning', { rung: term(`rung.${shown}`), meaning: term(`meaning.${shown}`) });

  function done(entries: Pick<LadderRowFragment, 'category' | 'rung'>[]) {
    const now = entries.find((changed) => changed.category === category);
    if (now) toast(t('changed', { ...names, rung: term(`rung.${now.rung}`) }));
    onClose();
  }
  const set = useAct(SetRung, (data) => done(data.setRung.entries));
  const clear = useAct(ClearRung, (data) => done(data.clearRung.entries));
  // Turning something Off must never fail because someone else moved it first.
  const change = { category, agentId, confirmName, version: rung === 'OFF' ? null : openedVersion };

  return (
    <Dialog
      isWide={isRaise}
      title={t(isRaise ? 'raiseTitle' : rung === entry.rung ? 'keepTitle' : 'lowerTitle', names)}
      onClose={onClose}
      submit={{
        label: t('confirm', names),
        variant: rung === 'OFF' ? 'danger' : 'primary',
        act: isReset ? clear : set,
        onSubmit: () =>
          isReset ? clear.run(change) : set.run({ ...change, rung, note: note.trim() || null }),
        isDisabled: needsName && confirmName.trim().toLowerCase() !== info.name.toLowerCase(),
        disabledReason: missingRole ?? (status === 'available' ? undefined : t(`why.${status}`)),
      }}
    >
      <Facts
        facts={[
          [t('appliesTo'), agentId ? <Untrusted text={agentId} /> : t('everyAgent')],
          [t('now'), describe(entry.rung)],
          [t('after'), describe(rung)],
        ]}
      />
      {rung === 'OFF' && <Notice tone="warn">{t('offWarning')}</Notice>}
      {status === 'available' && (
        <RungEvidence category={category} rung={rung} agentId={agentId} withRecord={isRaise} />
      )}
      {isRaise && <Notice tone="info">{t('neverAutomatic')}</Notice>}
      {needsName && (
        <TextField
          label={t('typeName', { name: info.name })}
          value={confirmName}
          onChange={setConfirmName}
          autoComplete="off"
        />
      )}
      {!isReset && <TextField label={t('note')} value={note} onChange={setNote} maxLength={500} />}
    </Dialog>
  );
}
