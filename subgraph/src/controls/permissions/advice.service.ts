import { subjectOf } from '../../actions/holds/claims.service.ts';
import { listDecidedHolds } from '../../actions/holds/held-action-reports.store.ts';
import type { HeldAction } from '../../actions/holds/held-action.entity.ts';
import type { HeldContent } from '../../actions/holds/held-content.ts';
import { namedAgent, type Reach } from '../../callers/caller.ts';
import type { Platform } from '../../platform/platform.ts';
import { LADDER_CATEGORIES } from '../../policy/categories.ts';
import { noOffer, offerFor } from '../../policy/permission-offer.ts';
import { isAboveCeiling, obstacle } from '../../policy/permission-writes.ts';
import type { Ask } from '../../policy/verdict.ts';
import type { SettingsService } from '../../settings/settings.service.ts';
import { withoutPauses, type Snapshot } from '../../settings/snapshot.ts';
import type {
  PermissionOffer,
  PermissionPreview,
  PermissionSuggestion,
  StandingPermissionInput,
} from './permissions.types.ts';
import { previewOf } from './preview.ts';
import { readTerms } from './terms.ts';

const ENOUGH_APPROVALS = 5;

/** Each of these is decrypted and judged, so their number and size are bounded. */
const RECENT_DECISIONS = {
  categories: LADDER_CATEGORIES.filter((category) => !isAboveCeiling(category)),
  limit: 500,
  maxBytes: 32 * 1024,
};

const ERASED = noOffer(obstacle('UNREADABLE', 'The content of this action is no longer stored.'));

/** Says which permissions would help, and what one would cover. It grants nothing. */
export class PermissionAdviceService {
  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsService,
    private readonly content: HeldContent,
  ) {}

  async preview(reach: Reach, input: StandingPermissionInput): Promise<PermissionPreview> {
    const terms = await this.platform.database.transaction((tx) => readTerms(tx, reach, input));
    return previewOf(await this.settings.cached(reach.workspaceId), terms);
  }

  async offer(hold: HeldAction): Promise<PermissionOffer> {
    const settings = withoutPauses(await this.settings.cached(hold.workspaceId));
    const call = await this.content.readCall(hold);
    if (call) return offerOf(settings, hold, call);
    const problem = await this.content.decryptionProblem(hold);
    return problem ? noOffer(obstacle('UNREADABLE', problem)) : ERASED;
  }

  /** Counts the approvals of each prefix or tool, back to the last time that a person overruled the like. */
  async suggestions(reach: Reach, named?: string | null): Promise<PermissionSuggestion[]> {
    const { workspaceId } = reach;
    const scope = { workspaceId, agentId: namedAgent(reach, named) };
    const settings = withoutPauses(await this.settings.cached(workspaceId));
    const holds = await listDecidedHolds(this.platform.database, scope, RECENT_DECISIONS);
    const offers = await Promise.all(holds.map((hold) => this.#offerForAsked(settings, hold)));

    const tallies = new Map<string, PermissionSuggestion>();
    const overruled = new Set<string>();
    for (const [index, { agentId, edited, state }] of holds.entries()) {
      const { commands, tool } = offers[index]!;
      for (const command of tool === null ? commands : [null]) {
        const key = JSON.stringify([agentId, command, tool]);
        if (edited || state === 'REJECTED' || state === 'WITHDRAWN') overruled.add(key);
        if (overruled.has(key)) continue;
        tallies.set(key, { agentId, command, tool, approvals: (tallies.get(key)?.approvals ?? 0) + 1 });
      }
    }
    return [...tallies.values()]
      .filter(({ approvals }) => approvals >= ENOUGH_APPROVALS)
      .toSorted((a, b) => b.approvals - a.approvals);
  }

  /** An edit overrules what the agent asked for, so the offer is made for the original. */
  async #offerForAsked(settings: Snapshot, hold: HeldAction): Promise<PermissionOffer> {
    const call = await this.content.readCall(hold);
    if (!call) return ERASED;
    const payload = hold.edited ? await this.content.read(hold, 'original') : call.payload;
    return offerOf(settings, hold, { payload, context: call.context });
  }
}

const offerOf = (
  settings: Snapshot,
  hold: HeldAction,
  { payload, context }: Pick<Ask, 'payload' | 'context'>,
) => offerFor(settings, { ...subjectOf(hold), tool: hold.tool, cost: hold.cost, payload, context });
