import { namedAgent, type Reach } from '../callers/caller.ts';
import {
  groupPastAsks,
  listOverruledHolds,
  tallyDecisions,
  type PastAsks,
} from '../actions/holds/held-action-reports.store.ts';
import { ApiError } from '../platform/errors.ts';
import type { Platform } from '../platform/platform.ts';
import { LADDER_CATEGORIES, type Category } from '../policy/categories.ts';
import { compileGrants } from '../policy/grants.ts';
import { offerProblem } from '../policy/ladder-writes.ts';
import { decidingRung } from '../policy/ladder.ts';
import { isReady } from '../policy/readiness.ts';
import type { Rung } from '../policy/rungs.ts';
import type { LadderSettings } from '../policy/settings.ts';
import type { SettingsService } from '../settings/settings.service.ts';
import type { CategoryReadiness, RungPreview } from './track-record.types.ts';

function withRung(
  settings: LadderSettings,
  category: Category,
  rung: Rung,
  agentId: string | null,
): LadderSettings {
  if (agentId === null) return { ...settings, rungs: { ...settings.rungs, [category]: rung } };
  const agent = settings.agents.get(agentId) ?? {
    rungs: {},
    requireApproval: false,
    grants: compileGrants({ allow: [], deny: [] }),
  };
  return {
    ...settings,
    agents: new Map([[agentId, { ...agent, rungs: { ...agent.rungs, [category]: rung } }]]),
  };
}

/** What the last 30 days say about changing a rung. */
export class TrackRecordService {
  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsService,
    private readonly flushRecords: () => Promise<unknown>,
  ) {}

  async readiness(reach: Reach, named?: string | null): Promise<CategoryReadiness[]> {
    const scope = { workspaceId: reach.workspaceId, agentId: namedAgent(reach, named) };
    await this.flushRecords();
    const records = await tallyDecisions(this.platform.database, scope, LADDER_CATEGORIES);
    return records.map((record) => ({ ...record, ready: isReady(record) }));
  }

  async preview(reach: Reach, category: Category, rung: Rung, named?: string | null): Promise<RungPreview> {
    const problem = offerProblem(category, rung);
    if (problem) throw new ApiError(problem.code, problem.message);
    const { workspaceId } = reach;
    const agentId = namedAgent(reach, named);
    await this.flushRecords();
    const asks = await groupPastAsks(this.platform.database, { workspaceId, agentId }, category);
    const proposed = withRung(await this.settings.cached(workspaceId), category, rung, agentId);

    const fateOf = (group: PastAsks) => {
      const effective = decidingRung(proposed, group.categories, group.agentId)?.rung;
      if (group.say === 'REFUSES' || effective === 'OFF') return 'refused';
      return group.say === 'HOLDS' || effective !== 'AUTO' ? 'waits' : 'proceeds';
    };
    const total = (fate: ReturnType<typeof fateOf>, field: 'count' | 'overruled' = 'count') =>
      asks.filter((group) => fateOf(group) === fate).reduce((sum, group) => sum + group[field], 0);
    const agents = asks.filter((group) => fateOf(group) === 'proceeds').map((group) => group.agentId);
    const overruled = await listOverruledHolds(this.platform.database, workspaceId, category, agents);
    return {
      category,
      rung,
      wouldProceed: total('proceeds'),
      wouldWait: total('waits'),
      wouldBeRefused: total('refused'),
      overruledCount: total('proceeds', 'overruled'),
      overruled,
    };
  }
}
