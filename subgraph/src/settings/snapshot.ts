import { compilePolicy, type PolicyTerms } from '../policy/approval-policies.ts';
import type { Category } from '../policy/categories.ts';
import { compileClassifier, type ClassificationSources, type ToolEntry } from '../policy/classification.ts';
import type { CallContext } from '../policy/effects/parts.ts';
import { compileGrants, type GrantGlobs, type Grants } from '../policy/grants.ts';
import { compilePermission, type Permission } from '../policy/permissions.ts';
import { compileRules, type Rule } from '../policy/rules.ts';
import type {
  AgentSettings,
  Cap,
  PauseScope,
  PolicySettings,
  StoredRungs,
  UnclassifiedPolicy,
} from '../policy/settings.ts';
import type { Dependency } from '../policy/staleness.ts';
import { manifestEntries, type StoredManifest, type StoredPin } from './pinned-tools.ts';
import type { Keeping } from '../record/history/call-details.ts';

/** A tool that a connection brings with it. */
export interface ConnectionTool {
  name: string;
  category: Category;
  cost: number;
  /** Its category is fixed, and no classification moves it. */
  builtIn: boolean;
}

/** The connection that performs a tool. */
export interface Route {
  connectionId: string;
  kind: string;
  destination: string;
  /** Where its calls run, as an owner set it. */
  context?: CallContext | null;
  /** For a tool that its server lists: the definition that an owner accepted. */
  definition?: Dependency;
}

export interface Snapshot extends PolicySettings, Keeping {
  workspaceId: string;
  undoDelaySeconds: number;
  routes: ReadonlyMap<string, Route>;
  classificationSources: ClassificationSources;
}

/** What `read-settings.ts` returns, as JSON. */
export interface StoredSettings extends Keeping {
  rungs: StoredRungs;
  grants: GrantGlobs;
  unclassified: UnclassifiedPolicy;
  undoDelaySeconds: number;
  pauses: { scope: PauseScope; scopeId: string }[];
  agents: { id: string; rungs: StoredRungs; requireApproval: boolean; grants: GrantGlobs }[];
  classifications: (ToolEntry & { connectionId: string | null })[];
  connections: (Route & { tools: ConnectionTool[] })[];
  pins: StoredPin[];
  manifests: StoredManifest[];
  caps: Cap[];
  rules: Rule[];
  approvalPolicies: (PolicyTerms & { id: string })[];
  permissions: (Omit<Permission, 'words'> & { expiresAt: string | null })[];
}

/**
 * These lists grow with a workspace, so they are read only when its stamp has changed. Each one's table has a trigger
 * that replaces the stamp. Everything else is read every time, pauses and permissions included.
 */
export const LONG_LISTS = [
  'agents',
  'classifications',
  'connections',
  'pins',
  'manifests',
  'caps',
  'rules',
] as const;

export type LongLists = Pick<StoredSettings, (typeof LONG_LISTS)[number]>;

function routesOf({ connections, classifications, pins }: LongLists): Map<string, Route> {
  const routes = new Map<string, Route>();
  for (const { tools, ...route } of connections) {
    for (const { name } of tools) routes.set(name, route);
  }
  for (const { tools: _tools, ...route } of connections) {
    for (const { pattern, connectionId } of classifications) {
      if (connectionId === route.connectionId && !routes.has(pattern)) routes.set(pattern, route);
    }
  }
  // A server's listed tools are routed last, so that it cannot take over a name by adding a tool.
  for (const { tools: _tools, ...route } of connections) {
    for (const { connectionId, name, acceptedDigest } of pins) {
      const taken = (routes.get(name)?.connectionId ?? connectionId) !== connectionId;
      if (connectionId !== route.connectionId || taken) continue;
      routes.set(name, { ...route, definition: { kind: 'TOOL', key: name, value: acceptedDigest } });
    }
  }
  return routes;
}

/** Most agents do not ask between two changes of the settings, so an agent's globs wait for its first ask. */
function compileOnFirstUse(globs: GrantGlobs): Grants {
  let grants: Grants | undefined;
  const compiled = () => (grants ??= compileGrants(globs));
  return Object.assign((tool: string) => compiled()(tool), {
    denying: (tool: string) => compiled().denying(tool),
  });
}

export type CompiledLists = ReturnType<typeof compileLongLists>;

export function compileLongLists(stored: LongLists) {
  const offered = stored.connections.flatMap(({ tools }) =>
    tools.map((tool) => ({ ...tool, pattern: tool.name })),
  );
  const classificationSources = {
    builtIn: offered.filter((tool) => tool.builtIn),
    owner: stored.classifications,
    manifests: [
      ...offered.filter((tool) => !tool.builtIn),
      ...manifestEntries(stored.manifests, stored.pins),
    ],
  };
  const classify = compileClassifier(classificationSources);
  const routes = routesOf(stored);
  const unaccepted = stored.pins.filter(({ name, callable }) => !callable && routes.get(name)?.definition);
  return {
    agents: new Map<string, AgentSettings>(
      stored.agents.map((agent) => [agent.id, { ...agent, grants: compileOnFirstUse(agent.grants) }]),
    ),
    classificationSources,
    classify,
    caps: stored.caps,
    rulesFor: compileRules(stored.rules, classify),
    routes,
    unaccepted: new Set(unaccepted.map(({ name }) => name)),
  };
}

export function compileSnapshot(
  workspaceId: string,
  stored: Omit<StoredSettings, keyof LongLists>,
  lists: CompiledLists,
): Snapshot {
  const pausedIds = (scope: PauseScope) =>
    new Set(stored.pauses.filter((pause) => pause.scope === scope).map((pause) => pause.scopeId));
  const permissions = stored.permissions.map(({ expiresAt, ...permission }) =>
    compilePermission({ ...permission, endsAt: expiresAt === null ? Infinity : Date.parse(expiresAt) }),
  );
  return {
    ...lists,
    workspaceId,
    safeMode: false,
    platformStopped: pausedIds('PLATFORM').size > 0,
    workspacePaused: pausedIds('WORKSPACE').size > 0,
    paused: { AGENT: pausedIds('AGENT'), MISSION: pausedIds('MISSION'), RUN: pausedIds('RUN') },
    rungs: stored.rungs,
    grants: compileGrants(stored.grants),
    unclassified: stored.unclassified,
    permissions: () => permissions.filter(({ endsAt }) => endsAt > Date.now()),
    approvalPolicies: stored.approvalPolicies.map(compilePolicy),
    undoDelaySeconds: stored.undoDelaySeconds,
    keepsHeadlines: stored.keepsHeadlines,
    keepsArgumentsOf: stored.keepsArgumentsOf,
  };
}

const NOBODY = new Set<string>();

/** The settings as they will be once every pause has ended. */
export const withoutPauses = (settings: Snapshot): Snapshot => ({
  ...settings,
  platformStopped: false,
  workspacePaused: false,
  paused: { AGENT: NOBODY, MISSION: NOBODY, RUN: NOBODY },
});
