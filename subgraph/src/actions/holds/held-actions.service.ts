import DataLoader from 'dataloader';
import type { SafetyActor } from '../../callers/actor.type.ts';
import type { Reach } from '../../callers/caller.ts';
import { notFound } from '../../platform/errors.ts';
import { isUuid } from '../../platform/input.ts';
import type { Platform } from '../../platform/platform.ts';
import { watch } from '../../platform/watch.ts';
import type { GateFactInput } from './fact.entity.ts';
import type { HeldAction } from './held-action.entity.ts';
import { readReports, reportFacts } from './staleness.ts';
import { findSettlements } from '../../record/activity/activity.store.ts';
import { findHolds } from './held-action-reads.store.ts';

export const MAX_PAGE_BYTES = 32 * 1024 * 1024;

/** Reads and watches held actions, and takes reports of the facts that they depend on. */
export class HeldActionsService {
  readonly #byId: DataLoader<string, HeldAction | undefined>;
  readonly #settlers: DataLoader<HeldAction, SafetyActor | null>;

  constructor(private readonly platform: Platform) {
    const load = async (ids: readonly string[]) => {
      const holds = await findHolds(platform.database, [...new Set(ids)]);
      const byId = new Map(holds.map((hold) => [hold.id, hold]));
      return ids.map((id) => byId.get(id));
    };
    this.#byId = new DataLoader(load, { cache: false, maxBatchSize: 1000 });

    const loadSettlers = async (holds: readonly HeldAction[]) => {
      const entries = await findSettlements(platform.database, holds);
      const byHold = new Map(entries.map((entry) => [entry.subjectId, entry.actor]));
      return holds.map((hold) => byHold.get(hold.id) ?? null);
    };
    this.#settlers = new DataLoader(loadSettlers, { cache: false, maxBatchSize: 1000 });
  }

  /** The activity log names whoever settled an unknown outcome, and is never pruned. */
  async settledBy(hold: HeldAction): Promise<SafetyActor | null> {
    return hold.state === 'EXECUTED' || hold.state === 'FAILED' ? this.#settlers.load(hold) : null;
  }

  async find({ workspaceId, agentId }: Reach, id: string): Promise<HeldAction | null> {
    const hold = isUuid(id) ? await this.#byId.load(id.toLowerCase()) : undefined;
    return hold?.workspaceId === workspaceId && (agentId === null || hold.agentId === agentId) ? hold : null;
  }

  watch(reach: Reach, id?: string | null): AsyncIterableIterator<HeldAction> {
    return watch(this.platform.changes, {
      workspaceId: reach.workspaceId,
      topics: ['HELD_ACTIONS'],
      id: id?.toLowerCase(),
      read: async ({ ids }) => {
        const holds = await Promise.all((id ? [id] : [...ids]).map((changed) => this.find(reach, changed)));
        if (id && !holds[0]) throw notFound('held action');
        return holds.filter((hold) => hold !== null);
      },
    });
  }

  reportFacts({ workspaceId }: Reach, input: GateFactInput[]): Promise<number> {
    const facts = readReports(input);
    return this.platform.database.transaction((tx) => reportFacts(tx, workspaceId, facts));
  }

  reviewUrl({ id, workspaceId }: Pick<HeldAction, 'id' | 'workspaceId'>): string {
    return `${this.platform.config.publicUrl}/inbox?held=${id}&workspace=${workspaceId}`;
  }
}
