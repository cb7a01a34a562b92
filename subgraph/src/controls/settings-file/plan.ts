import { ApiError } from '../../platform/errors.ts';
import {
  CATEGORY_IDS,
  LADDER_CATEGORIES,
  type Category,
  type LadderCategory,
} from '../../policy/categories.ts';
import { sha256 } from '../../policy/digest.ts';
import { rungWriteProblem, type RungWrite } from '../../policy/ladder-writes.ts';
import { grantable } from '../../policy/permission-writes.ts';
import { isAbove } from '../../policy/rungs.ts';
import type { LadderSettings } from '../../policy/settings.ts';
import {
  compileLongLists,
  compileSnapshot,
  type Snapshot,
  type StoredSettings,
} from '../../settings/snapshot.ts';
import { assertRouted } from '../../tools/classification/classification.service.ts';
import { categoriesToConfirm } from '../../tools/classification/reclassification.ts';
import { readPolicy } from '../approvals/approval-policy.input.ts';
import { assertGrantable, needsConfirming } from '../permissions/terms.ts';
import { changesBetween, isOver, withUnlisted, type Changes } from './changes.ts';
import { connectionNamed, idOfPerson, type Current } from './current.ts';
import { contentOf, permissionOf, plainAgent, policyOf, ruleOf, toolOf } from './entries.ts';
import type { Entry, Path, SettingsFile } from './format.ts';
import { at, located, type Source } from './text.ts';

/** A write to the ladder, with the settings as they stand when its turn comes. */
interface RungStep {
  write: RungWrite & { category: LadderCategory };
  settings: LadderSettings;
}

/** All that a file would change, checked as far as it can be without changing anything. */
export interface Plan {
  changes: Changes;
  rungSteps: RungStep[];
  /** What the rails would read afterwards. */
  after: Snapshot;
  /** The categories whose names the owner must type. */
  toConfirm: Category[];
  /** Why the ladder cannot make this move in one go, though the file itself is sound. */
  obstacle: ApiError | null;
}

/** A digest of all that a proposal's changes rest on. An agent that only registers itself does not move it. */
export function basisOf({ file, stored, people, now }: Current, wanted: SettingsFile): string {
  const listed = new Set(wanted.agents.map(({ id }) => id));
  const matters = (agent: Entry<'agents'>) =>
    listed.has(agent.id) || contentOf(agent) !== contentOf(plainAgent(agent.id, agent.name));
  const named = new Set(
    wanted.approvalPolicies.flatMap(({ approvers, escalateTo }) => [...approvers, ...escalateTo]),
  );
  return sha256([
    { ...file, agents: file.agents.filter(matters) },
    stored.connections,
    stored.manifests,
    stored.pins.map(({ name, acceptedDigest }) => acceptedDigest && [name, acceptedDigest]).filter(Boolean),
    people.filter(({ email }) => named.has(email)),
    wanted.permissions.filter((entry) => isOver(entry, now)).length,
  ]);
}

/** The snapshot that the wanted settings would give. Its new entries have no ids. */
export function snapshotOf(current: Current, wanted: SettingsFile): Snapshot {
  const { stored, snapshot, now } = current;
  const settings: StoredSettings = {
    ...stored,
    rungs: wanted.ladder,
    grants: wanted.grants,
    unclassified: wanted.workspace.unclassifiedTools,
    agents: withUnlisted(wanted, current.file).map(({ ladder, ...agent }) => ({ ...agent, rungs: ladder })),
    classifications: wanted.classifications.map((entry) => ({
      ...toolOf(entry),
      connectionId: connectionNamed(current, entry.connection)?.id ?? null,
    })),
    manifests: [
      ...stored.manifests.filter(({ connectionId }) => connectionId !== null),
      ...wanted.manifests.map(({ tools }) => ({ connectionId: null, entries: tools.map(toolOf) })),
    ],
    caps: wanted.caps.map((cap) => ({
      ...cap,
      id: '',
      agentId: cap.agent ?? null,
      category: cap.category ?? null,
    })),
    rules: wanted.rules.map(ruleOf),
    approvalPolicies: wanted.approvalPolicies.map((entry) => ({
      ...readPolicy(policyOf(entry, (email) => idOfPerson(current, email))),
      id: '',
    })),
  };
  const lists = compileLongLists(settings);
  const withOldPermissions = compileSnapshot(snapshot.workspaceId, settings, lists);
  const keptIds = new Set(wanted.permissions.flatMap((entry) => current.idsOf('permissions', entry)));
  const kept = stored.permissions.filter(({ id, runId }) => runId !== null || keptIds.has(id));
  const added = wanted.permissions.flatMap((entry) => {
    if (isOver(entry, now) || current.idsOf('permissions', entry).length > 0) return [];
    const terms = permissionOf(entry);
    const granted = grantable(withOldPermissions, terms);
    return 'obstacle' in granted ? [] : { ...terms, ...granted, id: '', expiresAt: entry.expiresAt ?? null };
  });
  return compileSnapshot(snapshot.workspaceId, { ...settings, permissions: [...kept, ...added] }, lists);
}

/** An agent's rung can only be set at or below the workspace's, so one above the new rung is set before that falls. */
function rungStepsOf({ snapshot }: Current, wanted: SettingsFile, changes: Changes): RungStep[] {
  const ofWorkspace = changes.ladder.map(({ name, after }) => ({
    write: { category: name, rung: after.rung, agentId: null },
    settings: snapshot,
  }));
  const [first, last]: [RungStep[], RungStep[]] = [[], []];
  for (const { name: agentId, before, after } of changes.agents) {
    for (const category of LADDER_CATEGORIES) {
      const rung = after!.ladder[category] ?? null;
      if (rung === (before?.ladder[category] ?? null)) continue;
      const write = { category, rung, agentId };
      if (rung && isAbove(rung, wanted.ladder[category])) first.push({ write, settings: snapshot });
      else last.push({ write, settings: { ...snapshot, rungs: wanted.ladder } });
    }
  }
  return [...first, ...ofWorkspace, ...last];
}

/** `wanted` is the source's file as `readWanted` gives it. */
export async function planOf(source: Source, current: Current, wanted: SettingsFile): Promise<Plan> {
  const changes = changesBetween(current.file, wanted, current.now);
  const after = snapshotOf(current, wanted);
  const rungSteps = rungStepsOf(current, wanted, changes);
  const toConfirm = new Set(categoriesToConfirm(current.snapshot, after));
  let obstacle: ApiError | null = null;

  for (const { write, settings } of rungSteps) {
    const problem = rungWriteProblem(settings, write);
    if (problem?.code === 'CONFIRMATION_REQUIRED') toConfirm.add(write.category);
    else if (problem && !obstacle) {
      const holder: Path =
        write.agentId === null ? [] : ['agents', wanted.agents.findIndex(({ id }) => id === write.agentId)];
      obstacle = located(
        source,
        [...holder, 'ladder', write.category],
        new ApiError(problem.code, problem.message),
      );
    }
  }
  for (const [index, { tool, connection }] of wanted.classifications.entries()) {
    if (current.idsOf('classifications', wanted.classifications[index]!).length > 0) continue;
    at(source, ['classifications', index], () =>
      assertRouted(after, tool, connectionNamed(current, connection)?.id),
    );
  }
  for (const { after: entry } of changes.permissions) {
    if (!entry) continue;
    const terms = permissionOf(entry);
    const [category] = await assertGrantable(after, terms).catch((error: ApiError) => {
      throw located(source, ['permissions', wanted.permissions.indexOf(entry)], error);
    });
    if (needsConfirming(terms)) toConfirm.add(category);
  }
  return { changes, rungSteps, after, toConfirm: CATEGORY_IDS.filter((id) => toConfirm.has(id)), obstacle };
}
