import { namedAgent, type Reach } from '../../callers/caller.ts';
import { loadWorkspace } from '../../callers/workspace.store.ts';
import { badInput } from '../../platform/errors.ts';
import { isUuid, readOptionalName } from '../../platform/input.ts';
import { readPage, toPage, type Page, type PageArgs } from '../../platform/paging.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Activity } from '../activity/activity.entity.ts';
import type { EscalationContent } from '../escalations/escalation-content.ts';
import type { ActionReceipt } from '../receipts/action-receipt.entity.ts';
import type { Refusal } from '../refusals/refusal.entity.ts';
import { openDetails, type Details, type RecordTable } from './details.ts';
import { HISTORY_KINDS, kindOfActivity } from './history-kinds.ts';
import { findCallsOfHolds, findNewest, type CallOfHold } from './history.store.ts';
import type { HistoryEntry, HistoryFilter } from './history.types.ts';

type Row = ActionReceipt | Refusal | Activity;
type Found = Pick<HistoryEntry, 'kind' | 'receipt' | 'refusal' | 'activity'> & {
  table: RecordTable;
  row: Row;
};

const cursorOf = ({ row }: Found) => `${row.createdAt.getTime()}_${row.id}`;

function readCursor(after: string | null | undefined) {
  if (!after) return null;
  const [, time, id = ''] = /^(\d{1,14})_(.{36})$/.exec(after) ?? [];
  if (!isUuid(id)) throw badInput("after must be a previous page's nextCursor.");
  return { createdAt: new Date(Number(time)), id };
}

const newestFirst = ({ row: a }: Found, { row: b }: Found) =>
  b.createdAt.getTime() - a.createdAt.getTime() || (a.id < b.id ? 1 : -1);

const valuesOf = (activity?: Activity) =>
  (activity?.after ?? {}) as { edited?: boolean; error?: string | null };

/** Which entry says what a decision or an ending was about. An edit makes the call that was held the wrong one. */
function sourceOfCall(activity: Activity | undefined): CallOfHold['source'] | null {
  if (!activity?.subjectId || !isUuid(activity.subjectId)) return null;
  if (valuesOf(activity).edited === false) return 'refusal';
  return kindOfActivity(activity.kind) === 'ENDED' || activity.kind === 'ACTION_APPROVED'
    ? 'action_receipt'
    : null;
}

const closedEscalation = (activity: Activity | undefined) =>
  activity?.kind === 'ESCALATION_RESOLVED' ? activity.subjectId : null;

/** Receipts, refusals and activity as one list, from the newest entry back. */
export class HistoryService {
  constructor(
    private readonly platform: Platform,
    private readonly flushRecords: () => Promise<unknown>,
    private readonly escalations: EscalationContent,
  ) {}

  async page(reach: Reach, filter: HistoryFilter, { first, after }: PageArgs): Promise<Page<HistoryEntry>> {
    const { database, cipher } = this.platform;
    const { size } = readPage({ first });
    const search = {
      workspaceId: reach.workspaceId,
      kinds: filter.kinds ?? HISTORY_KINDS,
      activityKinds: filter.activityKinds ?? null,
      agentId: namedAgent(reach, filter.agentId),
      runId: readOptionalName(filter.runId, 'runId'),
      tool: readOptionalName(filter.tool, 'tool'),
      personId: readOptionalName(filter.personId, 'personId'),
      from: filter.from ?? null,
      to: filter.to ?? null,
      before: readCursor(after),
      limit: size + 1,
    };
    await this.flushRecords();
    const [receipts, refusals, activity] = await findNewest(database, search);
    const found = [
      ...receipts.map((row): Found => ({ table: 'action_receipt', row, kind: 'WENT_AHEAD', receipt: row })),
      ...refusals.map((row): Found => ({
        table: 'refusal',
        row,
        kind: row.outcome === 'HOLD' ? 'WAITED' : 'REFUSED',
        refusal: row,
      })),
      ...activity.map((row): Found => ({
        table: 'activity',
        row,
        kind: kindOfActivity(row.kind),
        activity: row,
      })),
    ];
    const { items, nextCursor } = toPage(found.toSorted(newestFirst), size, cursorOf);

    const holdIds = items.flatMap((item) => (sourceOfCall(item.activity) ? item.activity!.subjectId! : []));
    const calls = await findCallsOfHolds(database, reach.workspaceId, [...new Set(holdIds)]);
    const payments = await this.#paymentsOf(reach, items);
    const callOf = (about?: Activity): Details | null => {
      const headline = payments.get(closedEscalation(about) ?? '');
      if (headline) return { headline };
      const wanted = sourceOfCall(about);
      const call = calls.find(({ holdId, source }) => holdId === about?.subjectId && source === wanted);
      return call ? openDetails(cipher, call.source, call) : null;
    };
    return { items: items.map((item) => this.#entry(item, callOf(item.activity))), nextCursor };
  }

  /** A payment's line is read from its escalation, which erases it in time. Activity is kept for good. */
  async #paymentsOf({ workspaceId }: Reach, items: Found[]): Promise<Map<string, string | null>> {
    const ids = items.flatMap(({ activity }) => closedEscalation(activity) ?? []);
    if (ids.length === 0) return new Map();
    const { keepsHeadlines } = await this.platform.database.read((em) => loadWorkspace({ em }, workspaceId));
    return keepsHeadlines ? this.escalations.headlines(workspaceId, ids) : new Map();
  }

  #entry({ table, row, ...parts }: Found, call: Details | null): HistoryEntry {
    const details = openDetails(this.platform.cipher, table, row);
    const { id, createdAt, agentId, runId, tool } = row;
    return {
      ...parts,
      id,
      createdAt,
      agentId,
      runId,
      tool,
      headline: details?.headline ?? call?.headline ?? null,
      arguments: details?.arguments ?? null,
      argumentsTooLarge: details?.argumentsTooLarge ?? false,
      error: details?.error ?? valuesOf(parts.activity).error ?? null,
      detailsUnreadable: details === null,
    };
  }
}
