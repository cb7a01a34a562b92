import { setTimeout as sleep } from 'node:timers/promises';
import type { Person } from '../../callers/person.ts';
import { assertStillHolds } from '../../callers/still-holds.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { ApiError, notFound } from '../../platform/errors.ts';
import { readList, storableText } from '../../platform/input.ts';
import type { Platform } from '../../platform/platform.ts';
import { recordActivity } from '../../record/activity/record-activity.ts';
import type { EscalationsService } from '../../record/escalations/escalations.service.ts';
import type { ConnectionKinds } from '../connections/connection-kinds.ts';
import type { Dispatcher } from '../connections/dispatcher.ts';
import type { ToolConnection } from '../connections/tool-connection.entity.ts';
import { findConnection } from '../connections/tool-connection.store.ts';
import { MAX_ITEMS } from './item-offers.ts';
import { itemsOf, type ItemPins } from './item-pins.ts';
import { ITEM_KINDS } from './item.ts';
import type { ItemListing, PinnedItem } from './pinned-item.entity.ts';
import { connectionsWithOldItems, deleteItem, findItemListing, listItems } from './pinned-item.store.ts';

/** A server that announces changes without end is listed no more often than this. */
const RELIST_GAP_MS = 250;

type Named = Pick<PinnedItem, 'kind' | 'key'>;

export interface ItemsParts {
  escalations: EscalationsService;
  dispatcher: Dispatcher;
  kinds: ConnectionKinds;
  itemPins: ItemPins;
}

const labelOf = ({ kind, key }: Named) => `${kind.toLowerCase()} ${key}`.trim();

/** What owners do with the prompts, resources, templates and instructions of MCP servers. */
export class ItemsService {
  /** The connections being listed in the background, and whether each has announced a change since that began. */
  readonly #checking = new Map<string, { again: boolean }>();

  constructor(
    private readonly platform: Platform,
    private readonly parts: ItemsParts,
  ) {
    parts.kinds.onListChange((id) => this.#beginCheck(id, true));
  }

  list(connectionId: string): Promise<PinnedItem[]> {
    return this.platform.database.read((em) => listItems(em, { connectionId }));
  }

  listing(connectionId: string): Promise<ItemListing | null> {
    return this.platform.database.read((em) => findItemListing(em, connectionId));
  }

  async check(connectionId: string): Promise<void> {
    const { dispatcher, kinds, itemPins } = this.parts;
    const connection = await dispatcher.unsealed(connectionId);
    if (kinds.of(connection).listItems) await itemPins.checkAll(connection);
  }

  /** Starts the checks and waits for none of them. */
  async checkThoseNotSeenLately(workspaceId: string): Promise<void> {
    const ids = await connectionsWithOldItems(
      this.platform.database,
      this.parts.kinds.thatListItems,
      workspaceId,
    );
    for (const id of ids) this.#beginCheck(id, false);
  }

  accept(person: Person, id: string, seen: (Named & { digest: string })[]): Promise<ToolConnection> {
    return this.#decide(person, id, seen, 'Accepted', (_tx, row, { digest }) => {
      if (row.digest !== digest)
        throw new ApiError(
          'DIGEST_MISMATCH',
          `The ${labelOf(row)} has changed since you saw it. Read it again.`,
        );
      Object.assign(row, { acceptedDigest: digest, acceptedText: row.offeredText });
    });
  }

  withdraw(person: Person, id: string, named: Named[]): Promise<ToolConnection> {
    return this.#decide(person, id, named, 'Withdrew', (tx, row) => {
      Object.assign(row, { acceptedDigest: null, acceptedText: null });
      if (row.digest === null) deleteItem(tx, row);
    });
  }

  async #decide<Given extends Named>(
    person: Person,
    connectionId: string,
    given: Given[],
    verb: 'Accepted' | 'Withdrew',
    apply: (tx: Transaction, row: PinnedItem, given: Given) => void,
  ): Promise<ToolConnection> {
    const { escalations } = this.parts;
    await escalations.buffer.flush();
    return this.platform.database.transaction(async (tx) => {
      const connection = await findConnection(tx.em, person, connectionId);
      const subject = itemsOf(connection.id);
      await tx.lock(subject);
      await assertStillHolds(tx, person, 'OWNER');
      const rows = await listItems(tx.em, { connectionId: connection.id });
      const byName = new Map(rows.map((row) => [`${row.kind} ${row.key}`, row]));
      const decided: PinnedItem[] = [];
      for (const one of readList(given, 'items', ITEM_KINDS.length * MAX_ITEMS)) {
        const row = byName.get(`${one.kind} ${one.key}`);
        if (!row) throw notFound('item on this connection');
        const was = row.acceptedDigest;
        apply(tx, row, one);
        if (row.acceptedDigest !== was) decided.push(row);
      }
      if (decided.length === 0) return connection;
      tx.publish({ topic: 'SETTINGS', workspaceId: person.workspaceId });
      recordActivity(tx, person, {
        kind: verb === 'Accepted' ? 'TOOLS_ACCEPTED' : 'CONNECTION_CHANGED',
        subjectId: connection.id,
        summary: storableText(
          `${verb} items of "${connection.name}": ${decided.map(labelOf).join(', ')}.`,
          1000,
        ),
        after: Object.fromEntries(decided.map((row) => [labelOf(row), row.acceptedDigest])),
      });
      if (rows.every(({ status }) => status !== 'CHANGED'))
        await escalations.resolveKind(tx, person, 'TOOLS_CHANGED', (foldKey) => foldKey === subject);
      return connection;
    });
  }

  /** An announced change may concern the tools too, and may have come too late for a listing that is under way. */
  #beginCheck(id: string, announced: boolean): void {
    const running = this.#checking.get(id);
    if (running) {
      running.again ||= announced;
      return;
    }
    const state = { again: false };
    this.#checking.set(id, state);
    void Promise.all([this.check(id), announced && this.parts.dispatcher.checkTools(id)])
      .catch((error: unknown) =>
        this.platform.log.warn({ err: error, connectionId: id }, 'Items could not be listed'),
      )
      .then(() => sleep(RELIST_GAP_MS, undefined, { ref: false }))
      .then(() => this.#checking.delete(id) && state.again && this.#beginCheck(id, true));
  }
}
