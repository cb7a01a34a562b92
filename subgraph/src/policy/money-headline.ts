import { headlineOf } from './headline.ts';
import { firstEntries } from './object-keys.ts';

/** What a payment can be for, the most telling first. */
const REFERENCES = ['order', 'invoice', 'charge', 'payment', 'transaction'];
const REFERENCE = new RegExp(`^(${REFERENCES.join('|')})[_-]?(?:id|no|number|ref|reference)?$`, 'i');

/** `order` for a field named `orderId`, and so on. */
export const referenceKind = (key: string) => REFERENCE.exec(key)?.[1]?.toLowerCase();

const fieldsOf = (value: unknown): [string, unknown][] =>
  typeof value === 'object' && value !== null ? firstEntries(value, 200) : [];

/** A call's headline, which also names the order or invoice, however many fields come before that. */
export function moneyHeadline(tool: string, payload: unknown): string {
  const { text } = headlineOf({ tool, payload });
  const top = fieldsOf(payload);
  const named = [...top, ...top.flatMap(([, inner]) => fieldsOf(inner))].filter(([key]) =>
    referenceKind(key),
  );
  const rank = (key: string) => REFERENCES.indexOf(referenceKind(key)!);
  for (const [key, value] of named.toSorted(([a], [b]) => rank(a) - rank(b))) {
    const id = fieldsOf(value).find(([name]) => /^(?:id|number)$/i.test(name))?.[1] ?? value;
    if (!id || typeof id === 'object') continue;
    const reference = headlineOf({ tool, payload: { [key]: id } }).text;
    return text.includes(reference) ? text : `${text} · ${reference}`;
  }
  return text;
}
