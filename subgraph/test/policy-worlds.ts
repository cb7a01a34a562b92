import fc from 'fast-check';
import { compileClassifier } from '../src/policy/classification.ts';
import { compileGrants } from '../src/policy/grants.ts';
import { compileRules } from '../src/policy/rules.ts';
import { ORDER, TABLE } from './reference-policy.ts';
import { inAnyCase, payloadFor, RULE_KINDS, ruleBounds } from './rule-worlds.ts';

export const RUNS = { seed: 13, numRuns: 1500 };

const oneOf = (...values) => fc.constantFrom(...values);
const few = (item, maxLength = 2) => fc.array(item, { maxLength });
// Early rails must usually pass, or the later ones would never be reached.
const rarely = (unusual, usual) =>
  fc.oneof({ weight: 1, arbitrary: unusual }, { weight: 11, arbitrary: fc.constant(usual) });

export const rung = oneOf(...ORDER);
export const category = oneOf('read.internal', ...Object.keys(TABLE));
export const agentId = oneOf('writer', 'builder', 'unregistered');
export const tool = inAnyCase(oneOf('mail.send', 'mail.read', 'git/push', 'git/log', '.env'));
const pattern = fc.oneof(tool, inAnyCase(oneOf('*', 'mail.*', 'git*', '*.send', '*e*', 'git/???')));

// Any rung may be stored, even one above its ceiling: the store is not trusted to be valid.
const rungs = fc.record(Object.fromEntries(Object.keys(TABLE).map((id) => [id, rung])), { requiredKeys: [] });
const grants = fc.record({ allow: rarely(few(pattern), []), deny: rarely(few(pattern), []) });
const agent = fc.record({ rungs, grants, requireApproval: oneOf(false, false, true) });
const entry = (name) => fc.record({ pattern: name, category, cost: oneOf(0, 0, 3, 8) });
const optional = (value) => fc.option(value, { freq: 2 });

const cap = fc.record({
  id: fc.constant('cap'),
  agentId: optional(agentId),
  category: optional(category),
  unit: oneOf('CREDITS', 'CALLS'),
  period: oneOf('DAY', 'MONTH'),
  limit: oneOf(0, 1, 3, 8),
});

const rule = fc
  .record({
    effect: oneOf('REFUSE', 'HOLD'),
    tools: few(pattern).map((patterns) => patterns.join(', ')),
    category: rarely(category, null),
    bounds: fc.oneof(...RULE_KINDS.map(ruleBounds)),
  })
  .map(({ bounds, ...fields }) => ({ ...fields, ...bounds, name: 'Generated' }));

export const world = fc.record({
  rungs,
  agents: fc.record({ writer: agent, builder: agent }),
  safeMode: rarely(fc.constant(true), false),
  platformStopped: rarely(fc.constant(true), false),
  workspacePaused: rarely(fc.constant(true), false),
  paused: rarely(fc.subarray(['writer', 'mission-1', 'mission-2', 'run-1']), []),
  grants,
  tools: fc.record({
    builtIn: few(entry(tool), 1),
    owner: few(entry(pattern), 4),
    manifests: few(entry(pattern), 6),
  }),
  unclassified: oneOf('REFUSE', 'WARN'),
  caps: few(cap),
  rules: few(rule, 3),
});

const missionId = oneOf(null, 'mission-1', 'mission-2');
const runState = rarely(oneOf(null, 'PARKED', 'FINISHED', 'CANCELLED', 'LOST'), 'RUNNING');

// Payloads are costly to generate, so the properties share one sample of them.
const payloads = fc.sample(payloadFor(...RULE_KINDS), { ...RUNS, numRuns: 200 });

export const ask = fc.record({
  agentId,
  tool,
  missionId,
  run: optional(fc.record({ id: oneOf('run-1', 'run-2'), state: runState, missionId })),
  cost: oneOf(null, 0, 3, 9),
  payload: oneOf(...payloads),
});

/** Turns a world of plain data into the settings that the real gate takes. */
export function compile(plain) {
  const paused = (...ids) => new Set(ids.filter((id) => plain.paused.includes(id)));
  const agents = Object.entries(plain.agents).map(([id, own]) => [
    id,
    { ...own, grants: compileGrants(own.grants) },
  ]);
  const classify = compileClassifier(plain.tools);
  return {
    ...plain,
    agents: new Map(agents),
    paused: {
      AGENT: paused('writer', 'builder', 'unregistered'),
      MISSION: paused('mission-1', 'mission-2'),
      RUN: paused('run-1', 'run-2'),
    },
    grants: compileGrants(plain.grants),
    classify,
    rulesFor: compileRules(plain.rules, classify),
  };
}
