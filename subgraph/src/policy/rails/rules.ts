import { AWAIT_DECISION, refuse, type Finding, type RailCheck } from '../verdict.ts';
import { unclassified } from './taxonomy.ts';

/** Returns one finding for each rule that the payload breaks. */
export const rules: RailCheck = (settings, { tool, payload }, { deciding }) => {
  const findings: Finding[] = [];
  for (const rule of settings.rulesFor(tool)) {
    const breach = rule.check(payload);
    if (!breach) continue;
    const refusal = refuse({
      rail: 'RULES',
      reason: 'RULE_BLOCKED',
      summary: `${tool} breaks the rule "${rule.name}": ${breach.problem}.`,
      advice: 'Do not retry it unchanged.',
      requested: { tool, ...breach.requested },
      bounds: { rule: rule.name, ...rule.bounds },
    });
    if (rule.effect === 'REFUSE' || breach.unreadable) findings.push(refusal);
    // A held action is filed under a category, so a tool with none cannot be held.
    else if (!deciding) findings.push(unclassified(tool));
    else
      findings.push({
        ...refusal,
        outcome: 'HOLD',
        category: deciding.category,
        rung: 'ASK',
        advice: AWAIT_DECISION,
      });
  }
  return findings;
};
