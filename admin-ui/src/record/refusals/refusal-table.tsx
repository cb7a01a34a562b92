import { Link } from '@tanstack/react-router';
import { ShieldCheck } from 'lucide-react';
import { graphql } from '../../generated/index.ts';
import type { RefusalLogQuery, RefusalRowFragment } from '../../generated/graphql.ts';
import { Badge } from '../../kit/badge.tsx';
import { Facts } from '../../kit/facts.tsx';
import { Empty } from '../../kit/loaded.tsx';
import { Table } from '../../kit/table.tsx';
import { RelativeTime } from '../../kit/time.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { useTerms } from '../../terms/messages.ts';
import { useText } from './messages.ts';

graphql(`
  fragment RefusalRow on Refusal {
    id
    rail
    category
    outcome
    reason
    agentId
    summary
    requested
    ceiling
    heldAction {
      id
    }
    createdAt
  }
`);

export const RefusalLog = graphql(`
  query RefusalLog($filter: RefusalFilter, $first: Int! = 50, $after: String) {
    refusals(filter: $filter, first: $first, after: $after) {
      items {
        ...RefusalRow
      }
      groups {
        collapseKey
        count
        latest {
          ...RefusalRow
        }
      }
      nextCursor
    }
  }
`);

type Row = RefusalRowFragment & { group?: { collapseKey: string; count: number } };

function What({ row }: { row: Row }) {
  const t = useText();
  const term = useTerms();
  const isHeld = row.outcome === 'HOLD';
  const json = (value: unknown) =>
    value != null && (
      <code className="text-xs">
        <Untrusted text={JSON.stringify(value)} dir="ltr" />
      </code>
    );
  return (
    <div className="flex max-w-xl flex-col items-start gap-0.5">
      <p className="font-semibold">
        <Badge tone={isHeld ? 'warn' : 'danger'}>{t(isHeld ? 'held' : 'refused')}</Badge>
        <span className="ms-2">{term(`reason.${row.reason}`)}</span>
      </p>
      <p className="text-muted">
        <Untrusted text={row.summary} />
      </p>
      <div className="flex flex-wrap gap-x-4 text-xs/6">
        {row.heldAction && (
          <Link to="/inbox" search={{ held: row.heldAction.id }} className="link">
            {t('openHeld')}
          </Link>
        )}
        {row.group && (
          <Link to="/refusals" search={{ group: row.group.collapseKey }} className="link">
            {t('group', { count: row.group.count })}
          </Link>
        )}
        {(row.requested ?? row.ceiling) != null && (
          <details>
            <summary className="cursor-pointer rounded-sm font-medium text-muted">{t('compare')}</summary>
            <Facts
              facts={[
                [t('requested'), json(row.requested)],
                [t('allowed'), json(row.ceiling)],
              ]}
            />
          </details>
        )}
      </div>
    </div>
  );
}

export function RefusalTable({
  page,
  isFiltered,
}: {
  page: RefusalLogQuery['refusals'];
  isFiltered?: boolean;
}) {
  const t = useText();
  const term = useTerms();
  const rows: Row[] = [...page.items, ...page.groups.map(({ latest, ...group }) => ({ ...latest, group }))];
  if (rows.length === 0) return <Empty icon={ShieldCheck} title={t(isFiltered ? 'noMatch' : 'empty')} />;
  return (
    <Table
      label={t('log')}
      rows={rows.toSorted((a, b) => b.createdAt.localeCompare(a.createdAt))}
      rowKey={(row) => row.group?.collapseKey ?? row.id}
      columns={[
        { header: t('what'), cell: (row) => <What row={row} /> },
        {
          header: t('agent'),
          cell: (row) => (
            <div className="min-w-24">
              <Untrusted text={row.agentId ?? '–'} />
            </div>
          ),
        },
        { header: t('rail'), cell: (row) => term(`rail.${row.rail}`) },
        { header: t('category'), cell: (row) => (row.category ? term(`category.${row.category}`) : '–') },
        { header: t('when'), cell: (row) => <RelativeTime value={row.createdAt} /> },
      ]}
    />
  );
}
