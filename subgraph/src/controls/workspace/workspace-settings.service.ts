import type { Reach } from '../../callers/caller.ts';
import type { Person } from '../../callers/person.ts';
import { recordActivity } from '../../record/activity/record-activity.ts';
import { findAgent } from '../../settings/agents.service.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { readInteger, readName } from '../../platform/input.ts';
import type { Platform } from '../../platform/platform.ts';
import { MAX_UNDO_DELAY_SECONDS } from '../../policy/settings.ts';
import type { GrantGlobs } from '../../policy/grants.ts';
import { readToolGlobs } from '../../policy/typed-values.ts';
import { findSettingProblems, type SettingProblem } from '../../settings/setting-problems.ts';
import type { SettingsService } from '../../settings/settings.service.ts';
import { readEntries } from '../../settings/typed-input.ts';
import { assertVersion, grantsVersion, versionOf } from '../../platform/versions.ts';
import type { SafetySettings } from './workspace-settings.type.ts';
import { loadWorkspace } from '../../callers/workspace.store.ts';

type Editable = Pick<SafetySettings, 'name' | 'unclassifiedTools' | 'undoDelaySeconds' | 'approversMayPause'>;

type Changes = { [K in keyof Editable]?: Editable[K] | null };

export const readGrants = ({ allow, deny }: GrantGlobs) => ({
  allow: readEntries(readToolGlobs, allow, 'allow'),
  deny: readEntries(readToolGlobs, deny, 'deny'),
});

const editable = ({ name, unclassifiedTools, undoDelaySeconds, approversMayPause }: Editable) => ({
  name,
  unclassifiedTools,
  undoDelaySeconds,
  approversMayPause,
});

export const settingsVersion = (settings: Editable) => versionOf(editable(settings));

export class WorkspaceSettingsService {
  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsService,
  ) {}

  read({ workspaceId }: Reach): Promise<SafetySettings> {
    return this.platform.database.read((em) => loadWorkspace({ em }, workspaceId));
  }

  async problems({ workspaceId }: Reach): Promise<SettingProblem[]> {
    return findSettingProblems(await this.settings.stored(workspaceId));
  }

  update(person: Person, changes: Changes, expectedVersion?: string | null): Promise<SafetySettings> {
    return this.settings.change(person, (tx) => this.updateWithin(tx, person, changes, expectedVersion));
  }

  async updateWithin(
    tx: Transaction,
    person: Person,
    changes: Changes,
    expectedVersion?: string | null,
  ): Promise<SafetySettings> {
    const workspace = await loadWorkspace(tx, person.workspaceId);
    assertVersion(expectedVersion, settingsVersion(workspace));
    const before = editable(workspace);
    workspace.name = readName(changes.name ?? before.name, 'name');
    workspace.unclassifiedTools = changes.unclassifiedTools ?? before.unclassifiedTools;
    workspace.undoDelaySeconds = readInteger(
      changes.undoDelaySeconds ?? before.undoDelaySeconds,
      'undoDelaySeconds',
      0,
      MAX_UNDO_DELAY_SECONDS,
    );
    workspace.approversMayPause = changes.approversMayPause ?? before.approversMayPause;
    const summary = "Changed the workspace's settings.";
    recordActivity(tx, person, { kind: 'SETTINGS_CHANGED', summary, before, after: editable(workspace) });
    return workspace;
  }

  setGrants(
    person: Person,
    agentId: string | null | undefined,
    globs: GrantGlobs,
    expectedVersion?: string | null,
  ): Promise<GrantGlobs> {
    return this.settings.change(person, (tx) =>
      this.setGrantsWithin(tx, person, agentId, globs, expectedVersion),
    );
  }

  async setGrantsWithin(
    tx: Transaction,
    person: Person,
    agentId: string | null | undefined,
    globs: GrantGlobs,
    expectedVersion?: string | null,
  ): Promise<GrantGlobs> {
    const after = readGrants(globs);
    const agent = typeof agentId === 'string' ? await findAgent(tx, person, agentId) : null;
    const holder = agent ?? (await loadWorkspace(tx, person.workspaceId));
    assertVersion(expectedVersion, grantsVersion(holder.grants));
    const summary = `Changed the grants of ${agent?.id ?? 'the workspace'}.`;
    recordActivity(tx, person, {
      kind: 'GRANTS_SET',
      subjectId: agent?.id,
      summary,
      before: holder.grants,
      after,
    });
    // Writing the same grants again would make every replica read the settings anew.
    if (grantsVersion(after) !== grantsVersion(holder.grants)) holder.grants = after;
    return after;
  }
}
