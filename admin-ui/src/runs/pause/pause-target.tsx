import type { PauseScope } from '../../generated/graphql.ts';
import { Facts } from '../../kit/facts.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { useViewer } from '../../access/session/viewer.ts';
import { useTerms } from '../../terms/messages.ts';
import { RunName } from '../run-name.tsx';
import { useText } from './messages.ts';

export interface PauseTargetProps {
  scope: PauseScope;
  scopeId: string | undefined;
}

export function PauseTarget({ scope, scopeId = '' }: PauseTargetProps) {
  const t = useText();
  const term = useTerms();
  const { workspace } = useViewer();
  const name = scope === 'PLATFORM' ? t('everyWorkspace') : scope === 'WORKSPACE' ? workspace.name : scopeId;
  return (
    <Facts
      facts={[
        [
          term(`scope.${scope}`),
          <strong className="font-semibold">
            {scope === 'RUN' ? <RunName id={scopeId} /> : <Untrusted text={name} />}
          </strong>,
        ],
      ]}
    />
  );
}
