import { AMOUNT, headlineOf } from './headline.ts';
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

/** What a headline says is to be paid, however that was written. */
export interface Payment {
  amount: number | null;
  references: string[];
}

/** A last point or comma starts the decimals, unless it is a comma before three digits. The others group thousands. */
function readAmount(text: string): number | null {
  const [figure] = /\d(?:[\d.,' ]*\d)?/.exec(text) ?? [];
  if (!figure) return null;
  const [, whole = figure, decimals = ''] = /^(.*)(?:\.|,(?!\d{3}$))(\d+)$/.exec(figure) ?? [];
  return Number(`${whole.replace(/\D/g, '')}.${decimals}`);
}

/** Reads back a headline that `moneyHeadline` made. */
export function paymentIn(headline: string): Payment {
  const facts = headline.split(' · ').map((fact) => {
    const [, key = '', value = fact] = /^([^:]+): (.*)$/.exec(fact) ?? [];
    return { key, value };
  });
  const { key, value } = facts[0]!;
  const isAmount = key ? AMOUNT.test(key.toLowerCase()) : !value.includes('@');
  return {
    amount: isAmount ? readAmount(value) : null,
    references: facts.flatMap((fact) =>
      REFERENCE.test(fact.key) ? fact.value.toLowerCase().replace(/^#/, '') : [],
    ),
  };
}

/** The order or invoice decides. Where one of the two names none, the amount does. */
export function mayBeSamePayment(one: Payment, other: Payment): boolean {
  if (one.references.length > 0 && other.references.length > 0)
    return one.references.some((reference) => other.references.includes(reference));
  return one.amount !== null && one.amount === other.amount;
}
