import type { Reach } from '../../callers/caller.ts';
import type { Person } from '../../callers/person.ts';
import { loadWorkspace } from '../../callers/workspace.store.ts';
import { readInteger } from '../../platform/input.ts';
import type { Platform } from '../../platform/platform.ts';
import { recordActivity } from '../../record/activity/record-activity.ts';
import type { SettingsService } from '../../settings/settings.service.ts';
import { assertVersion, versionOf } from '../../platform/versions.ts';
import type { RecordSettings } from './record-settings.type.ts';

// A monthly cap that is added today is counted from this month's receipts.
const FEWEST_DAYS = 31;
const MOST_DAYS = 3650;

type Values = Omit<RecordSettings, 'version'>;

const valuesOf = ({ keepsHeadlines, keepsArgumentsOf, retentionDays }: Values): Values => ({
  keepsHeadlines,
  keepsArgumentsOf,
  retentionDays,
});

const withVersion = (values: Values) => ({ ...valuesOf(values), version: versionOf(valuesOf(values)) });

export class RecordSettingsService {
  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsService,
  ) {}

  async read({ workspaceId }: Reach): Promise<RecordSettings> {
    return withVersion(await this.platform.database.read((em) => loadWorkspace({ em }, workspaceId)));
  }

  update(
    person: Person,
    changes: { [K in keyof Values]?: Values[K] | null },
    expectedVersion?: string | null,
  ): Promise<RecordSettings> {
    return this.settings.change(person, async (tx) => {
      const workspace = await loadWorkspace(tx, person.workspaceId);
      const before = valuesOf(workspace);
      assertVersion(expectedVersion, versionOf(before));
      const days = changes.retentionDays ?? before.retentionDays;
      const after = {
        keepsHeadlines: changes.keepsHeadlines ?? before.keepsHeadlines,
        keepsArgumentsOf: [...new Set(changes.keepsArgumentsOf ?? before.keepsArgumentsOf)].toSorted(),
        retentionDays: readInteger(days, 'retentionDays', FEWEST_DAYS, MOST_DAYS),
      };
      Object.assign(workspace, after);
      const summary = 'Changed what the record keeps.';
      recordActivity(tx, person, { kind: 'SETTINGS_CHANGED', summary, before, after });
      return withVersion(after);
    });
  }
}
