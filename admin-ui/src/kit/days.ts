// A day here is the reader's own, written as 2026-03-08. The browser knows their time zone and its summer time.

const pad = (value: number, length = 2) => String(value).padStart(length, '0');

export const dayOf = (moment: Date): string =>
  `${pad(moment.getFullYear(), 4)}-${pad(moment.getMonth() + 1)}-${pad(moment.getDate())}`;

/** When a day begins, or the one that many days `later`. */
export function midnightOf(day: string, later = 0): Date {
  const [year = NaN, month = NaN, date = NaN] = day.split('-').map(Number);
  return new Date(year, month - 1, date + later);
}

/** False for a day that does not exist, and for a year that is half typed. */
export const isDay = (text: string | undefined): text is string =>
  text !== undefined && /^2\d{3}-\d\d-\d\d$/.test(text) && dayOf(midnightOf(text)) === text;

export interface Days {
  from?: string;
  to?: string;
}

/** The first and last millisecond of a range of days. */
export const momentsOf = ({ from, to }: Days) => ({
  from: isDay(from) ? midnightOf(from).toJSON() : undefined,
  to: isDay(to) ? new Date(midnightOf(to, 1).getTime() - 1).toJSON() : undefined,
});

/** The reader's own date and time, with its offset: 2026-03-08T09:30:00.000-07:00. */
export function localTimestamp(value: string): string {
  const offset = -new Date(value).getTimezoneOffset();
  const clock = new Date(Date.parse(value) + offset * 60_000).toJSON().slice(0, -1);
  const minutes = Math.abs(offset);
  return `${clock}${offset < 0 ? '-' : '+'}${pad(Math.floor(minutes / 60))}:${pad(minutes % 60)}`;
}
