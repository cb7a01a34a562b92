import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { REGISTRATIONS } from '../hook/registration.ts';
import { removeHooks, setHooks } from './hook-entries.ts';
import { JsonSettings } from './json-settings.ts';

const location = { node: '/bin/node', script: '/a/hook.mjs', keyFile: '/a/key.json' };
const wanted = (REGISTRATIONS['claude-code'] as any).entries(location);
const theirs = { matcher: 'Bash', hooks: [{ type: 'command', command: './lint.sh' }] };
const value = { model: 'é', hooks: { PreToolUse: [theirs] }, limit: 1 };
const pretty = JSON.stringify(value, null, 2);

function edited(text, edit) {
  const settings = new JsonSettings('settings.json', text);
  edit(settings, wanted);
  return settings.text;
}

test.each(
  Object.entries({
    pretty,
    'on one line': JSON.stringify(value),
    'with tabs, CRLF and a byte-order mark': `\ufeff${JSON.stringify(value, null, '\t').replaceAll('\n', '\r\n')}\r\n`,
    'with comments': `// top\n${pretty.replace(/$/gm, ' // beside, ] }').replace('"limit"', '/* , */ "limit"')}`,
    'with trailing commas': pretty.replace(/(?<![,[{])\n/g, ',\n'),
  }),
)('settings %s are added to once, and come back byte for byte', (_, text) => {
  const connected = edited(text, setHooks);
  expect(parse(connected.replace('\ufeff', ''), [], { allowTrailingComma: true })).toEqual({
    ...value,
    hooks: { ...wanted, PreToolUse: [theirs, ...wanted.PreToolUse] },
  });
  expect(connected).not.toMatch(text.includes('\r') ? /[^\r]\n/ : /\r/);
  expect(edited(connected, setHooks)).toBe(connected);
  expect(edited(connected, removeHooks)).toBe(text);
});

test('a file on one line stays on one line, whichever member is last', () => {
  const text = JSON.stringify({ hooks: value.hooks });
  expect(edited(text, setHooks)).not.toContain('\n');
  expect(edited(edited(text, setHooks), removeHooks)).toBe(text);
});

test('a hook that was pasted by hand is replaced, and its neighbours stay', () => {
  const pasted = { type: 'command', command: 'handrail hook claude-code || exit 2' };
  const hooks = {
    PreToolUse: [{ hooks: [pasted] }, { ...theirs, hooks: [pasted, ...theirs.hooks] }, { hooks: [pasted] }],
    Stop: [{ hooks: [pasted] }],
  };
  expect(JSON.parse(edited(JSON.stringify({ hooks }), setHooks))).toEqual({
    hooks: { ...wanted, PreToolUse: [...wanted.PreToolUse, theirs] },
  });
});

test.each([
  ['{\n"a": 1\n"b": 2}', 'line 3: it is not valid JSON (comma expected)'],
  ['[]', 'must hold one JSON object'],
  ['{"hooks": []}', '"hooks" must be an object'],
  ['{"hooks": {"PreToolUse": {}}}', '"hooks.PreToolUse" must be a list'],
  ['{"hooks": {},\n"hooks": {}}', 'line 2: "hooks" is there twice'],
])('%j is refused with its cause', (text, cause) => {
  expect(() => edited(text, setHooks)).toThrow(cause);
});
