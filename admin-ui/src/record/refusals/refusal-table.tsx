import { Link } from '@tanstack/react-router';
import { ShieldCheck } from 'lucide-react';
import { graphql } from '../../generated/index.ts';
import type { RefusalLogQuery, RefusalRowFragment } from '../../generated/graphql.ts';
import { Badge } from '../../kit/badge.tsx';
import { Empty } from '../../kit/loaded.tsx';
import { Table } from '../../kit/table.tsx';
import { ExactTime } from '../../kit/time.tsx';
import { useTerms } from '../../terms/messages.ts';
import { useText } from './messages.ts';
import { AgentAndRun, CallLine } from '../history/call-line.tsx';
import { RefusalGrounds } from './refusal-grounds.tsx';
import type { refusalsRoute } from './route.ts';

graphql(`
  fragment RefusalRow on Refusal {
    id
    rail
    category
    outcome
    reason
    agentId
    runId
    tool
    headline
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

type Search = typeof refusalsRoute.types.searchSchema;
type Row = RefusalRowFragment & { group?: { collapseKey: string; count: number } };

function What({ row, search }: { row: Row; search?: Search }) {
  const t = useText();
  const term = useTerms();
  const isHeld = row.outcome === 'HOLD';
  return (
    <div className="flex max-w-xl flex-col items-start gap-0.5">
      <p className="font-semibold">
        <Badge tone={isHeld ? 'warn' : 'danger'}>{t(isHeld ? 'held' : 'refused')}</Badge>
        <span className="ms-2">{term(`reason.${row.reason}`)}</span>
      </p>
      <CallLine {...row} />
      <RefusalGrounds {...row} />
      <div className="flex flex-wrap gap-x-4 text-xs/6">
        {row.heldAction && (
          <Link to="/inbox" search={{ held: row.heldAction.id }} className="link">
            {t('openHeld')}
          </Link>
        )}
        {row.group && (
          <Link
            to="/refusals"
            search={{ ...search, after: undefined, group: row.group.collapseKey }}
            className="link"
          >
            {t('group', { count: row.group.count })}
          </Link>
        )}
      </div>
    </div>
  );
}

export function RefusalTable({
  page,
  isFiltered,
  search,
}: {
  page: RefusalLogQuery['refusals'];
  isFiltered?: boolean;
  /** The filters that a group keeps when it is opened. */
  search?: Search;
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
        { header: t('what'), cell: (row) => <What row={row} search={search} /> },
        { header: t('agent'), cell: (row) => <AgentAndRun {...row} /> },
        { header: t('rail'), cell: (row) => term(`rail.${row.rail}`) },
        { header: t('category'), cell: (row) => (row.category ? term(`category.${row.category}`) : '–') },
        { header: t('when'), cell: (row) => <ExactTime value={row.createdAt} /> },
      ]}
    />
  );
}
