import { actorOf } from '../../callers/actor.type.ts';
import type { Reach } from '../../callers/caller.ts';
import type { Person } from '../../callers/person.ts';
import { recordActivity } from '../../record/activity/record-activity.ts';
import type { Acceptance, ToolAcceptanceInput } from '../definitions/acceptance.ts';
import type { CatalogService } from '../definitions/catalog.service.ts';
import { ToolDefinition } from '../definitions/tool-definition.entity.ts';
import { findConnection } from '../connections/connections.service.ts';
import type { ToolConnection } from '../connections/tool-connection.entity.ts';
import type { EscalationsService } from '../../record/escalations/escalations.service.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { badInput, notFound } from '../../platform/errors.ts';
import { isUuid } from '../../platform/input.ts';
import type { Platform } from '../../platform/platform.ts';
import type { SettingsService } from '../../settings/settings.service.ts';
import { ToolManifest, type ShippedToolManifest } from './manifest.entity.ts';
import { readManifest, type ToolManifestInput } from './manifest.input.ts';
import { SHIPPED_MANIFESTS } from './shipped/index.ts';

const describe = ({ name, connectionId, entries }: ToolManifest) => ({ name, connectionId, entries });

const names = ({ entries }: Pick<ToolManifest, 'entries'>, { sourceName }: ToolDefinition) =>
  entries.some(({ pattern }) => pattern === sourceName);

/** A glob accepts nothing, and a changed definition must be read first. */
async function newToolsNamed(tx: Transaction, manifest: ToolManifest): Promise<ToolAcceptanceInput[]> {
  const fresh = await tx.em.find(ToolDefinition, {
    connectionId: manifest.connectionId,
    acceptedDigest: null,
  });
  return fresh.filter((tool) => names(manifest, tool)).map(({ name, digest }) => ({ name, digest: digest! }));
}

export class ManifestsService {
  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsService,
    private readonly escalations: EscalationsService,
    private readonly catalog: CatalogService,
    private readonly acceptance: Acceptance,
  ) {}

  list({ workspaceId }: Reach): Promise<ToolManifest[]> {
    return this.platform.database.read((em) =>
      em.find(ToolManifest, { workspaceId }, { orderBy: { name: 'asc', id: 'asc' } }),
    );
  }

  of({ id }: ToolConnection): Promise<ToolManifest | null> {
    return this.platform.database.read((em) => em.findOne(ToolManifest, { connectionId: id }));
  }

  async suggestedFor({ id }: ToolConnection): Promise<ShippedToolManifest | null> {
    const tools = await this.catalog.definitions({ connectionId: id });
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
      if (connection) this.catalog.assertListsTools(connection);
      else if (input.tools?.length) throw badInput('tools needs a connectionId.');
      const name = given ?? connection?.name;
      if (!name) throw badInput('A manifest without a connection needs a name.');

      const manifest = await this.store(tx, person, connection, name, entries);
      if (connection)
        await this.acceptance.pin(tx, person, connection, input.tools ?? (await newToolsNamed(tx, manifest)));
      await this.acceptance.takeEffect(tx, person, settings, input.confirmName);
      return manifest;
    });
  }

  /** Inside `settings.change`, and followed by `takeEffect`. */
  async store(
    tx: Transaction,
    person: Person,
    connection: ToolConnection | null,
    name: string,
    entries: ToolManifest['entries'],
  ): Promise<ToolManifest> {
    const place = { workspaceId: person.workspaceId, connectionId: connection?.id ?? null };
    const existing = await tx.em.findOne(ToolManifest, connection ? place : { ...place, name });
    const before = existing && describe(existing);
    const fields = { ...place, name, entries, acceptedBy: actorOf(person), acceptedAt: await tx.now() };
    const manifest = existing ? Object.assign(existing, fields) : tx.insert(ToolManifest, fields);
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
      const manifest =
        isUuid(id) && (await tx.em.findOne(ToolManifest, { workspaceId: person.workspaceId, id }));
      if (!manifest) throw notFound('manifest');
      tx.em.remove(manifest);
      await this.acceptance.takeEffect(tx, person, settings, confirmName);
      recordActivity(tx, person, {
        kind: 'MANIFEST_REMOVED',
        subjectId: id,
        summary: `Removed the manifest "${manifest.name}".`,
        before: describe(manifest),
      });
      return true;
    });
  }
}
