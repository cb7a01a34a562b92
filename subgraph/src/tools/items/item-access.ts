import { ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/server';
import type { CapsService } from '../../actions/caps/caps.service.ts';
import { haveSameEffect } from '../../actions/gate/verdict-stands.ts';
import type { Relay } from '../../actions/holds/relay.ts';
import { ApiError } from '../../platform/errors.ts';
import { storableText } from '../../platform/input.ts';
import { messageOf } from '../../platform/outbound/errors.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Category } from '../../policy/categories.ts';
import { isPauseRail, judge } from '../../policy/gate.ts';
import type { PolicySettings } from '../../policy/settings.ts';
import type { Ask, Finding } from '../../policy/verdict.ts';
import { receiptFor } from '../../record/receipts/receipts.ts';
import type { RefusalLog } from '../../record/refusals/refusal-log.ts';
import type { RunStates } from '../../settings/run-states.ts';
import type { SettingsService } from '../../settings/settings.service.ts';
import { withoutPauses, type Snapshot } from '../../settings/snapshot.ts';
import type { ConnectionKinds } from '../connections/connection-kinds.ts';
import type { Dispatcher } from '../connections/dispatcher.ts';
import { connectionSecrets, maskedRelay, maskToolResult } from '../connections/mask-delivery.ts';
import type { ItemPins } from './item-pins.ts';
import { judgeRead, withoutWaiting } from './item-verdict.ts';
import { grantName, type AcceptedItem, type ItemKind, type ItemRequest } from './item.ts';
import { acceptedItems } from './pinned-item.store.ts';

/** The codes by which a server says that the request itself was wrong. */
const CALLERS_FAULTS: unknown[] = [ProtocolErrorCode.InvalidParams, ProtocolErrorCode.ResourceNotFound];

export interface Reader {
  workspaceId: string;
  agentId: string;
  runId: string | null;
}

export interface ItemAccessParts {
  settings: SettingsService;
  runStates: RunStates;
  refusalLog: RefusalLog;
  caps: CapsService;
  dispatcher: Dispatcher;
  kinds: ConnectionKinds;
  itemPins: ItemPins;
}

const recorded = (name: string) => storableText(name, 200);

/** Only the first four rails can speak of an item by its name alone. */
const refusalOf = (settings: PolicySettings, ask: Pick<Ask, 'agentId' | 'tool' | 'run'>) =>
  judge(settings, { ...ask, payload: {} }).findings.find(
    ({ rail }) => isPauseRail(rail) || rail === 'GRANTS',
  );

/** What agents get of servers' items: those that an owner accepted, as far as the rails allow, and masked. */
export class ItemAccess {
  constructor(
    private readonly platform: Platform,
    private readonly parts: ItemAccessParts,
  ) {}

  accepted({ workspaceId }: Reader, kind: ItemKind, key?: string): Promise<AcceptedItem[]> {
    return acceptedItems(this.platform.database, workspaceId, kind, key);
  }

  /** Clients keep their lists, so a pause hides nothing. */
  async granted({ workspaceId, agentId }: Reader, items: AcceptedItem[]): Promise<AcceptedItem[]> {
    const settings = withoutPauses(await this.parts.settings.cached(workspaceId));
    return items.filter((item) => !refusalOf(settings, { agentId, tool: grantName(item) }));
  }

  /** Throws, and logs the refusal, if a pause covers the reader or its grants do not include this name. */
  admit(reader: Reader, name: string): Promise<void> {
    return this.#admit(reader, name, true);
  }

  /** The same for one address that an item stands for. An address may hold a credential, so the log names the item. */
  async admitAddress(reader: Reader, item: AcceptedItem, uri: string): Promise<void> {
    const [name, asked] = [grantName(item), grantName({ ...item, key: uri })];
    const ask = await this.#askOf(reader, asked);
    const refusal = refusalOf(await this.parts.settings.cached(reader.workspaceId), ask);
    if (!refusal) return;
    const summary = refusal.summary.replace(asked, () => `this address of ${name}`);
    this.#refuse(reader, name, { ...refusal, summary, requested: { tool: name } });
  }

  assertUnpaused(reader: Reader, name: string): Promise<void> {
    return this.#admit(reader, name, false);
  }

  async #admit(reader: Reader, name: string, byGrants: boolean): Promise<void> {
    const ask = await this.#askOf(reader, name);
    const refusal = refusalOf(await this.parts.settings.cached(reader.workspaceId), ask);
    if (refusal && (byGrants || refusal.rail !== 'GRANTS')) this.#refuse(reader, name, refusal);
  }

  /** Puts a read to every rail, and stores its receipt. That names the item, and not the address or arguments asked for. */
  async #allow(reader: Reader, name: string, request: ItemRequest): Promise<void> {
    const { settings, caps } = this.parts;
    const ask = await this.#askOf(reader, name);
    const on = await settings.cached(reader.workspaceId);
    const verdict = judgeRead(on, ask, request);
    const { decisive, deciding, charges } = verdict;
    if (decisive) this.#refuse(reader, name, decisive, deciding?.category);
    const receipt = receiptFor(reader.workspaceId, { ...ask, tool: recorded(name), payload: {} }, verdict);
    const standsOn = (latest: Snapshot) => haveSameEffect(judgeRead(latest, ask, request), verdict);
    const refusal = await caps.reserve({ receipt, charges }, { on, standsOn });
    if (refusal === 'outdated') return this.#allow(reader, name, request);
    if (refusal) this.#refuse(reader, name, refusal, deciding?.category);
  }

  async #askOf({ workspaceId, agentId, runId }: Reader, tool: string) {
    const run = runId === null ? null : await this.parts.runStates.cached({ workspaceId, agentId, runId });
    return { agentId, tool, run };
  }

  #refuse(reader: Reader, name: string, finding: Finding, category: Category | null = null): never {
    const { workspaceId, agentId, runId } = reader;
    const { advice, ...grounds } = withoutWaiting(finding, name);
    this.parts.refusalLog.record({ workspaceId, agentId, runId, tool: recorded(name), category, ...grounds });
    throw new ApiError('FORBIDDEN', `Refused by Handrail: ${grounds.summary} ${advice}`);
  }

  /** Sends a request about an item to its server, if the server still offers it as it was accepted. */
  async send<Result>(
    reader: Reader,
    item: AcceptedItem,
    request: ItemRequest,
    relay?: Relay,
  ): Promise<Result> {
    const { dispatcher, kinds, itemPins } = this.parts;
    const { masking } = this.platform;
    await this.admit(reader, grantName(item));
    const connection = await dispatcher.unsealed(item.connectionId);
    const server = kinds.of(connection);
    const secrets = () => connectionSecrets(server, connection);
    const explain = async (error: unknown) => {
      const refused = CALLERS_FAULTS.includes((error as { code?: unknown }).code);
      const code = refused ? ProtocolErrorCode.InvalidParams : ProtocolErrorCode.InternalError;
      throw new ProtocolError(
        code,
        `${item.connectionName}: ${await masking.error(messageOf(error), secrets())}`,
      );
    };
    if (!(await itemPins.isStillAccepted(connection, item, reader.agentId).catch(explain)))
      throw new ApiError('FORBIDDEN', `Its server no longer offers ${item.key} as an owner accepted it.`);
    // Listing can take seconds, and a pause that began meanwhile counts. Completion comes with each key press, and reads nothing.
    if (request.method === 'completion/complete') await this.admit(reader, grantName(item));
    else await this.#allow(reader, grantName(item), request);
    dispatcher.buffer.push({ id: connection.id, runId: reader.runId, at: new Date() });
    const masked = relay && maskedRelay(masking, secrets, relay);
    const result = await server.requestItem!(connection, reader.agentId, request, masked).catch(explain);
    // A client that kept the answer, or shared it, would get around grants and pauses.
    const { ttlMs: _ttl, cacheScope: _scope, ...uncached } = result;
    return (await maskToolResult(masking, uncached, secrets())) as Result;
  }
}
