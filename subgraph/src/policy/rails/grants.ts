import { GIVE_UP, refuse, type RailCheck } from '../verdict.ts';

const denied = (tool: string, level: 'workspace' | 'agent', matched: string | undefined) =>
  refuse({
    rail: 'GRANTS',
    reason: 'GRANT_DENIED',
    summary: `The ${level}'s grants do not include ${tool}.`,
    advice: GIVE_UP,
    requested: { tool },
    bounds: { grantsOf: level, ...(matched && { matched }) },
  });

export const grants: RailCheck = (settings, { agentId, tool }) => {
  const findings = settings.grants(tool) ? [] : [denied(tool, 'workspace', settings.grants.denying(tool))];
  const own = settings.agents.get(agentId)?.grants;
  if (own && !own(tool)) findings.push(denied(tool, 'agent', own.denying(tool)));
  return findings;
};
