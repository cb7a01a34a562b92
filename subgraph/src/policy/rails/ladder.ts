import { CATEGORIES } from '../categories.ts';
import { RUNG_NAMES } from '../rungs.ts';
import { AWAIT_DECISION, GIVE_UP, NO_FINDINGS, refuse, type RailCheck } from '../verdict.ts';
import { unaccepted, unclassified } from './taxonomy.ts';

export const LEFT_TO_A_PERSON = 'Do not retry; a person has been asked to do it by hand.';

export const ladder: RailCheck = (settings, { agentId, tool }, { deciding, coverage }) => {
  if (settings.unaccepted?.has(tool)) return [unaccepted(tool)];
  if (!deciding) {
    // Safe mode and `requireApproval` let only reads through, and a tool with no category may not be a read.
    const needsPerson = settings.safeMode || settings.agents.get(agentId)?.requireApproval;
    return settings.unclassified === 'WARN' && !needsPerson ? NO_FINDINGS : [unclassified(tool)];
  }
  const { category, rung, decidedBy } = deciding;
  if (rung === 'AUTO' || coverage.lifting.length > 0) return NO_FINDINGS;

  const { name } = CATEGORIES[category];
  const requested = { tool, rung: 'AUTO' };
  const bounds = { rung, decidedBy };
  if (category === 'spend.commitment') {
    const summary = `${tool} moves money, which an agent may never do.`;
    const advice = LEFT_TO_A_PERSON;
    return [refuse({ rail: 'LADDER', reason: 'CEILING_REFUSED', summary, advice, requested, bounds })];
  }
  if (rung === 'OFF') {
    const summary = `${tool} is refused because "${name}" is Off.`;
    return [refuse({ rail: 'LADDER', reason: 'RUNG_OFF', summary, advice: GIVE_UP, requested, bounds })];
  }
  return [
    {
      outcome: 'HOLD',
      rail: 'LADDER',
      reason: 'RUNG_HELD',
      summary: `${tool} waits for a person because "${name}" is at ${RUNG_NAMES[rung]}.`,
      advice: AWAIT_DECISION,
      requested,
      bounds,
      category,
      rung,
    },
  ];
};
