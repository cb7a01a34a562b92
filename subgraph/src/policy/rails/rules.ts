import { policiesCovering } from '../approval-policies.ts';
import { AWAIT_DECISION, NO_FINDINGS, refuse, type Finding, type RailCheck } from '../verdict.ts';
import { unclassified } from './taxonomy.ts';

/** Returns one finding for each rule that the payload breaks. */
const brokenRules: RailCheck = (
  settings,
  { tool, payload },
  { classification, context, reading, deciding },
) => {
  const applying = settings.rulesFor(tool, reading.categories);
  if (applying.length === 0) return NO_FINDINGS;
  const call = { parts: reading.parts, context };
  const findings: Finding[] = [];
  for (const rule of applying) {
    const breach = rule.check(payload, call);
    if (!breach) continue;
    // A rule on a category was written for that category's tools. A command that only does the like lacks their
    // fields through no fault of its own, so a person checks it in the rule's place.
    const leftToPerson =
      breach.unreadable && rule.category && !classification?.categories.includes(rule.category);
    const matched = breach.isListed && rule.matchedEntry(breach, payload, call);
    const refusal = refuse({
      rail: 'RULES',
      reason: 'RULE_BLOCKED',
      summary: `${tool} breaks the rule "${rule.name}": ${breach.problem}.`,
      advice: 'Do not retry it unchanged.',
      requested: { tool, ...breach.requested },
      bounds: { rule: rule.name, ...rule.bounds, ...(matched && { matched }) },
    });
    if (!leftToPerson && (rule.effect === 'REFUSE' || breach.unreadable)) findings.push(refusal);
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

const holdingPolicy: RailCheck = (settings, ask, { categories, deciding }) => {
  const { tool, payload } = ask;
  const policy = policiesCovering(settings, ask, categories).find((one) => one.holds(payload));
  if (!policy) return [];
  if (!deciding) return [unclassified(tool)];
  return [
    {
      outcome: 'HOLD',
      rail: 'RULES',
      reason: 'RULE_BLOCKED',
      summary: `${tool} waits for a person because the approval policy "${policy.name}" covers it.`,
      advice: AWAIT_DECISION,
      requested: { tool },
      bounds: { policy: policy.name },
      category: deciding.category,
      rung: 'ASK',
    },
  ];
};

export const rules: RailCheck = (settings, ask, facts) => {
  const findings = brokenRules(settings, ask, facts);
  return settings.approvalPolicies?.length ? [...findings, ...holdingPolicy(settings, ask, facts)] : findings;
};
