import { namedAgent, type Reach } from '../../callers/caller.ts';
import { ApiError } from '../../platform/errors.ts';
import { readName, readOptionalName } from '../../platform/input.ts';
import { cursorAt, readOrderedPage, type ListOrder, type Place } from '../../platform/list-order.ts';
import { MAX_PAGE_ROWS, toPage, type Page, type PageArgs } from '../../platform/paging.ts';
import type { Platform } from '../../platform/platform.ts';
import { asTexts, fieldValues } from '../../policy/field-values.ts';
import { readAgentNames } from '../../settings/gated-agent.store.ts';
import type { SettingsService } from '../../settings/settings.service.ts';
import { withoutPauses, type Snapshot } from '../../settings/snapshot.ts';
import type { HeldAction } from './held-action.entity.ts';
import {
  countHoldsBy,
  listMatchingHolds,
  type ListedHold,
  type ListFilter,
} from './held-action-lists.store.ts';
import { findHolds } from './held-action-reads.store.ts';
import { MAX_PAGE_BYTES } from './held-actions.service.ts';
import type { Call, HeldContent } from './held-content.ts';
import { headlineOfHold } from './held-headline.ts';
import type { HeldActionGroup, HeldFilterArgs, HeldGrouping } from './held-list.types.ts';

/** One request searches no further than this. */
const MOST_SEARCHED = { holds: 10_000, bytes: 64 * 1024 * 1024 };
/** A search opens this much at a time, so that other requests get their turn in between. */
const ONE_STEP = { holds: 100, bytes: 4 * 1024 * 1024 };
const LONGEST_SEARCHED_COMMAND = 4000;

const COLUMNS = { AGENT: 'agent_id', RUN: 'run_id', TOOL: 'tool' } as const;

/** Search ignores case, accents and vowel marks. */
const plain = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

function readFilter(reach: Reach, { states, category, inRun, search, ...typed }: HeldFilterArgs) {
  const filter: ListFilter = {
    workspaceId: reach.workspaceId,
    agentId: namedAgent(reach, typed.agentId),
    tool: readOptionalName(typed.tool, 'tool'),
    runId: readOptionalName(typed.runId, 'runId'),
    states,
    category,
    inRun,
  };
  return { filter, words: search?.trim() ? plain(readName(search, 'search')).split(/\s+/) : [] };
}

/** The leading holds whose content fits in so many bytes, and at least one. */
function fitting<Hold extends { contentBytes: number }>(holds: Hold[], most: number): Hold[] {
  let bytes = 0;
  return holds.filter((hold, index) => (bytes += hold.contentBytes) <= most || index === 0);
}

const commandOf = fieldValues('command');

function searchedText(settings: Snapshot, hold: ListedHold, call: Call | null, agentName?: string): string {
  const { kind, text, why, folder } = headlineOfHold(settings, hold, call);
  const command = kind === 'COMMAND' ? asTexts(commandOf(call?.payload)[0])?.join(' ') : null;
  const { tool, project, agentId } = hold;
  const names = [tool, project, agentId, agentName];
  return plain([text, why, folder, command?.slice(0, LONGEST_SEARCHED_COMMAND), ...names].join('\n'));
}

/** Lists, searches and counts held actions. Payloads are encrypted, so a search opens each and keeps no index. */
export class HeldListsService {
  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsService,
    private readonly content: HeldContent,
  ) {}

  async page(
    reach: Reach,
    typed: HeldFilterArgs,
    args: PageArgs,
    order: ListOrder,
  ): Promise<Page<HeldAction>> {
    const { database } = this.platform;
    const { filter, words } = readFilter(reach, typed);
    const { size, before } = readOrderedPage(args, order);
    const range = { order, before, limit: size + 1 };
    const { found, stoppedAt } =
      words.length > 0
        ? await this.#search(filter, words, range)
        : { found: await listMatchingHolds(database, filter, range), stoppedAt: null };
    const page = toPage(found, Math.min(size, fitting(found, MAX_PAGE_BYTES).length), cursorAt);
    const ids = page.items.map(({ id }) => id);
    const byId = new Map((await findHolds(database, ids)).map((hold) => [hold.id, hold]));
    // A hold may have moved on between the two reads.
    const items = ids.flatMap((id) => byId.get(id) ?? []);
    return {
      items: items.filter(({ state }) => filter.states?.includes(state) ?? true),
      nextCursor: page.nextCursor ?? (stoppedAt && cursorAt(stoppedAt)),
    };
  }

  async groups(reach: Reach, typed: HeldFilterArgs, by: HeldGrouping): Promise<HeldActionGroup[]> {
    const { filter, words } = readFilter(reach, typed);
    if (words.length > 0) {
      const range = { order: 'CREATED', before: null, limit: Infinity } as const;
      const { found, stoppedAt } = await this.#search(filter, words, range);
      if (stoppedAt) {
        throw new ApiError(
          'LIMIT_EXCEEDED',
          'A search can be grouped over at most 10,000 held actions and 64 MiB. Filter them first, or search without grouping.',
        );
      }
      filter.ids = found.map(({ id }) => id);
    }
    const groups = await countHoldsBy(this.platform.database, filter, COLUMNS[by], MAX_PAGE_ROWS);
    if (by === 'RUN') return groups;
    const agents = groups.map(({ key }) => ({ workspaceId: reach.workspaceId, agentId: key! }));
    const names = by === 'AGENT' ? await readAgentNames(this.platform.database, agents) : [];
    return groups.map((group, index) => ({ ...group, name: names[index] ?? null }));
  }

  /** `stoppedAt` is the last hold that was read, if the search reached its limit with more to read. */
  async #search(
    filter: ListFilter,
    words: string[],
    { order, before, limit }: { order: ListOrder; before: Place | null; limit: number },
  ): Promise<{ found: ListedHold[]; stoppedAt: Place | null }> {
    const settings = withoutPauses(await this.settings.cached(filter.workspaceId));
    const found: ListedHold[] = [];
    const spent = { holds: 0, bytes: 0 };
    let last = before;
    while (found.length < limit) {
      const range = { order, before: last, limit: ONE_STEP.holds };
      const step = fitting(await listMatchingHolds(this.platform.database, filter, range), ONE_STEP.bytes);
      if (step.length === 0) break;
      if (spent.holds >= MOST_SEARCHED.holds || spent.bytes >= MOST_SEARCHED.bytes)
        return { found, stoppedAt: last };
      const calls = await this.content.readCalls(step.map(({ id }) => id));
      const agents = step.map(({ agentId }) => ({ workspaceId: filter.workspaceId, agentId }));
      const names = await readAgentNames(this.platform.database, agents);
      for (const [index, hold] of step.entries()) {
        const text = searchedText(settings, hold, calls[index] ?? null, names[index]);
        if (words.every((word) => text.includes(word))) found.push(hold);
        spent.holds += 1;
        spent.bytes += hold.contentBytes;
        last = hold;
      }
    }
    return { found, stoppedAt: null };
  }
}
