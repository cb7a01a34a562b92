import { Notice } from '../../kit/notice.tsx';
import { CodeList } from '../../kit/untrusted.tsx';
import { entriesOf, type Choices } from './choices.ts';
import { useText } from './messages.ts';

export function LostRoutes({ lost }: { lost: Choices }) {
  const t = useText();
  const routes = entriesOf(lost).map(({ method, path, toolName }) => `${method} ${path} (${toolName})`);
  if (routes.length === 0) return null;
  return (
    <Notice tone="warn" role="alert" title={t('lost', { count: routes.length })}>
      <p className="mb-1">{t('lostHint')}</p>
      <CodeList items={routes} />
    </Notice>
  );
}
