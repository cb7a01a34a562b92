import { headlineOf } from './headline.ts';
import { firstEntries } from './object-keys.ts';

const REFERENCE = /^(?:order|invoice|charge|payment|transaction)[_-]?(?:id|no|number|ref|reference)?$/i;

const fieldsOf = (value: unknown): [string, unknown][] =>
  typeof value === 'object' && value !== null ? firstEntries(value, 200) : [];

/** A call's headline, which also names the order or invoice, however many fields come before that. */
export function moneyHeadline(tool: string, payload: unknown): string {
  const { text } = headlineOf({ tool, payload });
  const top = fieldsOf(payload);
  for (const [key, value] of [...top, ...top.flatMap(([, inner]) => fieldsOf(inner))]) {
    const id = fieldsOf(value).find(([name]) => /^(?:id|number)$/i.test(name))?.[1] ?? value;
    if (!REFERENCE.test(key) || !id || typeof id === 'object') continue;
    const reference = headlineOf({ tool, payload: { [key]: id } }).text;
    return text.includes(reference) ? text : `${text} · ${reference}`;
  }
  return text;
}
