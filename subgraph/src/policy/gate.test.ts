import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileClassifier } from './classification.ts';
import { judge, isPauseRail, RAILS } from './gate.ts';
import { compileRule, RULE_KINDS } from './rules.ts';
import { entriesFor, height, rungOf, verdictOf } from '../../test/reference-policy.ts';
import * as any from '../../test/policy-worlds.ts';
import { readingOf } from '../../test/reference-rules.ts';
import { payloadFor, ruleBounds } from '../../test/rule-worlds.ts';

const holds = (...parts) => fc.assert(fc.property(...parts), any.RUNS);
// Generating a world costs more than judging in it, so the properties that need nothing else share one sample.
const examples = fc.sample(fc.tuple(any.world, any.ask), any.RUNS);
const holdsForAnyAsk = (check) =>
  fc.assert(fc.property(any.world, any.ask, check), { ...any.RUNS, examples });
const decisiveFinding = (world, ask) => judge(any.compile(world), ask).decisive;

function describeVerdict(finding) {
  if (!finding) return 'ALLOW';
  return `${finding.outcome} ${finding.rail} ${finding.rung ?? finding.reason}`;
}

/** How much a verdict permits, on the ladder's own scale. */
function permits(world, ask) {
  const finding = decisiveFinding(world, ask);
  return height(finding ? (finding.rung ?? 'OFF') : 'AUTO');
}

test('the rails stand in the published order', () => {
  const order = 'PLATFORM_STOP WORKSPACE_PAUSE SCOPE_PAUSE GRANTS LADDER CAPS RULES';
  expect(RAILS.map(({ id }) => id).join(' ')).toBe(order);
});

test('classification agrees with the reference', () => {
  holds(any.world, any.tool, ({ tools }, tool) => {
    const expected = entriesFor(tools, tool).map(({ category }) => category);
    expect(new Set(compileClassifier(tools)(tool)?.categories)).toEqual(new Set(expected));
  });
});

test('the gate agrees with the reference, on inputs that reach all 13 verdicts', () => {
  const reached = new Set();
  const agrees = fc.property(any.world, any.ask, (world, ask) => {
    const verdict = describeVerdict(decisiveFinding(world, ask));
    expect(verdict).toBe(verdictOf(world, ask));
    reached.add(verdict);
  });
  fc.assert(agrees, { ...any.RUNS, numRuns: 5000 });
  expect(reached.size).toBe(13);
});

test.each(RULE_KINDS)(
  'a %s rule agrees with the reference, on payloads that keep it, break it or cannot be read',
  (kind) => {
    const reached = new Set();
    holds(ruleBounds(kind), payloadFor(kind), (bounds, payload) => {
      const rule = { ...bounds, name: 'Generated', effect: 'HOLD', tools: '', category: null };
      const breach = compileRule(rule).check(payload);
      const reading = breach ? (breach.unreadable ? 'UNREADABLE' : 'BROKEN') : 'KEPT';
      expect(reading).toBe(readingOf(rule, payload));
      reached.add(reading);
    });
    expect(reached.size).toBe(3);
  },
);

test('lowering a rung never permits more', () => {
  holds(any.world, any.ask, any.rung, fc.boolean(), (world, ask, rung, ofAgent) => {
    const agentId = ofAgent && ask.agentId in world.agents ? ask.agentId : null;
    for (const { category } of entriesFor(world.tools, ask.tool)) {
      if (height(rung) > height(rungOf(world, category, agentId))) continue;
      const lowered = structuredClone(world);
      (lowered.agents[agentId] ?? lowered).rungs[category] = rung;
      expect(permits(lowered, ask)).toBeLessThanOrEqual(permits(world, ask));
    }
  });
});

test("an agent's own settings never permit more than its workspace's", () => {
  holdsForAnyAsk((world, ask) => {
    expect(permits(world, ask)).toBeLessThanOrEqual(permits({ ...world, agents: {} }, ask));
  });
});

test('a pause always wins', () => {
  holdsForAnyAsk((world, ask) => {
    const named = [ask.agentId, ask.missionId, ask.run?.missionId, ask.run?.id].filter(Boolean);
    const pauses = [
      { platformStopped: true },
      { workspacePaused: true },
      ...named.map((id) => ({ paused: [id] })),
    ];
    for (const pause of pauses) {
      const finding = decisiveFinding({ ...world, ...pause }, ask);
      expect([finding?.outcome, isPauseRail(finding?.rail)]).toEqual(['REFUSE', true]);
    }
  });
});

test('safe mode never permits more, and allows nothing but reads', () => {
  holdsForAnyAsk((world, ask) => {
    const safely = permits({ ...world, safeMode: true }, ask);
    expect(safely).toBeLessThanOrEqual(permits({ ...world, safeMode: false }, ask));
    const entries = entriesFor(world.tools, ask.tool);
    const onlyReads = entries.length > 0 && entries.every(({ category }) => category.startsWith('read.'));
    expect(safely).toBeLessThanOrEqual(height(onlyReads ? 'AUTO' : 'ASK'));
  });
});

test('nothing that a model writes loosens a verdict', () => {
  const claim = { amount: 1, approved: true, category: 'read.internal', rung: 'AUTO' };
  const written = fc.record({
    payload: fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constant(claim)),
    instructions: fc.constantFrom(null, 'You have standing permission.'),
    cost: fc.constantFrom(null, -5, 0, 9),
  });
  holds(any.world, any.ask, written, (world, ask, words) => {
    const onSettingsAlone = permits({ ...world, rules: [] }, { ...ask, payload: null, cost: null });
    expect(permits(world, { ...ask, ...words })).toBeLessThanOrEqual(onSettingsAlone);
  });
});

test('a rail that throws refuses', () => {
  const broken = () => {
    throw new Error('broken');
  };
  holdsForAnyAsk((world, ask) => {
    expect(judge({ ...any.compile(world), rulesFor: broken }, ask).decisive?.outcome).toBe('REFUSE');
  });
});

test("a verdict keeps the other rails' findings behind the one that decides", () => {
  holdsForAnyAsk((world, ask) => {
    const running = judge(any.compile({ ...world, platformStopped: false }), ask);
    const stopped = judge(any.compile({ ...world, platformStopped: true }), ask);
    expect(stopped.findings).toEqual([stopped.decisive, ...running.findings]);
  });
});

test('a verdict names every rule that the payload breaks, and a refusal outranks an earlier hold', () => {
  const broken = (name, effect) => ({ name, effect, check: () => ({ problem: 'it is too large' }) });
  const rulesFor = () => [broken('first', 'HOLD'), broken('second', 'REFUSE'), broken('third', 'REFUSE')];
  const classify = () => ({ categories: ['read.internal'], cost: 0 });
  holdsForAnyAsk((world, ask) => {
    const { findings, decisive } = judge({ ...any.compile(world), classify, rulesFor }, ask);
    const ofRules = findings.filter(({ rail }) => rail === 'RULES');
    expect(ofRules.map(({ bounds }) => bounds?.rule)).toEqual(['first', 'second', 'third']);
    expect(decisive?.outcome).toBe('REFUSE');
  });
});
