import { FormattedNumber } from 'react-intl';
import { useText } from './messages.ts';

interface NavCountProps {
  count: number | undefined;
  /** Whether the last read failed. A missing number would then pass for a zero. */
  hasFailed: boolean;
  className: string;
}

/** The number beside a screen's name in the sidebar. */
export function NavCount({ count = 0, hasFailed, className }: NavCountProps) {
  const t = useText();
  const look = `rounded-full px-2 text-xs/5 font-bold ${className}`;
  if (hasFailed)
    return (
      <span role="img" aria-label={t('countUnknown')} title={t('countUnknown')} className={look}>
        ?
      </span>
    );
  return (
    count > 0 && (
      <span className={look}>
        <FormattedNumber value={count} />
      </span>
    )
  );
}
