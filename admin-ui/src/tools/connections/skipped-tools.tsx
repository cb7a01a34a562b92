import { Notice } from '../../kit/notice.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { useText } from './messages.ts';

export function SkippedTools({ tools }: { tools: { name: string; reason: string }[] }) {
  const t = useText();
  if (tools.length === 0) return null;
  return (
    <Notice tone="warn" title={t('toolsSkipped')}>
      <p>{t('toolsSkippedDetail')}</p>
      <ul className="mt-2 space-y-1">
        {tools.map(({ name, reason }) => (
          <li key={name}>
            <p className="font-semibold">
              <Untrusted text={name} />
            </p>
            <Untrusted text={reason} />
          </li>
        ))}
      </ul>
    </Notice>
  );
}
