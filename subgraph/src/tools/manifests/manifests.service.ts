import { actorOf } from '../../callers/actor.type.ts';
import type { Reach } from '../../callers/caller.ts';
import type { Person } from '../../callers/person.ts';
import { recordActivity } from '../../record/activity/record-activity.ts';
import type { Acceptance, ToolAcceptanceInput } from '../definitions/acceptance.ts';
import type { DefinitionsService } from '../definitions/definitions.service.ts';
import type { ToolDefinition } from '../definitions/tool-definition.entity.ts';
import { listDefinitions } from '../definitions/tool-definition.store.ts';
import { findConnection } from '../connections/tool-connection.store.ts';
import type { ToolConnection } from '../connections/tool-connection.entity.ts';
import type { EscalationsService } from '../../record/escalations/escalations.service.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { badInput, notFound } from '../../platform/errors.ts';
import type { Platform } from '../../platform/platform.ts';
import type { SettingsService } from '../../settings/settings.service.ts';
import type { ShippedToolManifest, ToolManifest } from './manifest.entity.ts';
import {
  deleteManifest,
  findManifest,
  findManifestNamed,
  findManifestOfConnection,
  insertManifest,
  listManifests,
} from './manifest.store.ts';
import { readManifest, type ToolManifestInput } from './manifest.input.ts';
import { SHIPPED_MANIFESTS } from './shipped/index.ts';

const describe = ({ name, connectionId, entries }: ToolManifest) => ({ name, connectionId, entries });

const names = ({ entries }: Pick<ToolManifest, 'entries'>, { sourceName }: ToolDefinition) =>
  entries.some(({ pattern }) => pattern === sourceName);

/** The tools that accepting a manifest accepts: new ones that it names exactly. A changed one must be read first. */
async function newToolsNamed(
  tx: Transaction,
  { id }: ToolConnection,
  manifest: ToolManifest,
): Promise<ToolAcceptanceInput[]> {
  const tools = await listDefinitions(tx.em, { connectionId: id });
  return tools
    .filter((tool) => tool.acceptedDigest === null && names(manifest, tool))
    .map(({ name, digest }) => ({ name, digest: digest! }));
}

export class ManifestsService {
  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsService,
    private readonly escalations: EscalationsService,
    private readonly definitions: DefinitionsService,
    private readonly acceptance: Acceptance,
  ) {}

  list({ workspaceId }: Reach): Promise<ToolManifest[]> {
    return this.platform.database.read((em) => listManifests(em, workspaceId));
  }

  of({ id }: ToolConnection): Promise<ToolManifest | null> {
    return this.platform.database.read((em) => findManifestOfConnection(em, id));
  }

  async suggestedFor({ id }: ToolConnection): Promise<ShippedToolManifest | null> {
    const tools = await this.definitions.list({ connectionId: id });
    const fits = (manifest: ShippedToolManifest) =>
      manifest.needsConnection && tools.filter((tool) => names(manifest, tool)).length > tools.length / 2;
    return SHIPPED_MANIFESTS.find(fits) ?? null;
  }

  /** Replaces the connection's manifest or, with no connection, the one of the same name. */
  async accept(person: Person, input: ToolManifestInput): Promise<ToolManifest> {
    const { name: given, entries } = readManifest(input);
    await this.escalations.buffer.flush();
    return this.settings.change(person, async (tx, settings) => {
      const connection = input.connectionId ? await findConnection(tx.em, person, input.connectionId) : null;
      if (connection) this.definitions.assertListsTools(connection);
      else if (input.tools?.length) throw badInput('tools needs a connectionId.');
      const name = given ?? connection?.name;
      if (!name) throw badInput('A manifest without a connection needs a name.');

      const manifest = await this.store(tx, person, connection, name, entries);
      if (connection)
        await this.acceptance.pin(
          tx,
          person,
          connection,
          input.tools ?? (await newToolsNamed(tx, connection, manifest)),
        );
      await this.acceptance.takeEffect(tx, person, settings, input.confirmName);
      return manifest;
    });
  }

  /** Call it inside `settings.change`, and follow it with `Acceptance.takeEffect`. */
  async store(
    tx: Transaction,
    person: Person,
    connection: ToolConnection | null,
    name: string,
    entries: ToolManifest['entries'],
  ): Promise<ToolManifest> {
    const place = { workspaceId: person.workspaceId, connectionId: connection?.id ?? null };
    const existing = await (connection
      ? findManifestOfConnection(tx.em, connection.id)
      : findManifestNamed(tx, person.workspaceId, name));
    const before = existing && describe(existing);
    const fields = { ...place, name, entries, acceptedBy: actorOf(person), acceptedAt: await tx.now() };
    const manifest = existing ? Object.assign(existing, fields) : insertManifest(tx, fields);
    recordActivity(tx, person, {
      kind: 'MANIFEST_ACCEPTED',
      subjectId: manifest.id,
      summary: `Accepted the manifest "${name}"${connection ? ` for "${connection.name}"` : ''}.`,
      before,
      after: describe(manifest),
    });
    return manifest;
  }

  remove(person: Person, id: string, confirmName?: string | null): Promise<boolean> {
    return this.settings.change(person, async (tx, settings) => {
      await this.drop(tx, person, id);
      await this.acceptance.takeEffect(tx, person, settings, confirmName);
      return true;
    });
  }

  /** Call it as `store` is called. */
  async drop(tx: Transaction, person: Person, id: string): Promise<void> {
    const manifest = await findManifest(tx, person.workspaceId, id);
    if (!manifest) throw notFound('manifest');
    deleteManifest(tx, manifest);
    recordActivity(tx, person, {
      kind: 'MANIFEST_REMOVED',
      subjectId: id,
      summary: `Removed the manifest "${manifest.name}".`,
      before: describe(manifest),
    });
  }
}
