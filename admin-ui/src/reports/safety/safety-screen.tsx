import { Link } from '@tanstack/react-router';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { Loaded } from '../../kit/loaded.tsx';
import { Page } from '../../kit/page.tsx';
import { Panel } from '../../kit/panel.tsx';
import { PauseControl } from '../../runs/pause/pause-control.tsx';
import { RefusalLog, RefusalTable } from '../../record/refusals/refusal-table.tsx';
import { SettingProblems } from '../../controls/rules/setting-problems.tsx';
import { FirstSteps } from './first-steps.tsx';
import { Guarantees } from './guarantees.tsx';
import { LadderSummary } from './ladder-summary.tsx';
import { useText } from './messages.ts';
import { Today } from './today.tsx';

function RecentRefusals() {
  const t = useText();
  return (
    <Panel
      title={t('refusals')}
      actions={
        <Link to="/refusals" className="link">
          {t('openRefusals')}
        </Link>
      }
    >
      <Loaded query={useLiveQuery(RefusalLog, { first: 5 }, ['REFUSALS'])}>
        {({ refusals }) => <RefusalTable page={refusals} />}
      </Loaded>
    </Panel>
  );
}

export function SafetyScreen() {
  const t = useText();
  return (
    <Page title={t('title')} description={t('intro')}>
      <FirstSteps />
      <PauseControl />
      <SettingProblems />
      <Today />
      <div className="grid gap-5 xl:grid-cols-2">
        <Guarantees />
        <LadderSummary />
      </div>
      <RecentRefusals />
    </Page>
  );
}
