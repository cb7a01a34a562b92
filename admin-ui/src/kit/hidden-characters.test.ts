import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { escapeHidden, hasHidden, visibleJson } from './hidden-characters.ts';

test.each([
  ['a\u202eb', 'a⟨U+202E⟩b'],
  ['\u200b\u{e0041}\u{e0100}', '⟨U+200B⟩⟨U+E0041⟩⟨U+E0100⟩'],
  ['\x1b[2J', '⟨U+001B⟩[2J'],
  [`pay${'\u00a0'.repeat(500)}me`, 'pay⟨U+00A0×500⟩me'],
  ['safe\rrm -rf', 'safe⟨U+000D⟩rm -rf'],
  ['\u3164', '⟨U+3164⟩'],
  ['a\ufe0f 1\ufe0f 😀\ufe0f', 'a⟨U+FE0F⟩ 1⟨U+FE0F⟩ 😀⟨U+FE0F⟩'],
  ['❤\ufe0f\ufe0f\ufe0f\ufe01', '❤\ufe0f⟨U+FE0F×2⟩⟨U+FE01⟩'],
  ['😀\u{e0100}😀\u200d😀\u200d', '😀⟨U+E0100⟩😀⟨U+200D⟩😀⟨U+200D⟩'],
  [`🏴${'\u{e0061}'.repeat(5)}\u{e007f}`, '🏴⟨U+E0061×5⟩⟨U+E007F⟩'],
  ['pay\u200cpal می\u200c\u200cرود می\u200c', 'pay⟨U+200C⟩pal می⟨U+200C×2⟩رود می⟨U+200C⟩'],
])('%j is shown with escapes', (text, shown) => {
  expect(escapeHidden(text)).toBe(shown);
  expect(hasHidden({ nested: [{ [text]: 1 }] })).toBe(true);
  expect(hasHidden(visibleJson({ text }))).toBe(false);
  expect(JSON.parse(visibleJson({ text }))).toEqual({ text });
});

test('ordinary text in any script is left alone', () => {
  const text = 'Dear team,\r\n\tمرحبًا 你好 café 🎉\n';
  expect(escapeHidden(text)).toBe(text);
  expect(hasHidden({ text, count: 1, none: null })).toBe(false);
});

test.each([
  '❤\ufe0f ⭐\ufe0f ↩\ufe0e 🕵\ufe0f 👍🏽 🇸🇦',
  '👨\u200d👩\u200d👧\u200d👦👩🏽\u200d💻🏳\ufe0f\u200d🌈❤\ufe0f\u200d🔥',
  '🧑🏻\u200d❤\ufe0f\u200d💋\u200d🧑🏿',
  '1\ufe0f\u20e3#\ufe0f\u20e3',
  '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}',
  'می\u200cخواهم',
  'ශ්\u200dරී',
])('%s hides nothing', (text) => {
  expect([escapeHidden(text), hasHidden(text), visibleJson(text)]).toEqual([text, false, `"${text}"`]);
});

test('the server goes by the same rule', () => {
  const rule = (path) => readFileSync(new URL(path, import.meta.url), 'utf8').replace(/.*/, '');
  expect(rule('../../../subgraph/src/policy/hidden-characters.ts')).toBe(rule('./hidden-runs.ts'));
});
