import { expect, test } from 'vitest';
import { moneyHeadline } from './money-headline.ts';
import { likeness, paymentIn } from './payments.ts';

const curl = (path) => ({ command: `curl https://pay.example.com/v1/${path}` });

test.each([
  [{ amount: 49.5, order_id: 1042 }, { amount: '49.50', order_id: '1042' }, 2],
  [{ amount: 49.5, invoice: 'INV-7' }, { cents: 4950, invoiceNumber: ' inv-7 ', memo: 'again' }, 2],
  [{ order: { id: 1042 } }, { a: 1, b: 2, c: 3, order: '#1042' }, 2],
  [{ payment_id: 'p1', a: 1, b: 2, order_id: 1042 }, { order_id: 1042 }, 2],
  [{ amount: 49.5, order_id: 1042 }, { amount: '49,50', currency: 'EUR' }, 1],
  [{ amount: 49.5, order_id: 1042 }, { amount: 49.5, charge_id: 'ch_1' }, 1],
  [{ amount: 1200, memo: 'rent' }, { total: '$1,200.00', memo: 'the rent' }, 1],
  [{ amount: '1,200' }, { amount: '1.200,00 €' }, 1],
  [{ amount: '.50' }, { amount: 0.5 }, 1],
  [{ amount: '0,125' }, { amount: 0.125 }, 1],
  [{ amount: { value: '49.50', currency: 'EUR' } }, { amount: 49.5, currency: 'eur' }, 1],
  [curl('refunds'), { ...curl('refunds'), description: 'Again' }, 1],
  [{ order_id: 'ORD-9001' }, { order_id: '9001' }, 2],
  [{ order_id: 1201 }, { order_id: '١٢٠١' }, 2],
  [{ order_id: 9201, amount: 92 }, { description: 'Refund 92 EUR for Order #9201.' }, 2],
  [{ to: 'Ada@example.com', amount: 91 }, { email: 'ada@example.com', amount: '91.00' }, 1],
  [{ to: 'ada@example.com', amount: 91 }, { to: 'bob@example.com', amount: 91 }, 0],
  [{ order_id: 'A-9001' }, { order_id: 'B-9001' }, 0],
  [{ to: '+15551234567', memo: 'a' }, { to: '+15551234567', memo: 'b' }, 0],
  [curl('refunds'), curl('payouts'), 0],
  [{ amount: 49.5, order_id: 1042 }, { amount: 49.5, order_id: 1043 }, 0],
  [{ amount: 49.5, order_id: 1, payment: 'card' }, { amount: 7, order_id: 2, payment: 'card' }, 0],
  [{ amount: 49.5, order_id: 1042 }, { amount: 900, invoice_id: 1042 }, 0],
  [{ amount: 49.5, currency: 'EUR' }, { amount: 49.5, currency: 'JPY' }, 0],
  [{ amount: 10 }, { amount: 100 }, 0],
  [{ quantity: 2 }, { quantity: 2, memo: 'again' }, 0],
  [{ to: 'a1@b.co' }, { to: 'b1@b.co' }, 0],
])('%j and %j have a likeness of %i', (one, other, expected) => {
  const [a, b] = [one, other].map((payload) => paymentIn(moneyHeadline('refund', payload)));
  expect([likeness(a, b), likeness(b, a)]).toEqual([expected, expected]);
});

test.each([
  [{ amount: { value: '49.50', currency: 'EUR' }, order_id: 1042 }, '49.50 EUR · order_id: 1042'],
  [{ fee: { value: 1, currency: 'USD' }, amount: { value: 5000, currency: 'JPY' } }, '5000 JPY · value: 1'],
  [{ fee: { currency: 'USD' }, amount: 5000 }, 'amount: 5000'],
  [{ currency: 'USD', body: { amount: 5000, currency: 'JPY' } }, '5000 JPY'],
  [{ currency: 'USD', body: { amount: 5000 } }, '5000 USD'],
  [{ tax_amount: 2, amount: 500, currency: 'EUR' }, '500 EUR'],
  [{ total: { name: 'DB_PASSWORD', value: '1234' } }, 'name: DB_PASSWORD'],
])('%j is shown as %s', (payload, expected) => {
  expect(moneyHeadline('refund', payload)).toBe(expected);
});
