import { AMOUNT } from './headline.ts';
import { referenceKind } from './money-headline.ts';

/** What a headline says is to be paid, however that was written. */
export interface Payment {
  headline: string;
  amount: number | null;
  currency: string | null;
  /** The id of its order, its invoice and so on, by kind. */
  references: Map<string, string>;
  payees: string[];
}

/** A figure, with perhaps a sign such as `$` before it and a currency after it. */
const MONEY = /^[^\d.,+]{0,4}?([\d.,][\d.,' ]*?)(?: ?([^\s\d.,]{1,8}))?$/;

const IN_WORDS = /\b(order|invoice) (?:no\.? |number )?#?([a-z-]*\d[\w-]*)/g;
const ADDRESS = /(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+/g;

/** Both blocks of Arabic digits start at a multiple of 16. */
const plain = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16));

/** The last point or comma starts the decimals, unless it is a comma that groups thousands. */
function readFigure(figure: string): number {
  const isGrouped = /[1-9].*,\d{3}$/.test(figure);
  const [, whole = figure, decimals = ''] = (!isGrouped && /^(.*)[.,](\d+)$/.exec(figure)) || [];
  return Number(`0${whole.replace(/\D/g, '')}.${decimals}`);
}

/** Reads back a headline that `moneyHeadline` made. */
export function paymentIn(headline: string): Payment {
  const facts = headline.split(' · ').map((fact) => {
    const [, key = '', value = fact] = /^([^:]+): (.*)$/.exec(fact) ?? [];
    return { key, value: plain(value) };
  });
  const { key, value } = facts[0]!;
  const [, figure, currency = null] = ((!key || AMOUNT.test(key.toLowerCase())) && MONEY.exec(value)) || [];
  const words = plain(headline);
  const references = new Map([...words.matchAll(IN_WORDS)].map(([, kind, id]) => [kind!, id!]));
  for (const fact of facts) {
    const kind = referenceKind(fact.key);
    // `payment: card` names no one payment.
    if (kind && (kind !== fact.key.toLowerCase() || /\d/.test(fact.value)))
      references.set(kind, fact.value.replace(/^#/, ''));
  }
  const payees = words.match(ADDRESS) ?? [];
  return { headline, amount: figure ? readFigure(figure) : null, currency, references, payees };
}

/** An id may be written without its letters, as `9001` for `ord-9001`. */
const isSameId = (one: string, other: string) =>
  one === other || one.replace(/^\D+(?=\d+$)/, '') === other || other.replace(/^\D+(?=\d+$)/, '') === one;

/**
 * 2 if both name the same order, invoice or the like, and 0 if they name different ones. Where they have no such thing
 * to compare, 1 for the same amount or the same words, unless they go to different addresses.
 */
export function likeness(one: Payment, other: Payment): 0 | 1 | 2 {
  const shared = [...one.references].filter(([kind]) => other.references.has(kind));
  if (shared.length > 0)
    return shared.some(([kind, id]) => isSameId(id, other.references.get(kind)!)) ? 2 : 0;
  const haveOwnPayees = one.payees.length > 0 && other.payees.length > 0;
  if (haveOwnPayees && !one.payees.some((payee) => other.payees.includes(payee))) return 0;
  if (one.amount === null) return one.headline === other.headline ? 1 : 0;
  const areCodes = [one, other].every(({ currency }) => /^[a-z]{3}$/.test(currency ?? ''));
  return one.amount === other.amount && (!areCodes || one.currency === other.currency) ? 1 : 0;
}
