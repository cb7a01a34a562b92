import fc from 'fast-check';
import { expect, test } from 'vitest';
import { markRounded, quoteRounded } from './exact-numbers.ts';

test.each([
  '1.123456789012345678',
  '-0.10000000000000001',
  '9007199254740991.4',
  '1.00000000000000000001',
  '1123456789012345678e-18',
  '1e-400',
  '4e-324',
])('%s would be rounded', (number) => {
  const text = `{"a\\\\":"\\"${number}","b":[${number}]}`;
  expect(JSON.parse(markRounded(text))).toEqual({ 'a\\': `"${number}`, b: [Infinity] });
  expect(JSON.parse(quoteRounded(text)).b).toEqual([number]);
});

test.each([
  '1.500000000000000000',
  '0.000000000000000000',
  '9007199254740991',
  '0.30000000000000004',
  '1E-300',
])('%s is kept', (number) => expect(quoteRounded(markRounded(`[${number}]`))).toBe(`[${number}]`));

test('whatever JavaScript writes as JSON is left as it is', () => {
  fc.assert(
    fc.property(fc.json(), (text) => markRounded(text) === text),
    { seed: 1 },
  );
});
