import { GIVE_UP, refuse, type RailCheck } from '../verdict.ts';

const denied = (tool: string, level: 'workspace' | 'agent') =>
  refuse({
    rail: 'GRANTS',
    reason: 'GRANT_DENIED',
    summary: `The ${level}'s grants do not include ${tool}.`,
    advice: GIVE_UP,
    requested: { tool },
    bounds: { grantsOf: level },
  });

export const grants: RailCheck = (settings, { agentId, tool }) => {
  const findings = settings.grants(tool) ? [] : [denied(tool, 'workspace')];
  if (settings.agents.get(agentId)?.grants(tool) === false) findings.push(denied(tool, 'agent'));
  return findings;
};
