import { AMOUNT } from './headline.ts';
import { referenceKind } from './money-headline.ts';

/** What a headline says is to be paid, however that was written. */
export interface Payment {
  headline: string;
  amount: number | null;
  currency: string | null;
  /** The id of its order, its invoice and so on, by kind. */
  references: Map<string, string>;
}

/** A figure, with perhaps a sign such as `$` before it and a currency after it. */
const MONEY = /^[^\d.,]{0,4}?([\d.,][\d.,' ]*?)(?: ?([^\s\d.,]{1,8}))?$/;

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
    return { key, value: value.toLowerCase() };
  });
  const { key, value } = facts[0]!;
  const [, figure, currency = null] = ((!key || AMOUNT.test(key.toLowerCase())) && MONEY.exec(value)) || [];
  const references = new Map<string, string>();
  for (const fact of facts) {
    const kind = referenceKind(fact.key);
    // `payment: card` names no one payment.
    if (kind && (kind !== fact.key.toLowerCase() || /\d/.test(fact.value)))
      references.set(kind, fact.value.replace(/^#/, ''));
  }
  return { headline, amount: figure ? readFigure(figure) : null, currency, references };
}

/**
 * 2 if both name the same order, invoice or the like, and 0 if they name different ones. Where they have no such thing
 * to compare, 1 for the same amount or the same words.
 */
export function likeness(one: Payment, other: Payment): 0 | 1 | 2 {
  const shared = [...one.references].filter(([kind]) => other.references.has(kind));
  if (shared.length > 0) return shared.some(([kind, id]) => other.references.get(kind) === id) ? 2 : 0;
  if (one.amount === null) return one.headline === other.headline ? 1 : 0;
  const areCodes = [one, other].every(({ currency }) => /^[a-z]{3}$/.test(currency ?? ''));
  return one.amount === other.amount && (!areCodes || one.currency === other.currency) ? 1 : 0;
}
