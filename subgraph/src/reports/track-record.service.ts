import { raw } from '@mikro-orm/core';
import { namedAgent, type Reach } from '../callers/caller.ts';
import { HeldAction } from '../actions/holds/held-action.entity.ts';
import { ApiError } from '../platform/errors.ts';
import type { Platform } from '../platform/platform.ts';
import { LADDER_CATEGORIES, type Category } from '../policy/categories.ts';
import { compileGrants } from '../policy/grants.ts';
import { offerProblem } from '../policy/ladder-writes.ts';
import { resolveRung } from '../policy/ladder.ts';
import { isReady, RECORD_DAYS } from '../policy/readiness.ts';
import type { Rung } from '../policy/rungs.ts';
import type { LadderSettings } from '../policy/settings.ts';
import type { SettingsService } from '../settings/settings.service.ts';
import type { CategoryReadiness, RungPreview } from './track-record.types.ts';

const SINCE = `now() - interval '${RECORD_DAYS} days'`;
const IN_SCOPE = 'workspace_id = $1 and ($2::text is null or agent_id = $2)';

const READINESS = `
  select c.category, h.*, (
    select coalesce(sum(count - holds), 0)::int from refusal_tally
    where ${IN_SCOPE} and category = c.category and rail <> 'LADDER' and day >= date_trunc('day', ${SINCE}, 'UTC')
  ) as refused_by_other_rails
  from unnest($3::text[]) with ordinality c (category, position), lateral (
    select count(*)::int as answered,
      count(*) filter (where not edited and state not in ('REJECTED', 'WITHDRAWN'))::int as approved_unedited,
      count(*) filter (where edited and state not in ('REJECTED', 'WITHDRAWN'))::int as edited,
      count(*) filter (where state = 'REJECTED')::int as rejected,
      count(*) filter (where state = 'WITHDRAWN')::int as withdrawn
    from held_action where ${IN_SCOPE} and category = c.category and decided_at > ${SINCE}) h
  order by c.position`;

// Each past ask, by what else had a say in it: only the ladder, a rule that holds, or a rail that refused.
const PAST_ASKS = `
  select agent_id, say, count(*)::int as count, count(*) filter (where overruled)::int as overruled from (
    select agent_id, 'LADDER' as say, false as overruled from action_receipt
    where ${IN_SCOPE} and category = $3 and not held and created_at > ${SINCE}
    union all
    select agent_id, case when held_by_rule then 'HOLDS' else 'LADDER' end, edited or state in ('REJECTED', 'WITHDRAWN')
    from held_action where ${IN_SCOPE} and category = $3 and rung <> 'AUTO' and held_at > ${SINCE}
    union all
    select agent_id, case when rail = 'LADDER' and reason in ('RUNG_OFF', 'INSTRUCTION_WIDENING_ATTEMPT', 'CEILING_REFUSED')
                          then 'LADDER' else 'REFUSES' end, false
    from refusal where ${IN_SCOPE} and category = $3 and outcome = 'REFUSE' and held_action_id is null
      and tool is not null and created_at > ${SINCE}
  ) asks group by agent_id, say`;

interface PastAsks {
  agentId: string;
  say: 'LADDER' | 'HOLDS' | 'REFUSES';
  count: number;
  overruled: number;
}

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
    const values = [reach.workspaceId, namedAgent(reach, named), LADDER_CATEGORIES];
    await this.flushRecords();
    const records = await this.platform.database.query<Omit<CategoryReadiness, 'ready'>>(READINESS, values);
    return records.map((record) => ({ ...record, ready: isReady(record) }));
  }

  async preview(reach: Reach, category: Category, rung: Rung, named?: string | null): Promise<RungPreview> {
    const problem = offerProblem(category, rung);
    if (problem) throw new ApiError(problem.code, problem.message);
    const { workspaceId } = reach;
    const agentId = namedAgent(reach, named);
    await this.flushRecords();
    const asks = await this.platform.database.query<PastAsks>(PAST_ASKS, [workspaceId, agentId, category]);
    const proposed = withRung(await this.settings.cached(workspaceId), category, rung, agentId);

    const fateOf = (group: PastAsks) => {
      const effective = resolveRung(proposed, category, group.agentId).rung;
      if (group.say === 'REFUSES' || effective === 'OFF') return 'refused';
      return group.say === 'HOLDS' || effective !== 'AUTO' ? 'waits' : 'proceeds';
    };
    const total = (fate: ReturnType<typeof fateOf>, field: 'count' | 'overruled' = 'count') =>
      asks.filter((group) => fateOf(group) === fate).reduce((sum, group) => sum + group[field], 0);
    const agents = asks.filter((group) => fateOf(group) === 'proceeds').map((group) => group.agentId);
    const overruled = await this.platform.database.read((em) =>
      em.find(
        HeldAction,
        {
          workspaceId,
          category,
          agentId: agents,
          heldByRule: false,
          heldAt: { $gt: raw<Date>(SINCE) as Date },
          $or: [{ edited: true }, { storedState: ['REJECTED', 'WITHDRAWN'] }],
        },
        { orderBy: { id: 'desc' }, limit: 20 },
      ),
    );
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
