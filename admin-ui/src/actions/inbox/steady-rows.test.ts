import { expect, test } from 'vitest';
import { steadyRows } from './steady-rows.ts';

const rows = (ids) => [...ids].map((id) => ({ id }));

test.each([
  ['a row that left keeps its place', 'abc', 'ac', false, 'abc'],
  ['arrivals take the server’s order', 'bd', 'abcde', false, 'abcde'],
  ['frozen, only arrivals at the end are shown', 'bd', 'abcdef', true, 'bdef'],
  ['frozen and empty, everything is shown', '', 'ab', true, 'ab'],
  ['frozen, an arrival goes after rows that all left', 'ab', 'c', true, 'abc'],
])('%s', (_name, shown, latest, isFrozen, expected) => {
  expect(steadyRows(rows(shown), rows(latest), isFrozen)).toEqual(rows(expected));
});
