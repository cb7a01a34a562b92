import type { Category } from './categories.ts';
import type { CallPart } from './effects/parts.ts';
import { resolveRung } from './ladder.ts';
import type { PolicySettings } from './settings.ts';
import type { Ask, Verdict } from './verdict.ts';

/** One thing that one part of a call does. It quotes the payload, so it is never logged. */
export interface PartFinding {
  part: CallPart;
  category: Category | null;
  summary: string;
  /** This made the call wait, or be refused. */
  decisive: boolean;
}

const MAX_FINDINGS = 500;

/** A payload that holds nothing but one part, in the argument that it came from. */
function payloadOf({ field, text, fromShell, paths }: CallPart): unknown {
  const value = fromShell ? text : (paths[0]?.path ?? text);
  return field.split('.').reduceRight<unknown>((inner, key) => ({ [key]: inner }), value);
}

/** The rules that had a part in the outcome. */
function decidingRules(settings: PolicySettings, { tool }: Ask, { findings, decisive, reading }: Verdict) {
  const broken = findings.filter(({ rail, outcome }) => rail === 'RULES' && outcome === decisive?.outcome);
  if (broken.length === 0) return [];
  return settings
    .rulesFor(tool, reading.categories)
    .filter(({ name }) => broken.some(({ bounds }) => bounds?.rule === name));
}

/** Says what each part of a call does, and marks what set the outcome. Past the limit, those marked are kept first. */
export function explainParts(settings: PolicySettings, ask: Ask, verdict: Verdict): PartFinding[] {
  const { reading, context, classification, decisive, findings, coverage } = verdict;
  const byLadder = findings.some(({ rail, outcome }) => rail === 'LADDER' && outcome === decisive?.outcome);
  const stops = (category: Category) => {
    const { rung } = resolveRung(settings, category, ask.agentId);
    return byLadder && (decisive?.outcome === 'REFUSE' ? rung === 'OFF' : rung !== 'AUTO');
  };
  // Where the tool's own category holds the call, the parts that are not everyday are what a person must look at.
  const ownHolds = decisive?.outcome === 'HOLD' && (classification?.categories.some(stops) ?? false);
  const isCovered = (category: Category) =>
    reading.parts.every(
      (part) => coverage.covered.has(part) || part.effects.every((effect) => effect.category !== category),
    );
  const rules = decidingRules(settings, ask, verdict);

  const addedStops = reading.categories.some((category) => stops(category) && !isCovered(category));
  // An everyday part is what holds a call only if permissions cover some parts, and every unusual one.
  const leftOver =
    ownHolds && coverage.covered.size > 0 && coverage.uncovered.every(({ everyday }) => everyday);
  const holding = new Set(leftOver ? coverage.uncovered : []);

  const all = reading.parts.flatMap((part): PartFinding[] => {
    const found: PartFinding[] = part.effects.map(({ category, summary }) => ({
      part,
      category,
      summary,
      decisive:
        !coverage.covered.has(part) && ((category !== null && stops(category)) || (ownHolds && !addedStops)),
    }));
    for (const { name, check } of rules) {
      const breach = check(payloadOf(part), { parts: [part], context });
      if (breach && !breach.unreadable)
        found.push({ part, category: null, summary: `breaks the rule "${name}"`, decisive: true });
    }
    if (found.length > 0) return found;
    // A path says nothing of what the tool does there, which may be to delete it.
    const summary = part.fromShell ? 'is everyday work' : 'adds nothing to what the tool itself does';
    return [{ part, category: null, summary, decisive: holding.has(part) }];
  });
  if (all.length <= MAX_FINDINGS) return all;
  const weight = (finding: PartFinding) => Number(finding.decisive) * 2 + Number(finding.category !== null);
  const kept = new Set(all.toSorted((a, b) => weight(b) - weight(a)).slice(0, MAX_FINDINGS));
  return all.filter((finding) => kept.has(finding));
}
