import { Plus } from 'lucide-react';
import { useLiveQuery, usePolling } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import type { CapRowFragment } from '../../generated/graphql.ts';
import { Badge } from '../../kit/badge.tsx';
import { Loaded, None } from '../../kit/loaded.tsx';
import { Panel } from '../../kit/panel.tsx';
import { Table } from '../../kit/table.tsx';
import { RelativeTime } from '../../kit/time.tsx';
import { DialogButton, RemoveButton } from '../../shell/dialog-button.tsx';
import { AgentLink } from '../../terms/links.tsx';
import { useTerms } from '../../terms/messages.ts';
import { CapDialog } from './cap-dialog.tsx';
import { useText } from './messages.ts';

graphql(`
  fragment CapRow on SpendCap {
    id
    agentId
    category
    unit
    period
    limit
    used
    resetsAt
    version
  }
`);

const Caps = graphql(`
  query Caps {
    spendCaps {
      ...CapRow
    }
  }
`);

const RemoveCap = graphql(`
  mutation RemoveCap($id: ID!) {
    removeSpendCap(id: $id)
  }
`);

function Usage({ cap: { used, limit } }: { cap: CapRowFragment }) {
  const t = useText();
  const share = limit === 0 ? 1 : Math.min(used / limit, 1);
  const colour = share === 1 ? 'bg-danger' : share >= 0.8 ? 'bg-warn' : 'bg-accent';
  return (
    <div className="flex w-40 flex-col gap-1">
      <p className="flex flex-wrap justify-between gap-x-2 tabular-nums">
        {t('usedOf', { used, limit })}
        {share === 1 && <Badge tone="danger">{t('reached')}</Badge>}
      </p>
      <div aria-hidden className="h-1.5 overflow-hidden rounded-full bg-line">
        <div className={`h-full ${colour}`} style={{ width: `${share * 100}%` }} />
      </div>
    </div>
  );
}

/** Every cap, or those that bind one agent. */
export function CapsPanel({ agentId }: { agentId?: string }) {
  const t = useText();
  const term = useTerms();
  const query = useLiveQuery(Caps, {}, ['SETTINGS', 'REFUSALS', 'HELD_ACTIONS', 'RUNS']);
  usePolling(query);
  const rows = query.data?.spendCaps.filter((cap) => !agentId || (cap.agentId ?? agentId) === agentId) ?? [];
  const nameOf = ({ unit, period, limit }: CapRowFragment) => t(`cap.${unit}.${period}`, { limit });
  return (
    <Panel
      title={t('caps')}
      description={t(agentId ? 'agentCapsDetail' : 'capsDetail')}
      actions={
        <DialogButton name="new-cap" icon={Plus} label={t('addCap')}>
          {(onClose) => <CapDialog agentId={agentId} others={query.data?.spendCaps} onClose={onClose} />}
        </DialogButton>
      }
    >
      <Loaded query={query}>
        {() =>
          rows.length === 0 ? (
            <None>{t('noCaps')}</None>
          ) : (
            <Table
              label={t('caps')}
              rows={rows}
              rowKey={({ id }) => id}
              columns={[
                {
                  header: t('cap'),
                  cell: (cap) => (
                    <>
                      <p className="font-semibold">{nameOf(cap)}</p>
                      <p className="text-muted">
                        {term(cap.category ? `category.${cap.category}` : 'word.anyCategory')}
                      </p>
                    </>
                  ),
                },
                {
                  header: t('appliesTo'),
                  cell: (cap) => (cap.agentId ? <AgentLink id={cap.agentId} /> : t('wholeWorkspace')),
                },
                { header: t('used'), cell: (cap) => <Usage cap={cap} /> },
                { header: t('period'), cell: ({ resetsAt }) => <RelativeTime value={resetsAt} /> },
              ]}
              actions={(cap) => (
                <>
                  <DialogButton name={`edit-${cap.id}`} label={term('word.edit')} subject={nameOf(cap)}>
                    {(onClose) => <CapDialog cap={cap} onClose={onClose} />}
                  </DialogButton>
                  <RemoveButton
                    name={`remove-${cap.id}`}
                    subject={nameOf(cap)}
                    consequence={t('removeCap')}
                    mutation={RemoveCap}
                    variables={{ id: cap.id }}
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
