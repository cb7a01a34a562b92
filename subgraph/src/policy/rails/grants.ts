import { GIVE_UP, NO_FINDINGS, refuse, type RailCheck } from '../verdict.ts';

const denied = (tool: string, level: 'workspace' | 'agent', matched: string | undefined) =>
  refuse({
    rail: 'GRANTS',
    reason: 'GRANT_DENIED',
    summary: `The ${level}'s grants do not include ${tool}.`,
    advice: GIVE_UP,
    requested: { tool },
    bounds: matched ? { grantsOf: level, matched } : { grantsOf: level },
  });

export const grants: RailCheck = (settings, { agentId, tool }) => {
  const findings = settings.grants(tool)
    ? NO_FINDINGS
    : [denied(tool, 'workspace', settings.grants.denying(tool))];
  const own = settings.agents.get(agentId)?.grants;
  return own && !own(tool) ? [...findings, denied(tool, 'agent', own.denying(tool))] : findings;
};
