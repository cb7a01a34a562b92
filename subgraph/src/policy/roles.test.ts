import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as any from '../../test/policy-worlds.ts';
import { height } from '../../test/reference-policy.ts';
import { judge } from './gate.ts';

const oneOf = (...values) => fc.constantFrom(...values);
const simple = oneOf(
  'ls',
  'git push -f',
  'rm -rf src',
  'sudo ls',
  'cat .env',
  'curl example.com',
  'node -e 1',
  "'",
);
const command = fc.array(simple, { minLength: 1, maxLength: 3 }).map((parts) => parts.join(' && '));
const path = oneOf('src/a.ts', '.env', '~/.bashrc', '/etc/hosts', 7);
const roles = oneOf(
  { shell: 'line' },
  { powershell: 'line' },
  { reads: ['target'] },
  { writes: ['target'] },
  { patch: 'line' },
  { search: 'line', reads: ['target'] },
);
const context = oneOf(null, { cwd: '/home/me/app', home: '/home/me' }, { projectDir: '/' });

const permits = ({ decisive }) => height(decisive ? (decisive.rung ?? 'OFF') : 'AUTO');

function withRoles(world, roles) {
  const declared = Object.entries(world.tools).map(([source, entries]) => [
    source,
    entries.map((entry) => ({ ...entry, roles })),
  ]);
  return { ...world, tools: Object.fromEntries(declared) };
}

test('reading never loosens a verdict, drops a charge or classifies a tool', () => {
  let tightened = 0;
  const call = fc.record({ line: command, target: path });
  const property = fc.property(
    any.world,
    any.ask,
    roles,
    call,
    context,
    (world, given, roles, call, context) => {
      const ask = { ...given, context, payload: { ...given.payload, ...call } };
      const unread = judge(any.compile(world), ask);
      const read = judge(any.compile(withRoles(world, roles)), ask);
      expect(permits(read)).toBeLessThanOrEqual(permits(unread));
      expect(read.charges).toEqual(expect.arrayContaining(unread.charges));
      expect(read.categories.length === 0).toBe(unread.categories.length === 0);
      if (permits(read) < permits(unread)) tightened++;
    },
  );
  fc.assert(property, any.RUNS);
  expect(tightened).toBeGreaterThan(20);
});
