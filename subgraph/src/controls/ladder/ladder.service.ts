import { namedAgent, type Reach } from '../../callers/caller.ts';
import type { Person } from '../../callers/person.ts';
import { recordActivity } from '../../record/activity/record-activity.ts';
import { findAgent } from '../../settings/agents.service.ts';
import { discardOpenHolds } from '../../actions/holds/lifecycle.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { ApiError } from '../../platform/errors.ts';
import type { Platform } from '../../platform/platform.ts';
import { watch } from '../../platform/watch.ts';
import { LADDER, type LadderCategory } from '../../policy/categories.ts';
import { rungMove, rungWriteProblem, type RungWrite } from '../../policy/ladder-writes.ts';
import { resolveLadder } from '../../policy/ladder.ts';
import { RUNG_NAMES } from '../../policy/rungs.ts';
import type { LadderSettings } from '../../policy/settings.ts';
import type { SettingsService } from '../../settings/settings.service.ts';
import { assertVersion, versionOf } from '../../platform/versions.ts';
import type { Ladder } from './ladder.types.ts';
import { loadWorkspace } from '../../callers/workspace.store.ts';

const ladderOf = (settings: LadderSettings, agentId: string | null): Ladder => ({
  agentId,
  entries: resolveLadder(settings, agentId).map((entry) => ({
    ...entry,
    version: versionOf(entry.rung, entry.decidedBy),
  })),
});

export class LadderService {
  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsService,
  ) {}

  async resolve(reach: Reach, named?: string | null): Promise<Ladder> {
    const agentId = namedAgent(reach, named);
    return ladderOf(await this.settings.cached(reach.workspaceId), agentId);
  }

  watch(reach: Reach, named?: string | null): AsyncIterableIterator<Ladder> {
    const agentId = namedAgent(reach, named);
    return watch(this.platform.changes, {
      workspaceId: reach.workspaceId,
      topics: ['SETTINGS', 'SAFE_MODE'],
      read: async () => [await this.resolve(reach, agentId)],
      distinctBy: (ladder) => JSON.stringify(ladder),
    });
  }

  async write(
    person: Person,
    input: Omit<RungWrite, 'agentId'> & {
      agentId?: string | null;
      note?: string | null;
      expectedVersion?: string | null;
    },
  ): Promise<Ladder> {
    const { workspaceId } = person;
    const agentId = namedAgent(person, input.agentId);
    const note = await this.platform.masking.note(input.note, 'note');
    return this.settings.change(person, async (tx, before) => {
      const current = ladderOf(before, agentId).entries.find((entry) => entry.category === input.category);
      assertVersion(input.expectedVersion, current?.version);
      await this.writeWithin(tx, person, before, { ...input, agentId, note });
      return ladderOf(await this.settings.reread(tx, workspaceId), agentId);
    });
  }

  async writeWithin(
    tx: Transaction,
    person: Person,
    before: LadderSettings,
    input: RungWrite & { note?: string | null },
  ): Promise<void> {
    const { workspaceId } = person;
    const { agentId, note } = input;
    const holder = await (agentId === null ? loadWorkspace(tx, workspaceId) : findAgent(tx, person, agentId));
    const problem = rungWriteProblem(before, input);
    if (problem) throw new ApiError(problem.code, problem.message);

    const category = input.category as LadderCategory;
    const { from, to } = rungMove(before, { ...input, category });
    const { [category]: _replaced, ...others } = holder.rungs;
    holder.rungs = input.rung ? { ...others, [category]: input.rung } : others;
    const { name } = LADDER[category];
    recordActivity(tx, person, {
      kind: 'RUNG_SET',
      subjectId: agentId,
      summary: `${input.rung ? 'Set' : 'Reset'} "${name}" to ${RUNG_NAMES[to]} for ${agentId ?? 'the workspace'}.`,
      before: { category, rung: from },
      after: { category, rung: to },
      note,
    });
    if (to === 'OFF') {
      const scope = {
        workspaceId,
        inCategory: category,
        ...(agentId !== null && { agentId }),
      };
      await discardOpenHolds(tx, scope, `"${name}" was turned Off.`);
    }
  }
}
