import { Link } from '@tanstack/react-router';
import { SearchX } from 'lucide-react';
import { useState } from 'react';
import { useAct } from '../../api/use-act.ts';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import type { EscalationRowFragment, OneEscalationQuery } from '../../generated/graphql.ts';
import { Button, buttonLook } from '../../kit/button.tsx';
import { Facts } from '../../kit/facts.tsx';
import { Empty, Loaded } from '../../kit/loaded.tsx';
import { ErrorNotice, Notice } from '../../kit/notice.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { RelativeTime } from '../../kit/time.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { HiddenWarning, PayloadBody } from '../payload/payload-view.tsx';
import { useMissingRole } from '../../access/session/viewer.ts';
import { useText } from './messages.ts';
import { SimilarRequests } from './similar-requests.tsx';

graphql(`
  fragment EscalationRow on Escalation {
    __typename
    id
    kind
    summary
    agentId
    tool
    count
    lastRaisedAt
    resolvedAt
    resolvedBy {
      name
    }
    answer
  }
`);

const OneEscalation = graphql(`
  query OneEscalation($id: ID!) {
    escalations(id: $id) {
      items {
        ...EscalationRow
        headline
        payload
        decryptionProblem
        staleReason
        similarRequests {
          ...SimilarRow
        }
      }
    }
  }
`);

const Resolve = graphql(`
  mutation Resolve($id: ID!, $answer: String) {
    resolveEscalation(id: $id, answer: $answer) {
      id
    }
  }
`);

function Answer({ id, hasAgent }: { id: string; hasAgent: boolean }) {
  const t = useText();
  const missingRole = useMissingRole('APPROVER');
  const [answer, setAnswer] = useState('');
  const act = useAct(Resolve);
  return (
    <>
      <TextField
        label={t('answer')}
        description={hasAgent ? `${t('answerReaches')} ${t('resolveDetail')}` : t('resolveDetail')}
        rows={2}
        maxLength={500}
        value={answer}
        onChange={setAnswer}
        isDisabled={Boolean(missingRole)}
      />
      <ErrorNotice error={act.error} />
      <Button
        className="self-start"
        disabledReason={missingRole}
        isPending={act.pending}
        onPress={() => act.run({ id, answer: answer.trim() || null })}
      >
        {t('resolve')}
      </Button>
    </>
  );
}

/** A question about a tool is answered on the Tools screen, which also closes it. */
function ToolShortcut({ kind, tool }: Pick<EscalationRowFragment, 'kind' | 'tool'>) {
  const t = useText();
  const look = `${buttonLook({ variant: 'primary' })} self-start`;
  if (kind === 'TOOLS_CHANGED' || kind === 'SIGN_IN_LAPSED')
    return (
      <Link to="/tools" className={look}>
        {t(kind === 'TOOLS_CHANGED' ? 'reviewTools' : 'openConnections')}
      </Link>
    );
  return (
    kind === 'UNCLASSIFIED_TOOL' &&
    tool && (
      <Link to="/tools" search={{ open: 'classify', tool, from: 'inbox' }} className={look}>
        {t('classifyTool')}
      </Link>
    )
  );
}

function Question({ escalation }: { escalation: OneEscalationQuery['escalations']['items'][number] }) {
  const t = useText();
  const { id, kind, summary, agentId, tool, count, lastRaisedAt, resolvedAt, resolvedBy, answer } =
    escalation;
  const { headline, payload } = escalation;
  return (
    <>
      <h2 className="text-xl font-semibold tracking-tight">{t(`kind.${kind}`)}</h2>
      <p className="rounded-lg bg-sunken px-3.5 py-2.5 whitespace-break-spaces">
        <Untrusted text={headline ?? summary} />
      </p>
      {headline && !resolvedAt && <Notice tone="warn">{t('byHand')}</Notice>}
      {escalation.staleReason && !resolvedAt && (
        <Notice tone="danger" title={t('mayHaveBeenPaid')}>
          <Untrusted text={escalation.staleReason} />
        </Notice>
      )}
      <SimilarRequests requests={escalation.similarRequests} />
      <HiddenWarning within={[summary, agentId, tool, payload]} />
      <Facts
        facts={[
          [t('agent'), agentId && <Untrusted text={agentId} />],
          [
            t('tool'),
            tool && (
              <code>
                <Untrusted text={tool} dir="ltr" />
              </code>
            ),
          ],
          [
            t('escalationCount'),
            <>
              {t('times', { count })} · <RelativeTime value={lastRaisedAt} />
            </>,
          ],
        ]}
      />
      {kind === 'MOVE_MONEY' && (
        <>
          <h3 className="-mb-2 font-semibold">{t('requestSent')}</h3>
          {escalation.decryptionProblem ? (
            <Notice tone="danger" title={t('undecryptablePayload')}>
              {t('undecryptableWhy')}
            </Notice>
          ) : payload == null ? (
            <p className="text-muted">{t('requestNotKept')}</p>
          ) : (
            <PayloadBody payload={payload} />
          )}
        </>
      )}
      {resolvedAt ? (
        <Notice tone="good" role="status" title={t('resolved')}>
          {resolvedBy && (
            <p>
              {t('decidedBy', {
                name: <Untrusted text={resolvedBy.name} />,
                when: <RelativeTime value={resolvedAt} />,
              })}
            </p>
          )}
          {answer && (
            <q>
              <Untrusted text={answer} />
            </q>
          )}
        </Notice>
      ) : (
        <>
          <ToolShortcut kind={kind} tool={tool} />
          <Answer key={id} id={id} hasAgent={Boolean(agentId)} />
        </>
      )}
    </>
  );
}

export function EscalationDetail({ id }: { id: string }) {
  const t = useText();
  return (
    <Loaded query={useLiveQuery(OneEscalation, { id }, ['ESCALATIONS'])}>
      {({ escalations }) => {
        const [escalation] = escalations.items;
        return escalation ? (
          <Question escalation={escalation} />
        ) : (
          <Empty icon={SearchX} title={t('notFound')} />
        );
      }}
    </Loaded>
  );
}
