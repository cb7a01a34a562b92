import { expect, test } from 'vitest';
import { fieldValues } from './field-values.ts';
import { headlineOf } from './headline.ts';
import { jsonFlaw } from './json-flaws.ts';

test("a wide payload's keys are listed once, and every spelling of a field is still found", () => {
  const filler = Object.fromEntries(Array.from({ length: 2000 }, (_, index) => [`k${index}`, 0]));
  let listings = 0;
  const ownKeys = (target) => (listings += 1) && Reflect.ownKeys(target);
  const payload = new Proxy({ to: 'a@example.com', ...filler, TO: 'b@example.com' }, { ownKeys });
  expect(jsonFlaw(payload, 'payload')).toBeNull();
  expect(fieldValues('To')(payload)).toEqual(['a@example.com', 'b@example.com']);
  expect(fieldValues('constructor')(payload)).toEqual([undefined]);
  expect(headlineOf({ tool: 'mail', payload }).text).toContain('a@example.com');
  expect(listings).toBe(1);
});
