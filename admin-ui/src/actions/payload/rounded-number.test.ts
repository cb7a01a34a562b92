import { expect, test } from 'vitest';
import { roundedNumberPath } from './rounded-number.ts';

test.each([
  ['{"a": [1, 1.123456789012345678]}', 'payload.a[1]'],
  ['{"id": 9007199254740993}', 'payload.id'],
  ['1e-400', 'payload'],
  ['{"a": "\\"1.123456789012345678", "b": [1.50, 100, 0, -0.001, 1E3, 1e-7]}', null],
])('%s would be rounded at %s', (json, path) => expect(roundedNumberPath(json)).toBe(path));
