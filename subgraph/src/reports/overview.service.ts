import type { Reach } from '../callers/caller.ts';
import type { Topic } from '../platform/changes.ts';
import type { Platform } from '../platform/platform.ts';
import { watch } from '../platform/watch.ts';
import type { SafetyOverview } from './overview.type.ts';
import { RULES_IN_OVERVIEW } from '../controls/rules/safety-rule.store.ts';
import { WORKER_SEEN_AT } from '../platform/installation.store.ts';
import { ESCALATIONS_IN_OVERVIEW } from '../record/escalations/escalation.store.ts';
import { RECEIPTS_IN_OVERVIEW } from '../record/receipts/action-receipt.store.ts';
import { REFUSALS_IN_OVERVIEW } from '../record/refusals/refusal.store.ts';
import { AGENTS_IN_OVERVIEW } from '../settings/gated-agent.store.ts';
import { RUNS_IN_OVERVIEW } from '../settings/gated-run.store.ts';
import { CAPS_IN_OVERVIEW } from '../actions/caps/spend-cap.store.ts';
import { HOLDS_IN_OVERVIEW } from '../actions/holds/held-action-reports.store.ts';
import { CREDENTIALS_IN_OVERVIEW } from '../tools/connections/connection-credential.store.ts';
import { CONNECTIONS_IN_OVERVIEW } from '../tools/connections/tool-connection.store.ts';

export const WORKSPACE_TOPICS: Topic[] = [
  'SETTINGS',
  'PAUSE',
  'HELD_ACTIONS',
  'RUNS',
  'REFUSALS',
  'ESCALATIONS',
  'ACTIVITY',
  'ACCESS',
  'NOTIFICATIONS',
];

/** Each part selects one row, whose columns are named for the fields of `SafetyOverview`. */
const PARTS = [
  HOLDS_IN_OVERVIEW,
  REFUSALS_IN_OVERVIEW,
  RECEIPTS_IN_OVERVIEW,
  ESCALATIONS_IN_OVERVIEW,
  AGENTS_IN_OVERVIEW,
  RUNS_IN_OVERVIEW,
  CAPS_IN_OVERVIEW,
  RULES_IN_OVERVIEW,
  CONNECTIONS_IN_OVERVIEW,
  CREDENTIALS_IN_OVERVIEW,
];

const OVERVIEW = {
  name: 'overview',
  text: `
  select *, last_allowed_at is not null or has_stopped_an_agent as has_gated_actions, ${WORKER_SEEN_AT} as worker_seen_at
  from ${PARTS.map((part, index) => `(${part}) part_${index}`).join(', ')}`,
};

export class OverviewService {
  constructor(
    private readonly platform: Platform,
    private readonly flushRecords: () => Promise<unknown>,
  ) {}

  async read({ workspaceId }: Reach): Promise<SafetyOverview> {
    await this.flushRecords();
    return (await this.platform.database.query<SafetyOverview>(OVERVIEW, [workspaceId]))[0]!;
  }

  watch({ workspaceId }: Reach): AsyncIterableIterator<Topic[]> {
    return watch(this.platform.changes, {
      workspaceId,
      topics: WORKSPACE_TOPICS,
      throttleMs: 200,
      read: async ({ everything, topics }) => [everything ? WORKSPACE_TOPICS : [...topics]],
    });
  }
}
