import { Page } from '../../kit/page.tsx';
import { ProofStatus } from '../proof/proof-status.tsx';
import { HistoryPanel } from './history-panel.tsx';
import { useText } from './messages.ts';
import { historyRoute } from './route.ts';

export function HistoryScreen() {
  const t = useText();
  const navigate = historyRoute.useNavigate();
  return (
    <Page title={t('title')} description={t('intro')}>
      <ProofStatus />
      <HistoryPanel
        search={historyRoute.useSearch()}
        onChange={(changes) =>
          void navigate({ search: (search) => ({ ...search, ...changes }), replace: true })
        }
      />
    </Page>
  );
}
