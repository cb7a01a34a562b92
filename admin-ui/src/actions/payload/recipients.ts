import { cutEntries, tidyEntries } from '../../kit/entries.ts';
import type { Fields } from './shapes.ts';

export const RECIPIENT_FIELDS = ['to', 'cc', 'bcc'] as const;

/** Reads addresses as people type and paste them: parted by commas, semicolons, line ends or mere spaces. */
function addressesIn(text: string): string[] {
  const entries = cutEntries(text.replace(/(?<=@[^\s@"]{1,255})\s*[;؛]/g, ','), true);
  return tidyEntries(
    entries.flatMap((entry) => {
      const words = entry.trim().split(/\s+/);
      return words.every((word) => /^[^<>"]+@/.test(word)) ? words : entry;
    }),
  );
}

/**
 * The value for a recipient field, in the form in which the agent wrote it, since its tool may take no other.
 * `needsList` is for a tool that takes one address as text and several only as a list.
 */
export function recipientsValue(asked: Fields, key: string, typed: string, needsList: boolean): unknown {
  const addresses = addressesIn(typed);
  const was = asked[key];
  if (addresses.length === 0 && was == null) return was;
  const isList = Array.isArray(was ?? asked.to) || (needsList && addresses.length > 1);
  return isList ? addresses : addresses.join(', ');
}
