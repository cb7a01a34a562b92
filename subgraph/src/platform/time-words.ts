const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** "5 minutes ago", for a sentence that is read at once. It is right in every time zone. */
export function timeAgo(then: Date, now: Date): string {
  const elapsed = now.getTime() - then.getTime();
  const unit = UNITS.find(([, length]) => elapsed >= length);
  return unit
    ? new Intl.RelativeTimeFormat('en').format(-Math.round(elapsed / unit[1]), unit[0])
    : 'just now';
}

/** "31 January 2030 at 09:30 UTC", for a sentence that is stored. */
export const dateInWords = (date: Date): string =>
  `${date.toLocaleString('en-GB', { dateStyle: 'long', timeStyle: 'short', timeZone: 'UTC' })} UTC`;
