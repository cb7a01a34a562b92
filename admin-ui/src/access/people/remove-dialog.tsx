import { useState } from 'react';
import { useLiveQuery } from '../../api/use-live-query.ts';
import type { IssuedKeysQuery } from '../../generated/graphql.ts';
import { graphql } from '../../generated/index.ts';
import { useText as useKeyText } from '../keys/messages.ts';
import { Button } from '../../kit/button.tsx';
import { Checkbox } from '../../kit/checkbox.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Loaded } from '../../kit/loaded.tsx';
import { RelativeTime } from '../../kit/time.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { useViewer } from '../session/viewer.ts';
import { useSave, type Closable } from '../../shell/dialog-button.tsx';
import { useTerms } from '../../terms/messages.ts';
import { useText } from './messages.ts';

const IssuedKeys = graphql(`
  query IssuedKeys($id: ID!) {
    gateKeys(issuedById: $id) {
      id
      label
      scope
      agentId
      lastUsedAt
    }
  }
`);

const RemoveMember = graphql(`
  mutation RemoveMember($id: ID!, $revokeKeyIds: [ID!]) {
    removeSafetyMember(id: $id, revokeKeyIds: $revokeKeyIds)
  }
`);

interface KeyChoicesProps {
  keys: IssuedKeysQuery['gateKeys'];
  kept: string[];
  onChange: (kept: string[]) => void;
}

function KeyChoices({ keys, kept, onChange }: KeyChoicesProps) {
  const t = useText();
  const keyText = useKeyText();
  const term = useTerms();
  if (keys.length === 0) return <p className="text-muted">{t('noKeys')}</p>;
  const allTicked = keys.every(({ id }) => !kept.includes(id));
  return (
    <fieldset className="flex min-w-0 flex-col items-start gap-2">
      <legend className="font-semibold">{t('revokeKeys')}</legend>
      <p className="text-muted">{t('revokeKeysHint')}</p>
      {keys.length > 1 && (
        <Button size="small" onPress={() => onChange(allTicked ? keys.map(({ id }) => id) : [])}>
          {t(allTicked ? 'untickAll' : 'tickAll')}
        </Button>
      )}
      <div className="flex max-h-64 w-full flex-col gap-2 overflow-y-auto p-1 wrap-anywhere">
        {keys.map(({ id, label, scope, agentId, lastUsedAt }) => (
          <Checkbox
            key={id}
            isSelected={!kept.includes(id)}
            onChange={(isTicked) => onChange(isTicked ? kept.filter((other) => other !== id) : [...kept, id])}
          >
            <Untrusted text={label} />
            <span className="block text-xs text-muted">
              {keyText(`scope.${scope}`)} {agentId && <Untrusted text={agentId} />} · {term('word.lastUsed')}:{' '}
              {lastUsedAt ? <RelativeTime value={lastUsedAt} /> : term('word.never')}
            </span>
          </Checkbox>
        ))}
      </div>
    </fieldset>
  );
}

export function RemoveDialog({ id, email, onClose }: Closable & { id: string; email: string }) {
  const t = useText();
  const isOwn = useViewer().id === id;
  const query = useLiveQuery(IssuedKeys, { id }, ['ACCESS']);
  // The state is what has been unticked, so a key that is issued while the dialog is open arrives ticked.
  const [kept, setKept] = useState<string[]>([]);
  const revokeKeyIds = query.data?.gateKeys.map((key) => key.id).filter((keyId) => !kept.includes(keyId));
  const act = useSave(RemoveMember, onClose, 'removed');
  const label = t(isOwn ? 'leave' : 'remove');
  return (
    <Dialog
      title={
        <span className="wrap-anywhere">
          {label}: <Untrusted text={email} />
        </span>
      }
      onClose={onClose}
      submit={{
        label,
        variant: 'danger',
        act,
        isDisabled: !revokeKeyIds,
        onSubmit: () => act.run({ id, revokeKeyIds }),
      }}
    >
      <p>{t(isOwn ? 'leaving' : 'removal')}</p>
      <Loaded query={query}>
        {({ gateKeys }) => <KeyChoices keys={gateKeys} kept={kept} onChange={setKept} />}
      </Loaded>
    </Dialog>
  );
}
