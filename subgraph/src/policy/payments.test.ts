import { expect, test } from 'vitest';
import { mayBeSamePayment, moneyHeadline, paymentIn } from './money-headline.ts';

test.each([
  [{ amount: 49.5, order_id: 1042 }, { amount: '49.50', order_id: '1042' }, true],
  [{ amount: 49.5, invoice: 'INV-7' }, { cents: 4950, invoiceNumber: ' inv-7 ', memo: 'again' }, true],
  [{ order: { id: 1042 } }, { a: 1, b: 2, c: 3, order: '#1042' }, true],
  [{ amount: 49.5, order_id: 1042 }, { amount: 49.5, order_id: 1043 }, false],
  [{ amount: 49.5, order_id: 1042 }, { amount: '49,50', currency: 'EUR' }, true],
  [{ amount: 1200, memo: 'rent' }, { total: '$1,200.00', memo: 'the rent' }, true],
  [{ amount: '1,200' }, { amount: '1.200,00' }, true],
  [{ amount: 10 }, { amount: 100 }, false],
  [{ quantity: 2 }, { quantity: 2, memo: 'again' }, false],
  [{ to: 'a1@example.com' }, { to: 'b1@example.com' }, false],
])('%j and %j may be the same payment: %s', (one, other, expected) => {
  const [a, b] = [one, other].map((payload) => paymentIn(moneyHeadline('refund', payload)));
  expect([mayBeSamePayment(a, b), mayBeSamePayment(b, a)]).toEqual([expected, expected]);
});
