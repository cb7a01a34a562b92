import { isDeepStrictEqual } from 'node:util';
import {
  BUSY,
  UndeliveredError,
  type Call,
  type Delivery,
  type Undelivered,
} from '../../actions/holds/delivery.ts';
import type { EscalationsService } from '../../record/escalations/escalations.service.ts';
import { reportFacts } from '../../actions/holds/staleness.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { messageOf } from '../../platform/outbound/errors.ts';
import type { Platform } from '../../platform/platform.ts';
import type { SettingsService } from '../../settings/settings.service.ts';
import type { UnsealedConnection } from '../connections/connection-kind.ts';
import type { ConnectionKinds } from '../connections/connection-kinds.ts';
import { connectionSecrets } from '../connections/mask-delivery.ts';
import type { Definition } from './definition.ts';
import { asAccepted, readOffers, type Offer } from './offers.ts';
import type { ToolDefinition } from './tool-definition.entity.ts';
import {
  deleteDefinition,
  insertDefinition,
  listDefinitions,
  readPins,
  type StoredPins,
} from './tool-definition.store.ts';
import { recordListing } from './tool-listing.store.ts';

type Send = (tool: Definition) => Promise<Delivery>;
type Offers = Map<string, Offer>;
type Compared = Undelivered | { offers: Offers; stored: StoredPins };

/** The workers are shared, so one slow server must not occupy them all. */
const MAX_WORKERS_EACH = 8;

/** Makes the holds that were asked under another definition stale. */
export const reportDefinitions = (tx: Transaction, workspaceId: string, tools: ToolDefinition[]) =>
  reportFacts(
    tx,
    workspaceId,
    tools.map(({ name, digest }) => ({ kind: 'TOOL', key: name, value: digest ?? 'removed' })),
  );

function differs({ digests }: StoredPins, offers: Offers): boolean {
  const names = new Set([...Object.keys(digests), ...offers.keys()]);
  return [...names].some((name) => (digests[name]?.offered ?? null) !== (offers.get(name)?.digest ?? null));
}

/** Compares what servers offer with what owners accepted, and calls only where the two agree. */
export class Pins {
  readonly #working = new Map<string, Set<Call>>();
  /** What came of each list, for as long as its kind keeps the list. */
  readonly #compared = new WeakMap<Definition[], Promise<Compared>>();

  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsService,
    private readonly escalations: EscalationsService,
    private readonly kinds: ConnectionKinds,
  ) {}

  /** Asks the server for its tools, and stores the answer. If it gives none, the stored tools stay as they are. */
  async check(connection: UnsealedConnection, agentId: string | null = null): Promise<Compared> {
    const { database, masking } = this.platform;
    const { id } = connection;
    const kind = this.kinds.of(connection);
    // A token may be renewed while the tools are listed.
    const secrets = () => connectionSecrets(kind, connection);
    try {
      const listed = await kind.listTools!(connection, agentId);
      const compared = this.#compare(id, listed, secrets);
      if (kind.recentTools) this.#compared.set(listed, compared);
      return await compared;
    } catch (cause) {
      const known = cause instanceof UndeliveredError ? cause.delivery : null;
      if (known?.cause === 'busy') return known;
      const error = await masking.error(messageOf(cause), secrets());
      await recordListing(database, id, error).catch(() => undefined);
      return { ...known, status: 'undelivered', error };
    }
  }

  /** Calls `send` with the tool's definition, if its server still offers it as an owner accepted it. */
  async sendIfAccepted(connection: UnsealedConnection, call: Call, send: Send): Promise<Delivery> {
    if (!call.byWorker) return this.#send(connection, call, send);
    const calls = this.#working.get(connection.id) ?? new Set();
    if (calls.size >= MAX_WORKERS_EACH) return BUSY;
    this.#working.set(connection.id, calls.add(call));
    return this.#send(connection, call, send).finally(() => {
      if (calls.delete(call) && calls.size === 0) this.#working.delete(connection.id);
    });
  }

  /** A call that met an expired session was not acted on, so it goes again at once, in a new session. */
  async #send(connection: UnsealedConnection, call: Call, send: Send): Promise<Delivery> {
    const delivery = await this.#checkAndCall(connection, call, send);
    const expired = delivery.status === 'undelivered' && delivery.cause === 'expired session';
    return expired ? this.#checkAndCall(connection, call, send) : delivery;
  }

  async #checkAndCall(connection: UnsealedConnection, call: Call, send: Send): Promise<Delivery> {
    // Whatever is wrong with a recent list, the check below finds it again and says why.
    const recent =
      call.isPlainRead && (await this.#recentlyAccepted(connection, call).catch(() => undefined));
    if (recent) return send(recent);
    const checked = await this.check(connection, call.agentId);
    if ('error' in checked) return checked;
    const offer = checked.offers.get(call.tool);
    if (!offer || offer.digest !== checked.stored.digests[call.tool]?.accepted) {
      const error = `${call.tool} was not called: its server no longer offers it as an owner accepted it.`;
      return { status: 'undelivered', error };
    }
    return send(offer.original);
  }

  /** The tool, if a recent list has it as it is accepted now. Only a read refreshes a list, so an idle server is left alone. */
  async #recentlyAccepted(
    connection: UnsealedConnection,
    { agentId, tool }: Call,
  ): Promise<Definition | undefined> {
    const recent = await this.kinds.of(connection).recentTools?.(connection, agentId);
    const compared = recent && (await this.#compared.get(recent.tools));
    if (!compared || 'error' in compared) return undefined;
    const { routes } = await this.settings.cached(compared.stored.workspaceId);
    const offer = compared.offers.get(tool);
    if (!offer || offer.digest !== routes.get(tool)?.definition?.value) return undefined;
    if (recent.isDue) this.#refresh(connection, agentId);
    return offer.original;
  }

  #refresh(connection: UnsealedConnection, agentId: string): void {
    this.check(connection, agentId).catch((error: unknown) =>
      this.platform.log.warn({ err: error, connectionId: connection.id }, 'Tools could not be listed'),
    );
  }

  async #compare(id: string, listed: Definition[], secrets: () => string[]): Promise<Compared> {
    const { database } = this.platform;
    const stored = await readPins(database, id);
    if (!stored) return { status: 'undelivered', error: 'The connection has been removed.' };
    const offers: Offers = new Map();
    const { offers: sound, skipped } = await readOffers(stored.name, listed, secrets());
    for (const [name, offer] of sound) offers.set(name, asAccepted(offer, stored.digests[name]?.accepted));
    if (differs(stored, offers)) await this.#store(id, stored, offers);
    if (!stored.justListed || !isDeepStrictEqual(stored.skipped ?? [], skipped))
      await recordListing(database, id, null, skipped);
    return { offers, stored };
  }

  #store(
    connectionId: string,
    { workspaceId, name: connectionName }: StoredPins,
    offers: Offers,
  ): Promise<void> {
    return this.settings.observe(workspaceId, async (tx) => {
      const rows = await listDefinitions(tx.em, { connectionId });
      const known = new Set(rows.map(({ name }) => name));
      for (const { name, sourceName } of offers.values()) {
        if (!known.has(name))
          rows.push(insertDefinition(tx, { connectionId, workspaceId, name, sourceName }));
      }
      const changed = rows.filter((row) => row.digest !== (offers.get(row.name)?.digest ?? null));
      for (const row of changed) {
        const offer = offers.get(row.name);
        Object.assign(row, { digest: offer?.digest ?? null, offeredText: offer?.text ?? null });
        if (!offer && row.acceptedDigest === null) deleteDefinition(tx, row);
      }
      const accepted = changed.filter((row) => row.acceptedDigest !== null);
      await reportDefinitions(tx, workspaceId, accepted);

      const inUse = rows.some((row) => row.acceptedDigest !== null);
      if (!inUse || !changed.some(({ status }) => status === 'NEW' || status === 'CHANGED')) return;
      const summary = `"${connectionName}" offers new or changed tools. Agents cannot call them until an owner accepts them.`;
      const about = { workspaceId, agentId: null, tool: null, foldKey: connectionId, summary };
      tx.afterCommit(() => this.escalations.raise({ ...about, kind: 'TOOLS_CHANGED' }));
    });
  }
}
