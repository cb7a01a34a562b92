import { Plus } from 'lucide-react';
import { FormattedNumber } from 'react-intl';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import type { PolicyRowFragment } from '../../generated/graphql.ts';
import { Loaded, None } from '../../kit/loaded.tsx';
import { Notice } from '../../kit/notice.tsx';
import { Panel } from '../../kit/panel.tsx';
import { Table } from '../../kit/table.tsx';
import { Minutes } from '../../kit/time.tsx';
import { Code, CodeList, Untrusted } from '../../kit/untrusted.tsx';
import { DialogButton, RemoveButton } from '../../shell/dialog-button.tsx';
import { useTerms } from '../../terms/messages.ts';
import { Names } from '../../terms/names.tsx';
import { useText } from './messages.ts';
import type { Approver } from './people-field.tsx';
import { LONGEST_WAIT_MINUTES, PolicyDialog } from './policy-dialog.tsx';

graphql(`
  fragment PolicyRow on ApprovalPolicy {
    id
    name
    category
    tools
    agentId
    aboveAmount
    amountField
    approvals
    approverIds
    allowEdits
    remindAfterMinutes
    escalateAfterMinutes
    escalateToIds
    deadlineMinutes
    possibleApprovers
    onAuto
    version
  }
`);

const Policies = graphql(`
  query ApprovalPolicies {
    approvalPolicies {
      ...PolicyRow
    }
    safetyMembers {
      id
      name
      email
      role
    }
  }
`);

const RemovePolicy = graphql(`
  mutation RemoveApprovalPolicy($id: ID!) {
    removeApprovalPolicy(id: $id)
  }
`);

interface CellProps {
  policy: PolicyRowFragment;
  approvers: Approver[];
}

function Named({ ids, approvers }: { ids: string[]; approvers: Approver[] }) {
  const name = useText()('gone');
  return <Names people={ids.map((id) => approvers.find((one) => one.id === id) ?? { id, name })} />;
}

function Covers({ policy: { category, tools, agentId, aboveAmount, amountField, onAuto } }: CellProps) {
  const t = useText();
  const term = useTerms();
  if (!category && tools.length === 0 && !agentId && typeof aboveAmount !== 'number') return t('everything');
  return (
    <div className="flex flex-col gap-1">
      {category && <p>{term(`category.${category}`)}</p>}
      {tools.length > 0 && <CodeList items={tools} />}
      {agentId && (
        <p>
          {t('agent')}: <Code text={agentId} />
        </p>
      )}
      {typeof aboveAmount === 'number' && (
        <p>
          {t('above', {
            field: <Code text={amountField} />,
            amount: <FormattedNumber value={aboveAmount} maximumFractionDigits={20} />,
          })}
        </p>
      )}
      {onAuto && <Notice tone="warn">{t('onAuto')}</Notice>}
    </div>
  );
}

function Needs({ policy: { approvals, approverIds, allowEdits, possibleApprovers }, approvers }: CellProps) {
  const t = useText();
  const people = <Named ids={approverIds} approvers={approvers} />;
  return (
    <div className="flex flex-col gap-1">
      <p>{t('approvalCount', { count: approvals })}</p>
      <p className="text-muted">{approverIds.length > 0 ? t('from', { people }) : t('fromAnyone')}</p>
      {!allowEdits && <p className="text-muted">{t('noEdits')}</p>}
      {possibleApprovers < approvals && (
        <Notice tone="danger">
          {t('unsatisfiable', { needed: approvals, possible: possibleApprovers })}
        </Notice>
      )}
    </div>
  );
}

function Unanswered({ policy, approvers }: CellProps) {
  const t = useText();
  const { remindAfterMinutes, escalateAfterMinutes, escalateToIds, deadlineMinutes } = policy;
  const people = <Named ids={escalateToIds} approvers={approvers} />;
  return (
    <div className="flex flex-col gap-1 lg:min-w-44">
      {remindAfterMinutes && <p>{t('reminds', { time: <Minutes value={remindAfterMinutes} /> })}</p>}
      {escalateAfterMinutes && (
        <p>{t('escalates', { time: <Minutes value={escalateAfterMinutes} />, people })}</p>
      )}
      <p>{t('expires', { time: <Minutes value={deadlineMinutes ?? LONGEST_WAIT_MINUTES} /> })}</p>
    </div>
  );
}

export function PoliciesPanel() {
  const t = useText();
  const term = useTerms();
  const query = useLiveQuery(Policies, {}, ['SETTINGS', 'ACTIVITY']);
  const approvers = query.data?.safetyMembers.filter(({ role }) => role !== 'MEMBER') ?? [];
  return (
    <Panel
      title={t('policies')}
      description={t('policiesDetail')}
      actions={
        query.data && (
          <DialogButton name="new-policy" icon={Plus} label={t('add')}>
            {(onClose) => <PolicyDialog approvers={approvers} onClose={onClose} />}
          </DialogButton>
        )
      }
    >
      <Loaded query={query}>
        {({ approvalPolicies }) =>
          approvalPolicies.length === 0 ? (
            <None>{t('none')}</None>
          ) : (
            <Table
              label={t('policies')}
              rows={approvalPolicies}
              rowKey={({ id }) => id}
              columns={[
                {
                  header: term('word.name'),
                  cell: ({ name }) => (
                    <b className="block min-w-28 font-semibold">
                      <Untrusted text={name} />
                    </b>
                  ),
                },
                { header: t('covers'), cell: (policy) => <Covers policy={policy} approvers={approvers} /> },
                { header: t('needs'), cell: (policy) => <Needs policy={policy} approvers={approvers} /> },
                {
                  header: t('unanswered'),
                  cell: (policy) => <Unanswered policy={policy} approvers={approvers} />,
                },
              ]}
              actions={(policy) => (
                <>
                  <DialogButton name={`edit-${policy.id}`} label={term('word.edit')} subject={policy.name}>
                    {(onClose) => <PolicyDialog policy={policy} approvers={approvers} onClose={onClose} />}
                  </DialogButton>
                  <RemoveButton
                    name={`remove-${policy.id}`}
                    subject={policy.name}
                    consequence={t('remove')}
                    mutation={RemovePolicy}
                    variables={{ id: policy.id }}
                  />
                </>
              )}
            />
          )
        }
      </Loaded>
    </Panel>
  );
}
