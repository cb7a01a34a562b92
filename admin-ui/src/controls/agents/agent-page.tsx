import { Link } from '@tanstack/react-router';
import { SearchX } from 'lucide-react';
import { useLiveQuery, usePolling } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import { KeysPanel } from '../../access/keys/keys-panel.tsx';
import { CallTrialPanel } from '../../actions/reading/call-trial.tsx';
import { escapeHidden } from '../../kit/hidden-characters.ts';
import { Empty, Loaded } from '../../kit/loaded.tsx';
import { Page } from '../../kit/page.tsx';
import { Panel } from '../../kit/panel.tsx';
import { RelativeTime } from '../../kit/time.tsx';
import { Code } from '../../kit/untrusted.tsx';
import { LadderEditor } from '../ladder/ladder-editor.tsx';
import { PermissionsPanel } from '../permissions/permissions-panel.tsx';
import { HistoryTabs } from '../../record/history/history-tabs.tsx';
import { PauseButton } from '../../runs/pause/pause-button.tsx';
import { ScopePauseNotice } from '../../runs/pause/scope-pause-notice.tsx';
import { CapsPanel } from '../rules/caps-panel.tsx';
import { GrantsPanel } from '../rules/grants-panel.tsx';
import { DialogButton } from '../../shell/dialog-button.tsx';
import { AgentDialog } from './agent-dialog.tsx';
import { GuardrailsPanel } from './guardrails-panel.tsx';
import { useText } from './messages.ts';
import { agentsRoute } from './route.ts';

graphql(`
  fragment AgentFacts on GatedAgent {
    id
    name
    version
    paused
    registeredAt
    requireApproval
    grants {
      allow
      deny
      version
    }
  }
`);

const OneAgent = graphql(`
  query OneAgent($id: ID!) {
    gatedAgent(id: $id) {
      ...AgentFacts
      hookSeenAt
    }
  }
`);

export function AgentPage({ id }: { id: string }) {
  const t = useText();
  const search = agentsRoute.useSearch();
  const navigate = agentsRoute.useNavigate();
  const query = useLiveQuery(OneAgent, { id }, ['SETTINGS']);
  const agent = query.data?.gatedAgent;
  usePolling(query, Boolean(agent));
  return (
    <Page
      title={escapeHidden(agent?.name ?? id)}
      back={
        <Link to="/agents" className="link">
          {t('all')}
        </Link>
      }
      description={
        <span className="flex flex-wrap gap-x-4">
          <Code text={id} />
          <Link to="/inbox" search={{ agent: id }} className="link">
            {t('inbox')}
          </Link>
          <Link to="/runs" search={{ agent: id }} className="link">
            {t('runs')}
          </Link>
          <Link to="/refusals" search={{ agent: id }} className="link">
            {t('refusals')}
          </Link>
          {agent?.hookSeenAt ? (
            <span>
              {t('hookSeen')} <RelativeTime value={agent.hookSeenAt} />
            </span>
          ) : (
            agent && <span>{t('hookNotSeen')}</span>
          )}
        </span>
      }
      actions={
        agent && (
          <>
            <DialogButton name="rename" size="normal" label={t('rename')}>
              {(onClose) => <AgentDialog agent={agent} onClose={onClose} />}
            </DialogButton>
            <PauseButton scope="AGENT" scopeId={id} />
          </>
        )
      }
    >
      <Loaded query={query}>
        {() =>
          agent ? (
            <>
              <ScopePauseNotice scope="AGENT" scopeId={id} />
              <HistoryTabs
                of="agent"
                search={search}
                onChange={(changes) =>
                  void navigate({
                    search: (now) => ({ ...now, ...changes }),
                    replace: true,
                    resetScroll: false,
                  })
                }
              >
                <GuardrailsPanel agentId={id} isOn={agent.requireApproval} />
                <PermissionsPanel agentId={id} />
                <CallTrialPanel agentId={id} />
                <KeysPanel agentId={id} />
                <GrantsPanel agentId={id} grants={agent.grants} />
                <CapsPanel agentId={id} />
                <Panel title={t('ladder')} description={t('ladderDetail')}>
                  <LadderEditor
                    search={search}
                    show={(next) => void navigate({ search: next, replace: true, resetScroll: false })}
                  />
                </Panel>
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
