import { Link } from '@tanstack/react-router';
import { Bot, Plus } from 'lucide-react';
import { useState } from 'react';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import type { AgentsQuery } from '../../generated/graphql.ts';
import { KeysPanel } from '../../access/keys/keys-panel.tsx';
import { Badge } from '../../kit/badge.tsx';
import { buttonLook } from '../../kit/button.tsx';
import { Empty, Loaded, None } from '../../kit/loaded.tsx';
import { Page } from '../../kit/page.tsx';
import { Panel } from '../../kit/panel.tsx';
import { Table } from '../../kit/table.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { RelativeTime } from '../../kit/time.tsx';
import { Code } from '../../kit/untrusted.tsx';
import { DialogButton } from '../../shell/dialog-button.tsx';
import { AgentLink } from '../../terms/links.tsx';
import { useTerms } from '../../terms/messages.ts';
import { AgentDialog } from './agent-dialog.tsx';
import { AgentPage } from './agent-page.tsx';
import { useText } from './messages.ts';
import { agentsRoute } from './route.ts';

const Agents = graphql(`
  query Agents {
    gatedAgents {
      ...AgentFacts
      resolvedLadder {
        entries {
          decidedBy
        }
      }
    }
  }
`);

const FEW_AGENTS = 8;

type Agent = AgentsQuery['gatedAgents'][number];

function Narrowing({ agent: { requireApproval, grants, resolvedLadder } }: { agent: Agent }) {
  const t = useText();
  const count = resolvedLadder.entries.filter(({ decidedBy }) => decidedBy === 'AGENT').length;
  const ways = [
    requireApproval && t('needsApproval'),
    count > 0 && t('ownRungs', { count }),
    grants.allow.length + grants.deny.length > 0 && t('ownGrants'),
  ].filter((way) => way !== false);
  if (ways.length === 0) return <span className="text-muted">{t('sameAsWorkspace')}</span>;
  return (
    <div className="flex flex-wrap gap-1">
      {ways.map((way) => (
        <Badge key={way} tone="info">
          {way}
        </Badge>
      ))}
    </div>
  );
}

function AgentTable({ agents }: { agents: Agent[] }) {
  const t = useText();
  const term = useTerms();
  const [sought, seek] = useState('');
  const rows = agents.filter(({ id, name }) =>
    `${id} ${name}`.toLowerCase().includes(sought.trim().toLowerCase()),
  );
  if (agents.length === 0)
    return (
      <Empty icon={Bot} title={t('empty')}>
        {t('emptyDetail')}
      </Empty>
    );
  return (
    <>
      {agents.length > FEW_AGENTS && (
        <div className="max-w-xs">
          <TextField label={t('find')} type="search" value={sought} onChange={seek} />
        </div>
      )}
      {rows.length === 0 ? (
        <None>{t('noMatch')}</None>
      ) : (
        <Table
          label={t('all')}
          rows={rows}
          rowKey={({ id }) => id}
          columns={[
            { header: term('word.name'), cell: ({ id, name }) => <AgentLink id={id} name={name} /> },
            { header: t('id'), cell: ({ id }) => <Code text={id} /> },
            {
              header: t('status'),
              cell: ({ paused }) => (
                <Badge tone={paused ? 'warn' : 'good'}>{t(paused ? 'paused' : 'active')}</Badge>
              ),
            },
            { header: t('limits'), cell: (agent) => <Narrowing agent={agent} /> },
            { header: t('registered'), cell: ({ registeredAt }) => <RelativeTime value={registeredAt} /> },
          ]}
        />
      )}
    </>
  );
}

function AgentList() {
  const t = useText();
  const query = useLiveQuery(Agents, {}, ['SETTINGS', 'PAUSE']);
  return (
    <Page
      title={t('title')}
      description={t('intro')}
      actions={
        <Link to="/start" className={buttonLook()}>
          {t('connect')}
        </Link>
      }
    >
      <Panel
        title={t('all')}
        actions={
          <DialogButton name="new-agent" icon={Plus} label={t('add')}>
            {(onClose) => (
              <AgentDialog takenIds={query.data?.gatedAgents.map(({ id }) => id)} onClose={onClose} />
            )}
          </DialogButton>
        }
      >
        <Loaded query={query}>{({ gatedAgents }) => <AgentTable agents={gatedAgents} />}</Loaded>
      </Panel>
      <KeysPanel />
    </Page>
  );
}

export function AgentsScreen() {
  const { agent } = agentsRoute.useSearch();
  return agent ? <AgentPage key={agent} id={agent} /> : <AgentList />;
}
