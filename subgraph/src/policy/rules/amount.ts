import { checkFields, unreadable, type Bounds, type Check } from './check.ts';

// A comma means thousands in one country and decimals in another, so a text with one is not guessed at.
const DECIMAL = /^[+-]?(?:\d+(?:\.\d+)?|\.\d+)$/;

export function maxAmount({ fields, maxAmount: largest }: Bounds): Check {
  return checkFields(fields, (value, field) => {
    const amount = typeof value === 'string' && DECIMAL.test(value.trim()) ? Number(value) : value;
    if (typeof amount !== 'number' || !Number.isFinite(amount)) return unreadable(field, 'a number');
    if (largest !== null && Math.abs(amount) <= largest) return null;
    return { problem: `${field} is ${amount}, more than ${largest}`, requested: { field, amount } };
  });
}
