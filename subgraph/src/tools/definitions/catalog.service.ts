import type { Reach } from '../../callers/caller.ts';
import type { Person } from '../../callers/person.ts';
import { findConnection } from '../connections/connections.service.ts';
import type { Dispatcher } from '../connections/dispatcher.ts';
import type { ToolConnection } from '../connections/tool-connection.entity.ts';
import type { EscalationsService } from '../../record/escalations/escalations.service.ts';
import { badInput } from '../../platform/errors.ts';
import type { Platform } from '../../platform/platform.ts';
import type { SettingsService } from '../../settings/settings.service.ts';
import type { Acceptance, ToolAcceptanceInput } from './acceptance.ts';
import type { Pins } from './pins.ts';
import { ToolDefinition, ToolListing } from './tool-definition.entity.ts';

const AWAITED = `
  select id from tool_connection c where kind = any($1) and exists (
    select from held_action h where h.connection_id = c.id and h.closed_at is null and h.state = 'WAITING')`;

const UNCHECKED = `
  select id from tool_connection left join tool_listing on connection_id = id
  where kind = any($1) and workspace_id = $2 and (checked_at is null or checked_at < now() - interval '1 minute')`;

export interface CatalogParts {
  settings: SettingsService;
  escalations: EscalationsService;
  dispatcher: Dispatcher;
  pins: Pins;
  acceptance: Acceptance;
}

/** The tools of every connection that lists its own. */
export class CatalogService {
  readonly #checking = new Set<string>();

  constructor(
    private readonly platform: Platform,
    private readonly parts: CatalogParts,
  ) {}

  definitions(where: { connectionId: string } | { workspaceId: string }): Promise<ToolDefinition[]> {
    return this.platform.database.read((em) => em.find(ToolDefinition, where, { orderBy: { name: 'asc' } }));
  }

  listing({ id }: ToolConnection): Promise<ToolListing | null> {
    return this.platform.database.read((em) => em.findOne(ToolListing, { connectionId: id }));
  }

  assertListsTools({ kind, name }: ToolConnection): void {
    if (!this.parts.pins.kinds.includes(kind))
      throw badInput(`"${name}" does not list tools of its own. Point tools at it with classifyTool.`);
  }

  /** A server that does not answer is no error here: its listing says why. */
  async refresh(reach: Reach, id: string): Promise<ToolConnection> {
    const connection = await this.platform.database.read((em) => findConnection(em, reach, id));
    this.assertListsTools(connection);
    await this.#check(connection.id);
    return connection;
  }

  /** So that an approver learns of a change before deciding. */
  checkThoseWithWaitingHolds(): Promise<void> {
    return this.#beginChecks(AWAITED, []);
  }

  checkThoseNotSeenLately(workspaceId: string): Promise<void> {
    return this.#beginChecks(UNCHECKED, [workspaceId]);
  }

  async accept(person: Person, id: string, tools: ToolAcceptanceInput[], confirmName?: string | null) {
    const { settings, escalations, acceptance } = this.parts;
    await escalations.buffer.flush();
    return settings.change(person, async (tx, before) => {
      const connection = await findConnection(tx.em, person, id);
      this.assertListsTools(connection);
      await acceptance.pin(tx, person, connection, tools);
      await acceptance.takeEffect(tx, person, before, confirmName);
      return connection;
    });
  }

  async #check(id: string): Promise<void> {
    await this.parts.pins.check(await this.parts.dispatcher.open(this.platform.database, id));
  }

  /** Waits for none of them, so that a slow server holds up no other. */
  async #beginChecks(query: string, values: unknown[]): Promise<void> {
    const { database, log } = this.platform;
    for (const { id } of await database.query<{ id: string }>(query, [this.parts.pins.kinds, ...values])) {
      if (this.#checking.has(id)) continue;
      this.#checking.add(id);
      this.#check(id)
        .finally(() => this.#checking.delete(id))
        .catch((error: unknown) => log.warn({ err: error, connectionId: id }, 'Tools could not be listed'));
    }
  }
}
