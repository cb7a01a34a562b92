import { Link } from '@tanstack/react-router';
import { FormattedNumber } from 'react-intl';
import { graphql } from '../generated/index.ts';
import type { RunReceiptFragment } from '../generated/graphql.ts';
import { HeldBadge } from '../actions/inbox/held-badge.tsx';
import { HeldHeadline } from '../actions/inbox/held-headline.tsx';
import { Counts, Facts } from '../kit/facts.tsx';
import { Notice } from '../kit/notice.tsx';
import { Panel } from '../kit/panel.tsx';
import { Table } from '../kit/table.tsx';
import { RelativeTime } from '../kit/time.tsx';
import { Code, Untrusted } from '../kit/untrusted.tsx';
import { AgentLink } from '../terms/links.tsx';
import { useTerms } from '../terms/messages.ts';
import { useText } from './messages.ts';
import { RunBadge } from './run-badge.tsx';

graphql(`
  fragment RunReceipt on GatedRun {
    ...RunRow
    receipt {
      actions
      cost
      rails {
        rail
        passed
        held
        refused
      }
      heldActions {
        id
        tool
        state
        heldAt
        ...Headline
      }
      stoppedBy {
        rail
        reason
        summary
      }
    }
  }
`);

const TALLIES = { passed: '', held: 'font-semibold text-warn', refused: 'font-semibold text-danger' };
const OUTCOMES = Object.keys(TALLIES) as (keyof typeof TALLIES)[];

/** Four narrow columns fit a phone as they are, so this table does not stack. */
function RailTallies({ rails }: Pick<RunReceiptFragment['receipt'], 'rails'>) {
  const t = useText();
  const term = useTerms();
  return (
    <table aria-label={t('rails')} className="w-full">
      <thead className="text-xs/6 text-muted">
        <tr>
          <th scope="col" className="text-start font-semibold">
            {t('rail')}
          </th>
          {OUTCOMES.map((outcome) => (
            <th key={outcome} scope="col" className="ps-2 text-end font-semibold">
              {t(outcome)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rails.map((tally) => (
          <tr key={tally.rail} className="border-t">
            <th scope="row" className="py-1 text-start font-normal">
              {term(`rail.${tally.rail}`)}
            </th>
            {OUTCOMES.map((outcome) => (
              <td
                key={outcome}
                className={`text-end tabular-nums ${tally[outcome] > 0 ? TALLIES[outcome] : 'text-muted'}`}
              >
                <FormattedNumber value={tally[outcome]} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function RunReceipt({ run }: { run: RunReceiptFragment }) {
  const t = useText();
  const term = useTerms();
  const { actions, cost, rails, heldActions, stoppedBy } = run.receipt;
  return (
    <>
      {stoppedBy && (
        <Notice
          tone="danger"
          title={t('stoppedBy', { reason: term(`reason.${stoppedBy.reason}`) })}
          action={
            <Link to="/refusals" search={{ agent: run.agentId, rail: stoppedBy.rail }} className="link">
              {t('openLog')}
            </Link>
          }
        >
          <Untrusted text={stoppedBy.summary} />
        </Notice>
      )}
      <div className="grid gap-5 md:grid-cols-2">
        <Panel title={t('receipt')}>
          <Counts
            counts={[
              [t('wentAhead'), actions],
              [term('word.credits'), cost],
            ]}
          />
          <Facts
            facts={[
              [t('state'), <RunBadge run={run} />],
              [term('scope.AGENT'), <AgentLink id={run.agentId} />],
              [term('scope.MISSION'), run.missionId && <Untrusted text={run.missionId} />],
              [t('id'), run.title && <Code text={run.id} />],
              [t('started'), <RelativeTime value={run.startedAt} />],
              [t(run.endedAt ? 'ended' : 'lastSeen'), <RelativeTime value={run.endedAt ?? run.lastSeenAt} />],
            ]}
          />
        </Panel>
        <Panel title={t('rails')}>
          <RailTallies rails={rails} />
        </Panel>
      </div>
      {heldActions.length > 0 && (
        <Panel title={t('holds')}>
          <Table
            label={t('holds')}
            rows={heldActions}
            rowKey={({ id }) => id}
            columns={[
              {
                header: t('holdAction'),
                cell: (action) => (
                  <Link to="/inbox" search={{ held: action.id }} className="link">
                    <HeldHeadline action={action} />
                  </Link>
                ),
              },
              { header: term('word.tool'), cell: ({ tool }) => <Code text={tool} /> },
              { header: t('state'), cell: ({ state }) => <HeldBadge state={state} /> },
              { header: term('word.when'), cell: ({ heldAt }) => <RelativeTime value={heldAt} /> },
            ]}
          />
        </Panel>
      )}
    </>
  );
}
