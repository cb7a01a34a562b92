import { namedAgent, type Reach } from '../../callers/caller.ts';
import { HeldAction } from '../../actions/holds/held-action.entity.ts';
import { readOptionalName } from '../../platform/input.ts';
import { MAX_PAGE_ROWS, readPage, toPage, type Page, type PageArgs } from '../../platform/paging.ts';
import type { Platform } from '../../platform/platform.ts';
import { WriteBuffer } from '../../platform/write-buffer.ts';
import { RAILS } from '../../policy/gate.ts';
import type { RailId } from '../../policy/verdict.ts';
import type { RefusalLog } from '../refusals/refusal-log.ts';
import { Refusal } from '../refusals/refusal.entity.ts';
import type { GatedRun } from '../../settings/gated-run.entity.ts';
import { ActionReceipt } from './action-receipt.entity.ts';
import type { RailTally, RunReceipt } from '../../reports/run-receipt.type.ts';
import { insertReceipts } from './action-receipt.store.ts';

const OF_RUN = 'workspace_id = $1 and run_id = $2 and agent_id = $3';

const TOTALS = `select count(*)::int as actions, count(*) filter (where not held)::int as unheld,
                coalesce(sum(cost), 0)::float8 as cost from action_receipt where ${OF_RUN}`;

const OBJECTIONS = `select case rail when 'TAXONOMY' then 'LADDER' else rail end as rail, outcome, count(*)::int
                    from refusal where ${OF_RUN} group by 1, 2`;

interface Objections {
  rail: RailId;
  outcome: 'HOLD' | 'REFUSE';
  count: number;
}

function tallyRails(allowed: number, objections: Objections[]): RailTally[] {
  let reaching = objections.reduce((sum, { count }) => sum + count, allowed);
  return RAILS.map(({ id: rail }) => {
    const count = (outcome: string) =>
      objections.find((row) => row.rail === rail && row.outcome === outcome)?.count ?? 0;
    const [held, refused] = [count('HOLD'), count('REFUSE')];
    reaching -= refused;
    return { rail, held, refused, passed: reaching - held };
  });
}

export class ReceiptsService {
  /** For actions that meet no cap. The others are written with their reservation. */
  readonly buffer: WriteBuffer<ActionReceipt>;

  constructor(
    private readonly platform: Platform,
    private readonly refusalLog: RefusalLog,
  ) {
    this.buffer = new WriteBuffer('receipt', (rows) => insertReceipts(platform.database, rows), platform);
  }

  async page(
    reach: Reach,
    filter: { agentId?: string | null; runId?: string | null },
    args: PageArgs,
  ): Promise<Page<ActionReceipt>> {
    const { size, before } = readPage(args);
    const [agentId, runId] = [namedAgent(reach, filter.agentId), readOptionalName(filter.runId, 'runId')];
    const where = {
      workspaceId: reach.workspaceId,
      ...(agentId !== null && { agentId }),
      ...(runId !== null && { runId }),
      ...(before && { id: { $lt: before } }),
    };
    await this.buffer.flush();
    const rows = await this.platform.database.read((em) =>
      em.find(ActionReceipt, where, { orderBy: { id: 'desc' }, limit: size + 1 }),
    );
    return toPage(rows, size, (row) => row.id);
  }

  async ofRun({ workspaceId, id: runId, agentId }: GatedRun): Promise<RunReceipt> {
    const { database } = this.platform;
    await Promise.all([this.buffer.flush(), this.refusalLog.buffer.flush()]);
    const where = { workspaceId, runId, agentId };
    const newest = { orderBy: { id: 'desc' }, limit: MAX_PAGE_ROWS } as const;
    const values = [workspaceId, runId, agentId];
    const [[totals], objections, [lines, heldActions, lastRefusal]] = await Promise.all([
      database.query<{ actions: number; unheld: number; cost: number }>(TOTALS, values),
      database.query<Objections>(OBJECTIONS, values),
      database.read((em) =>
        Promise.all([
          em.find(ActionReceipt, where, newest),
          em.find(HeldAction, where, newest),
          em.findOne(Refusal, { ...where, outcome: 'REFUSE' }, { orderBy: { id: 'desc' } }),
        ]),
      ),
    ]);
    const { actions, unheld, cost } = totals!;
    const stoppedBy = lastRefusal && lines.every((line) => line.id < lastRefusal.id) ? lastRefusal : null;
    return { actions, cost, rails: tallyRails(unheld, objections), lines, heldActions, stoppedBy };
  }
}
