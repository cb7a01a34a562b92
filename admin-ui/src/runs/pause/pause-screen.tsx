import { Badge } from '../../kit/badge.tsx';
import { Button } from '../../kit/button.tsx';
import { Loaded, None } from '../../kit/loaded.tsx';
import { Page } from '../../kit/page.tsx';
import { Panel } from '../../kit/panel.tsx';
import { Table } from '../../kit/table.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { useViewer } from '../../access/session/viewer.ts';
import { useMissingPauseRole } from './use-missing-pause-role.ts';
import { RunLink } from '../../terms/links.tsx';
import { useTerms } from '../../terms/messages.ts';
import { RunName } from '../run-name.tsx';
import { useText } from './messages.ts';
import { PauseButton } from './pause-button.tsx';
import { PauseControl } from './pause-control.tsx';
import { PauseNote } from './pause-note.tsx';
import { isNarrow, usePauseDialog, usePauses } from './pause-state.tsx';

function NarrowPauses() {
  const t = useText();
  const term = useTerms();
  const open = usePauseDialog();
  const { query } = usePauses();
  const rows = query.data?.activePauses.filter((pause) => isNarrow(pause.scope)) ?? [];
  return (
    <Panel
      title={t('narrower')}
      description={t('narrowerDetail')}
      actions={
        <Button disabledReason={useMissingPauseRole('pause', 'AGENT')} onPress={() => open('pause', 'AGENT')}>
          {t('pauseOne')}
        </Button>
      }
    >
      <Loaded query={query}>
        {() =>
          rows.length === 0 ? (
            <None>{t('noneNarrower')}</None>
          ) : (
            <Table
              label={t('narrower')}
              rows={rows}
              rowKey={(pause) => `${pause.scope} ${pause.scopeId}`}
              columns={[
                {
                  header: t('what'),
                  cell: (pause) => (
                    <>
                      <Badge>{term(`scope.${pause.scope}`)}</Badge>{' '}
                      {pause.scope === 'RUN' && pause.scopeId ? (
                        <RunLink id={pause.scopeId}>
                          <RunName id={pause.scopeId} />
                        </RunLink>
                      ) : (
                        <Untrusted text={pause.scopeId ?? ''} />
                      )}
                    </>
                  ),
                },
                { header: t('why'), cell: (pause) => <PauseNote pause={pause} /> },
                {
                  header: t('action'),
                  cell: (pause) => (
                    <PauseButton size="small" scope={pause.scope} scopeId={pause.scopeId ?? undefined} />
                  ),
                },
              ]}
            />
          )
        }
      </Loaded>
    </Panel>
  );
}

export function PauseScreen() {
  const t = useText();
  const term = useTerms();
  const { isOperator } = useViewer();
  return (
    <Page title={t('title')} description={t('intro')}>
      <PauseControl />
      <NarrowPauses />
      {isOperator && (
        <Panel
          title={term('scope.PLATFORM')}
          description={t('platformDetail')}
          actions={<PauseButton scope="PLATFORM" />}
        />
      )}
    </Page>
  );
}
