// A deliberately naive second statement of the policy. It shares no code or data with the real one.
import { globMatches, matchesInAnyCase } from './reference-glob.ts';
import { readingOf } from './reference-rules.ts';

export const ORDER = ['OFF', 'DRAFT', 'ASK', 'AUTO'];
export const height = (rung) => ORDER.indexOf(rung);
const lowest = (rungs) => ORDER.find((rung) => rungs.includes(rung));

export const TABLE = {
  'read.external': { name: 'Read the web', start: 'AUTO', offered: ['OFF', 'ASK', 'AUTO'] },
  'write.internal': { name: 'Create and edit', start: 'AUTO', offered: ORDER },
  'write.destructive': { name: 'Delete for good', start: 'ASK', offered: ['OFF', 'DRAFT', 'ASK'] },
  'message.internal': { name: 'Message the team', start: 'AUTO', offered: ['OFF', 'ASK', 'AUTO'] },
  'message.external': { name: 'Message outsiders', start: 'DRAFT', offered: ['OFF', 'DRAFT', 'ASK'] },
  'publish.external': { name: 'Publish, deploy or merge', start: 'ASK', offered: ['OFF', 'DRAFT', 'ASK'] },
  'spend.metered': { name: 'Use paid services', start: 'AUTO', offered: ['OFF', 'ASK', 'AUTO'] },
  'spend.commitment': { name: 'Move money', start: 'OFF', offered: ['OFF'] },
  'access.grant': { name: 'Gain access', start: 'ASK', offered: ['OFF', 'ASK'] },
  'machine.run': { name: 'Run commands', start: 'ASK', offered: ORDER },
  'machine.admin': { name: 'Administer a machine', start: 'ASK', offered: ['OFF', 'DRAFT', 'ASK'] },
  'agent.fanout': { name: 'Start agents or schedules', start: 'ASK', offered: ['OFF', 'ASK', 'AUTO'] },
};
export const ceilingOf = (category) => TABLE[category].offered.at(-1);

/** Every limit on a rung, by who sets it. The lowest is the rung. */
export function limitsOn(world, category, agentId) {
  const agent = world.agents[agentId];
  const askUnlessRead = category === 'read.external' ? undefined : 'ASK';
  return {
    PLATFORM: world.rungs[category] ? ceilingOf(category) : TABLE[category].start,
    WORKSPACE: world.rungs[category],
    AGENT: agent?.rungs[category],
    GUARDRAILS: agent?.requireApproval ? askUnlessRead : undefined,
    SAFE_MODE: world.safeMode ? askUnlessRead : undefined,
  };
}

export const rungOf = (world, category, agentId) =>
  category === 'read.internal' ? 'AUTO' : lowest(Object.values(limitsOn(world, category, agentId)));

/** The code that a write is refused with, or null. */
export function writeRefusal(world, { category, rung, agentId, confirmName }) {
  if (category === 'read.internal') return 'BAD_USER_INPUT';
  const { name, start, offered } = TABLE[category];
  if (rung && height(rung) > height(ceilingOf(category))) return 'ABOVE_CEILING';
  if (rung && !offered.includes(rung)) return 'BAD_USER_INPUT';
  const workspace = lowest([world.rungs[category] ?? start, ceilingOf(category)]);
  const from = lowest([workspace, world.agents[agentId]?.rungs[category]]);
  const to = rung ?? (agentId ? workspace : start);
  if (agentId && height(to) > height(workspace)) return 'ABOVE_WORKSPACE';
  if (height(to) <= height(from)) return null;
  const skipped = offered.some((between) => height(from) < height(between) && height(between) < height(to));
  if (skipped && !(agentId && rung === null)) return 'SKIPS_RUNG';
  const typed = (confirmName ?? '').trim().toUpperCase() === name.toUpperCase();
  return to === 'AUTO' && !typed ? 'CONFIRMATION_REQUIRED' : null;
}

/** The entries that classify a tool. Letter case matters. */
export function entriesFor({ builtIn, owner, manifests }, tool) {
  for (const source of [builtIn, owner, manifests]) {
    const exact = source.filter(({ pattern }) => pattern === tool);
    if (exact.length > 0) return exact;
    const matching = source.filter(({ pattern }) => globMatches(pattern, tool));
    if (matching.length > 0) return matching;
  }
  return [];
}

/** Letter case is ignored only where that stops more: in `deny`, and not in `allow`. */
const granted = ({ allow, deny }, tool) =>
  (allow.length === 0 || allow.some((glob) => globMatches(glob, tool))) &&
  !deny.some((glob) => matchesInAnyCase(glob, tool));

function ladderFinding(world, agentId, categories) {
  if (categories.length === 0) {
    // A tool of no category is not known to be a read, and cannot be held.
    const needsPerson = world.safeMode || world.agents[agentId]?.requireApproval;
    return world.unclassified === 'WARN' && !needsPerson ? null : 'REFUSE TAXONOMY UNCLASSIFIED_ACTION';
  }
  if (categories.includes('spend.commitment')) return 'REFUSE LADDER CEILING_REFUSED';
  const rung = lowest(categories.map((category) => rungOf(world, category, agentId)));
  return { OFF: 'REFUSE LADDER RUNG_OFF', DRAFT: 'HOLD LADDER DRAFT', ASK: 'HOLD LADDER ASK' }[rung];
}

function ruleFinding(rule, { tool, payload }, categories) {
  const coversTool = rule.tools === '' || rule.tools.split(', ').some((glob) => matchesInAnyCase(glob, tool));
  if (!coversTool || (rule.category && !categories.includes(rule.category))) return null;
  const reading = readingOf(rule, payload);
  if (reading === 'KEPT') return null;
  if (reading === 'UNREADABLE' || rule.effect === 'REFUSE') return 'REFUSE RULES RULE_BLOCKED';
  return categories.length > 0 ? 'HOLD RULES ASK' : 'REFUSE TAXONOMY UNCLASSIFIED_ACTION';
}

/** The verdict with nothing yet spent, as "outcome rail reason-or-rung". */
export function verdictOf(world, ask) {
  const { agentId, tool, run } = ask;
  const entries = entriesFor(world.tools, tool);
  const categories = entries.map(({ category }) => category);
  const ownersPrice = entriesFor({ ...world.tools, builtIn: [], manifests: [] }, tool);
  const cost = Math.max(ask.cost ?? 0, ...[...entries, ...ownersPrice].map((entry) => entry.cost));
  const scopePaused =
    [agentId, ask.missionId, run?.missionId, run?.id].some((id) => world.paused.includes(id)) ||
    (run && run.state !== 'RUNNING');
  const grants = [world.grants, world.agents[agentId]?.grants].filter(Boolean);
  const passesCap = (cap) =>
    [null, agentId].includes(cap.agentId) &&
    [null, ...categories].includes(cap.category) &&
    (cap.unit === 'CALLS' ? 1 : cost) > cap.limit;
  const findings = [
    world.platformStopped && 'REFUSE PLATFORM_STOP PLATFORM_STOPPED',
    world.workspacePaused && 'REFUSE WORKSPACE_PAUSE WORKSPACE_PAUSED',
    scopePaused && 'REFUSE SCOPE_PAUSE SCOPE_PAUSED',
    !grants.every((level) => granted(level, tool)) && 'REFUSE GRANTS GRANT_DENIED',
    ladderFinding(world, agentId, categories),
    world.caps.some(passesCap) && 'REFUSE CAPS CAP_REACHED',
    ...world.rules.map((rule) => ruleFinding(rule, ask, categories)),
  ].filter(Boolean);
  return findings.find((finding) => finding.startsWith('REFUSE')) ?? findings[0] ?? 'ALLOW';
}
