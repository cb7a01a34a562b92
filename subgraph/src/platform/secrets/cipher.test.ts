import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { Cipher } from './cipher.ts';

const [oldKey, newKey] = [randomBytes(32), randomBytes(32)];
const cipher = new Cipher([oldKey]);

test.each(['', 'plain', '\uFEFFGrüße 👋 \0'])('%j comes back intact and never seals alike', (text) => {
  expect(cipher.open(cipher.seal(text, 'hold 1'), 'hold 1')).toBe(text);
  expect(cipher.seal(text, 'hold 1')).not.toBe(cipher.seal(text, 'hold 1'));
});

test('no nonce is used twice', () => {
  const nonces = Array.from({ length: 1000 }, () =>
    cipher.seal('', 'c').slice(0, cipher.currentPrefix.length + 16),
  );
  expect(new Set(nonces).size).toBe(1000);
});

test('a value does not open in another context', () => {
  expect(() => cipher.open(cipher.seal('text', 'hold 1'), 'hold 2')).toThrow(/another record/);
});

test('changing or cutting any byte is noticed', () => {
  const bytes = Buffer.from(cipher.seal('text', 'c').slice(cipher.currentPrefix.length), 'base64');
  expect(bytes.includes('text')).toBe(false);
  for (const index of bytes.keys()) {
    const flipped = bytes.map((byte, at) => (at === index ? byte ^ 1 : byte));
    for (const changed of [flipped, bytes.subarray(0, index)]) {
      expect(() => cipher.open(cipher.currentPrefix + changed.toString('base64'), 'c')).toThrow(/altered/);
    }
  }
});

test('after a rotation old values open and new ones name the new key', () => {
  const rotated = new Cipher([newKey, oldKey]);
  const [before, after] = [cipher.seal('a', 'c'), rotated.seal('b', 'c')];
  expect(rotated.open(before, 'c')).toBe('a');
  expect([before, after].map((sealed) => sealed.startsWith(rotated.currentPrefix))).toEqual([false, true]);
  expect(() => cipher.open(after, 'c')).toThrow(/configured keys/);
});

test('it needs a key of 32 bytes', () => {
  expect(() => new Cipher([])).toThrow(/At least one/);
  expect(() => new Cipher([oldKey, randomBytes(16)])).toThrow(/32 bytes/);
});
