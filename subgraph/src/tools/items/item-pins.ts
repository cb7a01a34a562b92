import type { Transaction } from '../../platform/database/transaction.ts';
import { messageOf } from '../../platform/outbound/errors.ts';
import type { Platform } from '../../platform/platform.ts';
import type { EscalationsService } from '../../record/escalations/escalations.service.ts';
import type { UnsealedConnection } from '../connections/connection-kind.ts';
import type { ConnectionKinds } from '../connections/connection-kinds.ts';
import { connectionSecrets } from '../connections/mask-delivery.ts';
import { readItemOffers, type ItemOffers } from './item-offers.ts';
import { ITEM_KINDS, type AcceptedItem, type ItemKind } from './item.ts';
import {
  connectionOfItems,
  deleteItem,
  insertItem,
  listItems,
  readDigests,
  recordItemListing,
} from './pinned-item.store.ts';

const PLURALS = {
  INSTRUCTIONS: 'instructions',
  PROMPT: 'prompts',
  RESOURCE: 'resources',
  TEMPLATE: 'templates',
};

/** Names both the lock on a connection's items and the escalation about them. */
export const itemsOf = (connectionId: string) => `items of ${connectionId}`;

/** Compares the items that servers offer with those that owners accepted. */
export class ItemPins {
  constructor(
    private readonly platform: Platform,
    private readonly escalations: EscalationsService,
    private readonly kinds: ConnectionKinds,
  ) {}

  /** Lists every kind of item. One that the server does not list stays as it is stored, and the listing says why. */
  async checkAll(connection: UnsealedConnection): Promise<void> {
    const { database, masking } = this.platform;
    const notes = await Promise.all(
      ITEM_KINDS.map((kind) =>
        this.#check(connection, kind, null).then(
          ({ omissions }) => [...omissions].map((why) => `Handrail left out ${PLURALS[kind]} ${why}.`),
          (error: unknown) => [`The server did not list its ${PLURALS[kind]}: ${messageOf(error)}`],
        ),
      ),
    );
    const secrets = connectionSecrets(this.kinds.of(connection), connection);
    const error = await masking.error(notes.flat().join('\n'), secrets);
    await recordItemListing(database, connection.id, error || null);
  }

  /** Asks the server now. It throws if the server does not say. */
  async isStillAccepted(connection: UnsealedConnection, { kind, key }: AcceptedItem, agentId: string) {
    const { offers, stored } = await this.#check(connection, kind, agentId);
    return offers.has(key) && offers.get(key)!.digest === stored.get(key)?.acceptedDigest;
  }

  async #check(connection: UnsealedConnection, kind: ItemKind, agentId: string | null) {
    const { database } = this.platform;
    const server = this.kinds.of(connection);
    const listed = await server.listItems!(connection, kind, agentId);
    const stored = await readDigests(database, connection.id, kind);
    const { offers, omissions } = await readItemOffers(listed, stored, connectionSecrets(server, connection));
    const differs = (key: string) => (stored.get(key)?.digest ?? null) !== (offers.get(key)?.digest ?? null);
    if ([...stored.keys(), ...offers.keys()].some(differs))
      await database.transaction((tx) => this.#store(tx, connection.id, kind, offers));
    return { offers, omissions, stored };
  }

  async #store(tx: Transaction, connectionId: string, kind: ItemKind, offers: ItemOffers['offers']) {
    await tx.lock(itemsOf(connectionId));
    const connection = await connectionOfItems(tx, connectionId);
    if (!connection) return;
    const { workspaceId, name } = connection;
    tx.publish({ topic: 'SETTINGS', workspaceId });
    const rows = await listItems(tx.em, { connectionId, kind });
    const known = new Set(rows.map(({ key }) => key));
    for (const key of offers.keys())
      if (!known.has(key)) rows.push(insertItem(tx, { connectionId, workspaceId, kind, key }));
    const changed = rows.filter((row) => row.digest !== (offers.get(row.key)?.digest ?? null));
    for (const row of changed) {
      const offer = offers.get(row.key);
      Object.assign(row, { digest: offer?.digest ?? null, offeredText: offer?.text ?? null });
      if (!offer && row.acceptedDigest === null) deleteItem(tx, row);
    }
    // Resources come and go with a server's data, so only the loss of something accepted is put to a person.
    if (!changed.some(({ status }) => status === 'CHANGED')) return;
    const summary = `"${name}" has changed ${PLURALS[kind]} that an owner accepted. Agents do not get them until an owner accepts them again.`;
    const about = { workspaceId, agentId: null, tool: null, foldKey: itemsOf(connectionId), summary };
    tx.afterCommit(() => this.escalations.raise({ ...about, kind: 'TOOLS_CHANGED' }));
  }
}
