import { Notice } from '../../kit/notice.tsx';
import { Page } from '../../kit/page.tsx';
import { Panel } from '../../kit/panel.tsx';
import { CODING_AGENTS } from './coding-agents.ts';
import { ConfirmForm } from './confirm-form.tsx';
import { Confirmed } from './confirmed.tsx';
import { ConnectCommand } from './connect-command.tsx';
import { useText } from './messages.ts';
import { connectRoute } from './route.ts';

export function ConnectScreen() {
  const t = useText();
  const { tool = '', challenge = '', host, key } = connectRoute.useSearch();
  const navigate = connectRoute.useNavigate();
  const name = CODING_AGENTS.get(tool);
  const showKey = (id: string) => void navigate({ search: { tool, key: id }, replace: true });
  return (
    <Page title={name ? t('titleFor', { name }) : t('title')} description={t('intro')}>
      <div className="flex max-w-3xl flex-col gap-4">
        {name && key ? (
          <Confirmed keyId={key} />
        ) : name && /^[0-9a-f]{64}$/.test(challenge) ? (
          <ConfirmForm tool={tool} name={name} challenge={challenge} host={host} onConfirmed={showKey} />
        ) : (
          <Panel title={t('run')} description={t('runDetail')}>
            {(tool || challenge) && <Notice tone="warn">{t('badLink')}</Notice>}
            <ConnectCommand />
          </Panel>
        )}
      </div>
    </Page>
  );
}
