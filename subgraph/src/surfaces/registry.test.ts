import { readFileSync } from 'node:fs';
import { extendSchema, parse } from 'graphql';
import { describe, expect, test } from 'vitest';
import '../index.ts';
import { subgraph } from '../server/schema.ts';
import { entryFaults, ruleBreaches, undecidedFields } from './check.ts';
import { withTables } from './manual.ts';
import { registryOf } from './registry.ts';

const { schema: SCHEMA } = subgraph();
const REGISTRY = registryOf(SCHEMA);
const manual = readFileSync(new URL('../../../docs/reference/surfaces.md', import.meta.url), 'utf8');

test('every root field has a decision', () => {
  expect(undecidedFields(SCHEMA, REGISTRY).join('\n')).toBe('');
});

test('no decision breaks the rule', () => {
  expect(ruleBreaches(SCHEMA, REGISTRY)).toEqual([]);
});

test("the MCP tools and the assistant's entries are exactly what was decided", () => {
  expect(entryFaults(SCHEMA, REGISTRY)).toEqual([]);
});

test("the manual has the registry's tables and counts", () => {
  expect(manual, 'Run: pnpm surfaces').toBe(withTables(manual, REGISTRY));
});

describe('the checks fail on', () => {
  const extended = (sdl) => extendSchema(SCHEMA, parse(sdl), { assumeValidSDL: true });
  const deciding = (field, uses = {}, reason = 'It would be handy.') => ({
    ...REGISTRY,
    decisions: { ...REGISTRY.decisions, [field]: { uses, reason } },
  });

  test('a new mutation with no decision, and say which line to add', () => {
    const schema = extended('extend type Mutation { wipeEverything: Int @humanOnly(reason: DELETES_DATA) }');
    const line = expect.stringMatching(/^wipeEverything .* resolver.* @OnNoSurface\('Why not\.'\)$/);
    expect(undecidedFields(schema, registryOf(schema))).toContainEqual(line);
    expect(undecidedFields(schema, deciding('wipeEverything'))).not.toContainEqual(line);
  });

  test('a decision with no reason', () => {
    const registry = deciding('rails', {}, ' ');
    expect(undecidedFields(SCHEMA, registry)).toContainEqual(expect.stringMatching(/^rails /));
  });

  test.each([
    ['approveHeldAction', { MCP: 'runs' }, 'MCP surface: it is @humanOnly'],
    ['resumeWorkspace', { Assistant: 'runs' }, 'Assistant surface: it is @humanOnly'],
    ['setRung', { CLI: 'runs' }, 'CLI surface: it is @humanOnly'],
    ['setRung', { MCP: 'dialog' }, 'an agent has no dialogs'],
    ['evaluateAction', { Assistant: 'dialog' }, 'only for a @humanOnly field'],
    ['raiseEscalation', { Assistant: 'runs' }, 'runs only queries'],
    ['setConnectionCredential', { Assistant: 'dialog' }, '@secret setConnectionCredential.value'],
    ['setAssistantModel', { Assistant: 'dialog' }, '@secret setAssistantModel.input.apiKey'],
    ['issueGateKey', { CLI: 'dialog' }, '@secret issueGateKey.key'],
    ['encryptionStatus', { Assistant: 'runs' }, 'needs the operator'],
    ['safetyMembers', { CLI: 'runs' }, 'needs a sign-in cookie'],
    ['safetyRules', { MCP: 'runs' }, 'an agent key may not call it'],
  ])('%s as %o', (field, uses, why) => {
    expect(ruleBreaches(SCHEMA, deciding(field, uses))).toEqual([expect.stringContaining(why)]);
  });

  test.each([
    ['extend type LadderEntry { token: String @secret }', 'resolvedLadder.entries.token'],
    ['extend type LadderEntry { signed(key: String @secret): Int }', 'resolvedLadder.entries.signed.key'],
    ['extend input RefusalFilter { token: String @secret }', 'refusals.filter.token'],
    ['union Any = IssuedKey extend type Ladder { any: Any }', 'resolvedLadder.any.key'],
  ])('a secret that appears under an exposed field: %s', (sdl, path) => {
    expect(ruleBreaches(extended(sdl), REGISTRY)).toContain(
      `${path.split('.')[0]} cannot be on the MCP surface: it carries the @secret ${path}.`,
    );
  });

  test.each([
    ['mcp', { field: 'approveHeldAction', select: 'id' }, 'MCP has approveHeldAction as "runs"'],
    ['assistant', { field: 'resumeWorkspace', select: 'paused' }, 'Assistant has resumeWorkspace as "runs"'],
    ['mcp', { field: 'heldAction', select: 'nothing' }, 'Cannot query field "nothing"'],
    ['mcp', { field: 'refusals', select: 'nextCursor', omitArgs: ['filter.agent'] }, 'omits filter.agent'],
    [
      'assistant',
      { field: 'setRung', requiresConfirmation: true, link: '?a={confirmName}' },
      "person's to give",
    ],
    ['assistant', { field: 'setRung', requiresConfirmation: true, link: '?a={level}' }, 'no argument'],
  ])('a tool added to %s as %o', (surface, entry, why) => {
    const registry = { ...REGISTRY, [surface]: [...REGISTRY[surface], { name: 'added', ...entry }] };
    expect(entryFaults(SCHEMA, registry)).toEqual([expect.stringContaining(why)]);
  });

  test('an exposure with no tool', () => {
    expect(entryFaults(SCHEMA, deciding('rails', { MCP: 'runs' }))).toEqual([
      expect.stringContaining('MCP does not use rails'),
    ]);
  });

  test('a table or a count that differs', () => {
    expect(withTables(manual, deciding('rails'))).not.toBe(manual);
    const miscounted = manual.replace(/^\| MCP \| \d+/m, '| MCP | 999');
    expect(withTables(miscounted, REGISTRY)).not.toBe(miscounted);
  });
});
