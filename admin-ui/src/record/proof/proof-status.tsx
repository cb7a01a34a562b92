import { useState } from 'react';
import { useAct } from '../../api/use-act.ts';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import { Button } from '../../kit/button.tsx';
import { ErrorNotice, Notice } from '../../kit/notice.tsx';
import { RelativeTime, useNow } from '../../kit/time.tsx';
import { Code } from '../../kit/untrusted.tsx';
import { useText } from './messages.ts';

const OVERDUE_MS = 2 * 86_400_000;

const ProofStatusQuery = graphql(`
  query ProofStatus {
    recordProof {
      workspace {
        verification {
          startedAt
          entries
          problems {
            fault
            sequence
          }
        }
      }
      installation {
        verification {
          entries
          problems {
            fault
            sequence
          }
        }
      }
    }
  }
`);

const VerifyRecord = graphql(`
  mutation VerifyRecord {
    verifyRecord
  }
`);

/** The result of the record's latest verification. */
export function ProofStatus() {
  const t = useText();
  const now = useNow(60_000);
  const [requestedAt, setRequestedAt] = useState('');
  const { data, error } = useLiveQuery(ProofStatusQuery, {}, ['ACTIVITY']);
  const verify = useAct(VerifyRecord, ({ verifyRecord }) => setRequestedAt(verifyRecord));
  if (!data) return <ErrorNotice error={error} />;

  const own = data.recordProof.workspace.verification;
  const shared = data.recordProof.installation.verification;
  const [first] = [own, shared].flatMap((verification) => verification?.problems ?? []);
  const isRunning = verify.pending || requestedAt > (own?.startedAt ?? '');
  const action = (
    <Button size="small" isPending={isRunning} onPress={() => verify.run({})}>
      {t('verify')}
    </Button>
  );
  if (verify.error) return <ErrorNotice error={verify.error} action={action} />;
  if (!own) return <Notice action={action}>{t('unchecked')}</Notice>;

  const when = <RelativeTime value={own.startedAt} />;
  if (first) {
    return (
      <Notice tone="danger" role="alert" title={t('broken')} action={action}>
        {first.sequence === null ? t('outsider') : t(`fault.${first.fault}`, { entry: first.sequence })}{' '}
        {t('found', { when, command: <Code text="handrail audit verify" /> })}
      </Notice>
    );
  }
  const isOverdue = now - Date.parse(own.startedAt) > OVERDUE_MS;
  return (
    <Notice tone={isOverdue ? 'warn' : 'good'} action={action}>
      {t('whole', { when, count: own.entries + (shared?.entries ?? 0) })} {isOverdue && t('overdue')}
    </Notice>
  );
}
