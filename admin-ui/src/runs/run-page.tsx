import { Link } from '@tanstack/react-router';
import { SearchX } from 'lucide-react';
import { useLiveQuery, usePolling } from '../api/use-live-query.ts';
import { graphql } from '../generated/index.ts';
import { Dialog } from '../kit/dialog.tsx';
import { escapeHidden } from '../kit/hidden-characters.ts';
import { Empty, Loaded } from '../kit/loaded.tsx';
import { Page } from '../kit/page.tsx';
import { HistoryTabs } from '../record/history/history-tabs.tsx';
import { PauseButton } from './pause/pause-button.tsx';
import { ScopePauseNotice } from './pause/scope-pause-notice.tsx';
import { DialogButton, useSave, type Closable } from '../shell/dialog-button.tsx';
import { useText } from './messages.ts';
import { ReceiptsPanel } from './receipts-panel.tsx';
import { runsRoute } from './route.ts';
import { RunReceipt } from './run-receipt.tsx';

const OneRun = graphql(`
  query OneRun($id: ID!) {
    gatedRun(id: $id) {
      ...RunReceipt
    }
  }
`);

const FinishRun = graphql(`
  mutation FinishRun($id: ID!) {
    finishGatedRun(id: $id) {
      id
    }
  }
`);

function FinishDialog({ id, onClose }: Closable & { id: string }) {
  const t = useText();
  const act = useSave(FinishRun, onClose);
  return (
    <Dialog
      title={t('finish')}
      onClose={onClose}
      submit={{ label: t('finish'), act, onSubmit: () => act.run({ id }) }}
    >
      <p>{t('finishDetail')}</p>
    </Dialog>
  );
}

export function RunPage({ id }: { id: string }) {
  const t = useText();
  const search = runsRoute.useSearch();
  const navigate = runsRoute.useNavigate();
  const query = useLiveQuery(OneRun, { id }, ['RUNS', 'REFUSALS', 'HELD_ACTIONS']);
  usePolling(query, query.data?.gatedRun?.state === 'RUNNING');
  const run = query.data?.gatedRun;
  return (
    <Page
      title={escapeHidden(run?.title ?? id)}
      description={run?.isSession ? t('sessionDetail') : undefined}
      back={
        <Link to="/runs" className="link">
          {t('all')}
        </Link>
      }
      actions={
        run && (
          <>
            {!run.endedAt && !run.isSession && (
              <DialogButton name="finish" size="normal" label={t('finish')}>
                {(onClose) => <FinishDialog id={id} onClose={onClose} />}
              </DialogButton>
            )}
            {run.missionId && <PauseButton scope="MISSION" scopeId={run.missionId} />}
            <PauseButton scope="RUN" scopeId={id} />
          </>
        )
      }
    >
      <Loaded query={query}>
        {() =>
          run ? (
            <>
              <ScopePauseNotice scope="AGENT" scopeId={run.agentId} />
              {run.missionId && <ScopePauseNotice scope="MISSION" scopeId={run.missionId} />}
              <ScopePauseNotice scope="RUN" scopeId={id} />
              <HistoryTabs
                of="run"
                search={search}
                onChange={(changes) =>
                  void navigate({
                    search: (now) => ({ ...now, ...changes }),
                    replace: true,
                    resetScroll: false,
                  })
                }
              >
                <RunReceipt run={run} />
                <ReceiptsPanel />
              </HistoryTabs>
            </>
          ) : (
            <Empty icon={SearchX} title={t('notFound')} />
          )
        }
      </Loaded>
    </Page>
  );
}
