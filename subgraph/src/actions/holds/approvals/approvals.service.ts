import DataLoader from 'dataloader';
import type { SafetyActor } from '../../../callers/actor.type.ts';
import { approversOf } from '../../../callers/membership.store.ts';
import type { Transaction } from '../../../platform/database/transaction.ts';
import type { Platform } from '../../../platform/platform.ts';
import type { SettingsService } from '../../../settings/settings.service.ts';
import type { HeldAction } from '../held-action.entity.ts';
import type { HoldFilter } from '../held-action-writes.store.ts';
import type { HeldContent } from '../held-content.ts';
import { announce, lockOpenHolds } from '../lifecycle.ts';
import type { HoldDecision } from './hold-decision.entity.ts';
import { findOpenHoldIdsApprovedBy, lapseApprovals, readDecisions } from './hold-decision.store.ts';
import { recount } from './recount.ts';
import { policiesOf, tallyHolds, type Tally } from './tally.ts';

/** Says where a hold's approvals stand, and counts them again when a policy or a member changes. */
export class ApprovalsService {
  readonly #decisions: DataLoader<string, HoldDecision[]>;
  readonly #approvers: DataLoader<string, SafetyActor[]>;

  constructor(
    { database }: Platform,
    private readonly settings: SettingsService,
    private readonly content: HeldContent,
  ) {
    this.#decisions = new DataLoader((ids) => readDecisions(database, ids), {
      cache: false,
      maxBatchSize: 1000,
    });
    const loadApprovers = (workspaceIds: readonly string[]) => {
      const reads = new Map([...new Set(workspaceIds)].map((id) => [id, approversOf(database, id)]));
      return Promise.all(workspaceIds.map((id) => reads.get(id)!));
    };
    this.#approvers = new DataLoader(loadApprovers, { cache: false });
  }

  decisionsOf(hold: HeldAction): Promise<HoldDecision[]> {
    return this.#decisions.load(hold.id);
  }

  /** Takes no lock, so it is only for showing. */
  async tally(hold: HeldAction, readCall: () => Promise<{ payload: unknown } | null>): Promise<Tally> {
    const [policies, decisions, approvers] = await Promise.all([
      this.settings.cached(hold.workspaceId).then((settings) => policiesOf(settings, hold, readCall)),
      this.decisionsOf(hold),
      this.#approvers.load(hold.workspaceId),
    ]);
    return { hold, policies, decisions, approvers };
  }

  /** Applies the policies as this transaction has left them. It must hold the settings lock. */
  async recountHolds(tx: Transaction, where: HoldFilter & { workspaceId: string }): Promise<Tally[]> {
    const settings = await this.settings.reread(tx, where.workspaceId);
    const tallies = await tallyHolds(tx, settings, this.content, await lockOpenHolds(tx, where));
    for (const tally of tallies) recount(tx, tally);
    return tallies;
  }

  /** Ends a person's approvals of what has not begun, so that they do not count again if the person comes back. */
  async endApprovalsOf(tx: Transaction, workspaceId: string, personId: string): Promise<void> {
    const where = { workspaceId, id: await findOpenHoldIdsApprovedBy(tx, workspaceId, personId) };
    await lapseApprovals(tx, await lockOpenHolds(tx, where), 'PERSON_LEFT', personId);
    for (const { hold } of await this.recountHolds(tx, where)) announce(tx, hold);
  }
}
