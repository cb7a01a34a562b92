import { Page } from '../../kit/page.tsx';
import { AgentSelect } from '../../terms/agent-select.tsx';
import { PermissionsPanel } from '../permissions/permissions-panel.tsx';
import { LadderEditor } from './ladder-editor.tsx';
import { useText } from './messages.ts';
import { ladderRoute } from './route.ts';

export function LadderScreen() {
  const t = useText();
  const search = ladderRoute.useSearch();
  const navigate = ladderRoute.useNavigate();
  const show = (next: typeof ladderRoute.types.searchSchema) =>
    void navigate({ search: next, replace: true, resetScroll: false });

  return (
    <Page
      title={t('title')}
      description={t('intro')}
      actions={
        <div className="w-56">
          <AgentSelect
            label={t('appliesTo')}
            noneLabel={t('everyAgent')}
            value={search.agent}
            onChange={(id) => show({ agent: id })}
          />
        </div>
      }
    >
      <div className="card px-4 py-3 sm:px-5 sm:py-4">
        <LadderEditor search={search} show={show} />
      </div>
      <p className="text-muted">{t('readInternal')}</p>
      <PermissionsPanel agentId={search.agent} />
    </Page>
  );
}
