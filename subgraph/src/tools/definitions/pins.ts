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
import { maskToolResult } from './mask-result.ts';
import { readOffers, type Offer } from './offers.ts';
import type { Source, ToolProvider } from './provider.ts';
import { ToolDefinition } from './tool-definition.entity.ts';

type Connection = Source & { kind: string };
type Offers = Map<string, Offer>;

interface Stored {
  workspaceId: string;
  name: string;
  /** A busy connection is spared a write on every call. */
  justListed: boolean;
  digests: Record<string, { offered: string | null; accepted: string | null } | undefined>;
}

/** The workers are shared, so one slow server must not occupy them all. */
const MAX_WORKERS_EACH = 8;

const READ = {
  name: 'read-pins',
  text: `select workspace_id, name, (
           select coalesce(json_object_agg(d.name, json_build_object('offered', digest, 'accepted', accepted_digest)), '{}')
           from tool_definition d where connection_id = c.id) as digests, exists (
           select from tool_listing where connection_id = c.id and error is null
           and checked_at > now() - interval '1 second') as just_listed from tool_connection c where id = $1`,
};

const RECORD_LISTING = `
  insert into tool_listing (connection_id, checked_at, error) select id, now(), $2 from tool_connection where id = $1
  on conflict (connection_id) do update set checked_at = now(), error = excluded.error`;

/** Makes the holds that were asked under another definition stale. */
export const reportDefinitions = (tx: Transaction, workspaceId: string, tools: ToolDefinition[]) =>
  reportFacts(
    tx,
    workspaceId,
    tools.map(({ name, digest }) => ({ kind: 'TOOL', key: name, value: digest ?? 'removed' })),
  );

function differs({ digests }: Stored, offers: Offers): boolean {
  const names = new Set([...Object.keys(digests), ...offers.keys()]);
  return [...names].some((name) => (digests[name]?.offered ?? null) !== (offers.get(name)?.digest ?? null));
}

/** Compares what servers offer with what owners accepted, and calls only where the two agree. */
export class Pins {
  readonly #working = new Map<string, Set<Call>>();

  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsService,
    private readonly escalations: EscalationsService,
    private readonly providers: Record<string, ToolProvider>,
  ) {
    platform.changes.listen(null, ({ topic, ids = [] }) => {
      if (topic !== 'CONNECTIONS_GONE') return;
      for (const provider of Object.values(providers)) for (const id of ids) provider.release?.(id);
    });
  }

  get kinds(): string[] {
    return Object.keys(this.providers);
  }

  /** Asks the server, and stores the answer. A server that gives none keeps its tools. */
  async check(
    connection: Connection,
    agentId: string | null = null,
  ): Promise<Undelivered | { offers: Offers; stored: Stored }> {
    const { database, masking } = this.platform;
    const { id, kind } = connection;
    const secrets = this.#secretsOf(connection);
    try {
      const listed = await this.providers[kind]!.list(connection, agentId);
      const [stored] = await database.query<Stored>(READ, [id]);
      if (!stored) return { status: 'undelivered', error: 'The connection has been removed.' };
      const offers = await readOffers(stored.name, listed, secrets);
      if (differs(stored, offers)) await this.#store(id, stored, offers);
      if (!stored.justListed) await database.query(RECORD_LISTING, [id, null]);
      return { offers, stored };
    } catch (cause) {
      const known = cause instanceof UndeliveredError ? cause.delivery : null;
      if (known?.cause === 'busy') return known;
      const error = await masking.error(messageOf(cause), secrets);
      await database.query(RECORD_LISTING, [id, error]).catch(() => undefined);
      return { ...known, status: 'undelivered', error };
    }
  }

  /** Its result and error are masked. */
  async deliver(connection: Connection, call: Call): Promise<Delivery> {
    if (!call.byWorker) return this.#send(connection, call);
    const calls = this.#working.get(connection.id) ?? new Set();
    if (calls.size >= MAX_WORKERS_EACH) return BUSY;
    this.#working.set(connection.id, calls.add(call));
    return this.#send(connection, call).finally(() => {
      if (calls.delete(call) && calls.size === 0) this.#working.delete(connection.id);
    });
  }

  /** A call that met an expired session was not acted on, so it goes again at once, in a new session. */
  async #send(connection: Connection, call: Call): Promise<Delivery> {
    const delivery = await this.#checkAndCall(connection, call);
    const expired = delivery.status === 'undelivered' && delivery.cause === 'expired session';
    return expired ? this.#checkAndCall(connection, call) : delivery;
  }

  async #checkAndCall(connection: Connection, call: Call): Promise<Delivery> {
    const { masking } = this.platform;
    const checked = await this.check(connection, call.agentId);
    if ('error' in checked) return checked;
    const offer = checked.offers.get(call.tool);
    if (!offer || offer.digest !== checked.stored.digests[call.tool]?.accepted) {
      const error = `${call.tool} was not called: its server no longer offers it as an owner accepted it.`;
      return { status: 'undelivered', error };
    }
    const secrets = this.#secretsOf(connection);
    const delivery: Delivery = await this.providers[connection.kind]!.call(connection, offer.original, call);
    if ('result' in delivery) delivery.result = await maskToolResult(masking, delivery.result, secrets);
    if ('error' in delivery) delivery.error = await masking.error(delivery.error, secrets);
    return delivery;
  }

  async close(): Promise<void> {
    await Promise.all(Object.values(this.providers).map(async (provider) => provider.close?.()));
  }

  #secretsOf(connection: Connection): string[] {
    const saved = Object.values(connection.credentials).filter((value) => value !== undefined);
    return this.providers[connection.kind]!.secrets?.(connection) ?? saved;
  }

  #store(connectionId: string, { workspaceId, name: connectionName }: Stored, offers: Offers): Promise<void> {
    return this.settings.observe(workspaceId, async (tx) => {
      const rows = await tx.em.find(ToolDefinition, { connectionId });
      const known = new Set(rows.map(({ name }) => name));
      for (const { name, sourceName } of offers.values()) {
        const blank = { digest: null, acceptedDigest: null, acceptedText: null };
        if (!known.has(name))
          rows.push(tx.insert(ToolDefinition, { connectionId, workspaceId, name, sourceName, ...blank }));
      }
      const changed = rows.filter((row) => row.digest !== (offers.get(row.name)?.digest ?? null));
      for (const row of changed) {
        const offer = offers.get(row.name);
        Object.assign(row, { digest: offer?.digest ?? null, offeredText: offer?.text ?? null });
        if (!offer && row.acceptedDigest === null) tx.em.remove(row);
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
