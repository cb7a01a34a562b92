import { expect, test } from 'vitest';
import { jsonProblem, MAX_PAYLOAD_BYTES } from './payload.ts';

const nested = (levels) => JSON.parse('['.repeat(levels) + ']'.repeat(levels));

test.each([
  ['ordinary values', { text: '👋 \0', numbers: [0.1, Number.MAX_SAFE_INTEGER], none: null }],
  ['64 levels', nested(64)],
  ['exactly 8 MiB', 'x'.repeat(MAX_PAYLOAD_BYTES - 2)],
])('accepts %s', (_name, value) => expect(jsonProblem(value, 'payload')).toBeNull());

test.each([
  ['a large integer', JSON.parse('{"ids": [1, 9007199254740993]}'), /^payload\.ids\[1\] is a number past/],
  ['an overflow', JSON.parse('{"n": -1e999}'), /^payload\.n is a number with too many digits/],
  ['a lone surrogate', { a: { b: 'x\uD83D' } }, /^payload\.a\.b holds a lone surrogate/],
  ['one in a key', { '\uD83D': 1 }, /^payload\.\uFFFD holds a lone surrogate/],
  ['65 levels', nested(65), /64 levels/],
  ['100,000 levels', nested(100_000), /64 levels/],
  ['too many bytes, in fewer characters', 'é'.repeat(MAX_PAYLOAD_BYTES / 2), /8 MiB/],
])('refuses %s', (_name, value, message) => expect(jsonProblem(value, 'payload')).toMatch(message));
