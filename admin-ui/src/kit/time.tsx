import { useEffect, useState } from 'react';
import { FormattedNumber, useIntl } from 'react-intl';
import { useText } from './messages.ts';

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

export function useNow(everyMs: number): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return now;
}

/** "5 minutes ago" or "in 3 days", kept current, with the exact time on hover. */
export function RelativeTime({ value }: { value: string }) {
  const t = useText();
  const intl = useIntl();
  const distance = Date.parse(value) - useNow(20_000);
  const unit = UNITS.find(([, length]) => Math.abs(distance) >= length);
  return (
    <time
      dateTime={value}
      title={intl.formatDate(value, { dateStyle: 'medium', timeStyle: 'long' })}
      className="whitespace-nowrap"
    >
      {unit ? intl.formatRelativeTime(Math.round(distance / unit[1]), unit[0]) : t('justNow')}
    </time>
  );
}

/** The date and the time to the second, in the reader's time zone. */
export function ExactTime({ value }: { value: string }) {
  const intl = useIntl();
  return (
    <time dateTime={value} className="flex flex-wrap gap-x-1.5 tabular-nums *:whitespace-nowrap">
      <span>{intl.formatDate(value, { dateStyle: 'medium' })}</span>{' '}
      <span className="text-muted">{intl.formatDate(value, { timeStyle: 'medium' })}</span>
    </time>
  );
}

/** A length of time, in the largest unit that holds it exactly. */
export function Minutes({ value }: { value: number }) {
  const [unit, size] = value % 1440 === 0 ? ['day', 1440] : value % 60 === 0 ? ['hour', 60] : ['minute', 1];
  return <FormattedNumber value={value / size} style="unit" unit={unit} unitDisplay="long" />;
}

export function TimeZoneNote() {
  const parts = useIntl().formatDateToParts(useNow(3_600_000), { timeZoneName: 'longGeneric' });
  return useText()('timeZone', { zone: parts.find(({ type }) => type === 'timeZoneName')!.value });
}
