import { listAwaitedConnections } from '../../actions/holds/held-action-upkeep.store.ts';
import type { Reach } from '../../callers/caller.ts';
import type { Person } from '../../callers/person.ts';
import type { ConnectionKinds } from '../connections/connection-kinds.ts';
import { connectionsOfKinds, findConnection } from '../connections/tool-connection.store.ts';
import type { Dispatcher } from '../connections/dispatcher.ts';
import type { ToolConnection } from '../connections/tool-connection.entity.ts';
import { LRUCache } from 'lru-cache';
import type { EscalationsService } from '../../record/escalations/escalations.service.ts';
import { badInput } from '../../platform/errors.ts';
import type { Platform } from '../../platform/platform.ts';
import type { SettingsService } from '../../settings/settings.service.ts';
import type { Route } from '../../settings/snapshot.ts';
import type { ItemsService } from '../items/items.service.ts';
import type { Acceptance, ToolAcceptanceInput } from './acceptance.ts';
import type { Definition } from './definition.ts';
import type { ToolDefinition, ToolListing } from './tool-definition.entity.ts';
import { findDefinition, listDefinitions, type DefinitionScope } from './tool-definition.store.ts';
import { connectionsNotListedLately, findListing } from './tool-listing.store.ts';

export interface DefinitionsParts {
  settings: SettingsService;
  escalations: EscalationsService;
  dispatcher: Dispatcher;
  kinds: ConnectionKinds;
  acceptance: Acceptance;
  items: ItemsService;
}

/** The tools of every connection that lists its own. */
export class DefinitionsService {
  readonly #checking = new Set<string>();
  /** By digest, so an entry never goes out of date. */
  readonly #schemas = new LRUCache<string, Definition['inputSchema']>({
    maxSize: 8 * 1024 * 1024,
    sizeCalculation: (schema) => JSON.stringify(schema).length + 1000,
  });

  constructor(
    private readonly platform: Platform,
    private readonly parts: DefinitionsParts,
  ) {}

  list(scope: DefinitionScope): Promise<ToolDefinition[]> {
    return this.platform.database.read((em) => listDefinitions(em, scope));
  }

  /** The input schema that an owner accepted, for a tool that its server lists. */
  async acceptedSchema({ connectionId, definition }: Route): Promise<Definition['inputSchema'] | undefined> {
    if (!definition?.value) return undefined;
    const known = this.#schemas.get(definition.value);
    if (known) return known;
    const row = await this.platform.database.read((em) => findDefinition(em, connectionId, definition.key));
    const schema = row?.accepted?.inputSchema;
    if (schema) this.#schemas.set(row.acceptedDigest!, schema);
    return schema;
  }

  /** What agents are told of a tool that no server lists. Unless its kind says, its arguments are unknown. */
  describeUnlisted(tool: string, route: Route): Omit<Definition, 'name'> {
    return (
      this.parts.kinds.of(route).toolDescription ?? {
        description: `Performs ${tool}. Its arguments are passed on as they are given.`,
        inputSchema: { type: 'object', properties: {}, additionalProperties: true },
      }
    );
  }

  listing({ id }: ToolConnection): Promise<ToolListing | null> {
    return this.platform.database.read((em) => findListing(em, id));
  }

  assertListsTools({ kind, name }: ToolConnection): void {
    if (!this.parts.kinds.of({ kind }).listTools)
      throw badInput(`"${name}" does not list tools of its own. Point tools at it with classifyTool.`);
  }

  /** A server that does not answer is no error here: its listing says why. */
  async refresh(reach: Reach, id: string): Promise<ToolConnection> {
    const connection = await this.platform.database.read((em) => findConnection(em, reach, id));
    this.assertListsTools(connection);
    await this.parts.dispatcher.checkTools(connection.id);
    if (!(await this.listing(connection))?.error) await this.parts.items.check(connection.id);
    return connection;
  }

  /** Lists the tools that holds are waiting for, so that an approver learns of a change before deciding. */
  async checkThoseWithWaitingHolds(): Promise<void> {
    const { database } = this.platform;
    const awaited = (await listAwaitedConnections(database)).map(({ id }) => id);
    this.#beginChecks(await connectionsOfKinds(database, this.parts.kinds.thatListTools, awaited));
  }

  async checkThoseNotSeenLately(workspaceId: string): Promise<void> {
    const { thatListTools } = this.parts.kinds;
    this.#beginChecks(await connectionsNotListedLately(this.platform.database, thatListTools, workspaceId));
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

  /** Starts the checks and waits for none of them, so that a slow server holds up no other. */
  #beginChecks(ids: string[]): void {
    const { log } = this.platform;
    for (const id of ids) {
      if (this.#checking.has(id)) continue;
      this.#checking.add(id);
      this.parts.dispatcher
        .checkTools(id)
        .finally(() => this.#checking.delete(id))
        .catch((error: unknown) => log.warn({ err: error, connectionId: id }, 'Tools could not be listed'));
    }
  }
}
