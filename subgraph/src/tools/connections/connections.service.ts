import { isDeepStrictEqual } from 'node:util';
import type { EntityManager } from '@mikro-orm/postgresql';
import { v7 } from 'uuid';
import type { Reach } from '../../callers/caller.ts';
import type { Person } from '../../callers/person.ts';
import { recordActivity } from '../../record/activity/record-activity.ts';
import { toolPrefix } from '../definitions/tool-names.ts';
import { countOpenHoldsOf } from '../../actions/holds/held-action-reads.store.ts';
import { countOpenHolds, discardOpenHolds } from '../../actions/holds/lifecycle.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { badInput, notFound } from '../../platform/errors.ts';
import { readName } from '../../platform/input.ts';
import type { Platform } from '../../platform/platform.ts';
import { readContext, type GateContext } from '../../settings/call-context.ts';
import type { SettingsService } from '../../settings/settings.service.ts';
import type { Snapshot } from '../../settings/snapshot.ts';
import { assertVersion } from '../../platform/versions.ts';
import { confirmReclassification } from '../classification/reclassification.ts';
import { assertLossConfirmed, type ConnectionLossInput, type UpdateGuards } from './connection-loss.ts';
import type { ConnectionPlan, StoredConnection } from './connection-plan.ts';
import {
  deleteCredential,
  deleteCredentials,
  listCredentials,
  saveCredential,
} from './connection-credential.store.ts';
import type { ConnectionKinds } from './connection-kinds.ts';
import { settingsOf, type ConnectionSettings } from './connection-settings.ts';
import { marksWith, valuesOf, type Marked, type MarkRequest } from './connection-values.ts';
import {
  credentialContext,
  optionsContext,
  ToolConnection,
  type ConnectionCredential,
} from './tool-connection.entity.ts';
import {
  deleteConnection,
  findConnection,
  listConnections,
  saveConnection,
} from './tool-connection.store.ts';

const describe = ({ name, kind, destination, idempotent }: ToolConnection) => ({
  name,
  kind,
  destination,
  idempotent,
});

/** Discards a connection's open holds, and tells every process to end its sessions with the old address. */
async function abandon(
  tx: Transaction,
  { workspaceId, id, name }: ToolConnection,
  what: string,
): Promise<void> {
  await discardOpenHolds(tx, { workspaceId, connectionId: id }, `The connection "${name}" was ${what}.`);
  tx.publish({ topic: 'CONNECTIONS_GONE', workspaceId, ids: [id] });
}

export class ConnectionsService {
  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsService,
    private readonly kinds: ConnectionKinds,
  ) {}

  list({ workspaceId }: Reach): Promise<ToolConnection[]> {
    return this.platform.database.read((em) => listConnections(em, workspaceId));
  }

  credentialsOf({ id }: ToolConnection): Promise<ConnectionCredential[]> {
    return this.platform.database.read((em) => listCredentials(em, id));
  }

  countOpenHolds({ workspaceId, id }: ToolConnection): Promise<number> {
    return countOpenHoldsOf(this.platform.database, workspaceId, id);
  }

  settingsOf(person: Person, id: string): Promise<ConnectionSettings> {
    return this.platform.database.read(async (em) => {
      const stored = await this.#unseal(em, await findConnection(em, person, id));
      return settingsOf(this.kinds.of(stored), stored, person);
    });
  }

  create(person: Person, plan: ConnectionPlan, id = v7()): Promise<ToolConnection> {
    return this.settings.change(person, async (tx, settings) => {
      const connection = Object.assign(new ToolConnection(), { id, workspaceId: person.workspaceId });
      await this.#apply(tx, settings, connection, plan);
      const summary = `Added the connection "${plan.name}".`;
      recordActivity(tx, person, {
        kind: 'CONNECTION_CREATED',
        subjectId: connection.id,
        summary,
        after: describe(connection),
      });
      return connection;
    });
  }

  /** A stored secret is never sent to a new address, and nor is what was approved for the old one. */
  update<Options>(
    person: Person,
    { id, kind, guards }: { id: string; kind: string; guards: UpdateGuards },
    planFrom: (stored: StoredConnection<Options>) => ConnectionPlan,
  ): Promise<ToolConnection> {
    return this.settings.change(person, async (tx, settings) => {
      const connection = await findConnection(tx.em, person, id);
      if (connection.kind !== kind)
        throw badInput(`This is a ${connection.kind} connection, and its kind cannot change.`);
      assertVersion(guards.expectedVersion, connection.version);
      const before = describe(connection);
      const stored = await this.#unseal(tx.em, connection);
      const { marks, ...storedOptions } = stored.options;
      const plan = planFrom({ ...stored, options: stored.options as Options & Marked });
      const isUntouched =
        isDeepStrictEqual(
          [plan.name, plan.idempotent, plan.options, plan.credentials],
          [stored.name, stored.idempotent, storedOptions, {}],
        ) && !plan.alsoStore;
      if (isUntouched) return connection;
      await this.#depart(tx, connection, plan, Object.keys(stored.credentials), guards.confirmLoss);
      // Rules and grants name its built-in tools, and would stop applying if a rename changed those names.
      const tools = plan.tools.some(({ builtIn }) => builtIn) ? connection.tools : plan.tools;
      await this.#apply(tx, settings, connection, { ...plan, tools, options: { ...plan.options, marks } });
      const summary = `Changed the connection "${plan.name}".`;
      recordActivity(tx, person, {
        kind: 'CONNECTION_CHANGED',
        subjectId: id,
        summary,
        before,
        after: describe(connection),
      });
      return connection;
    });
  }

  remove(person: Person, id: string, confirmName?: string | null): Promise<boolean> {
    return this.settings.change(person, async (tx, before) => {
      const connection = await findConnection(tx.em, person, id);
      await abandon(tx, connection, 'removed');
      deleteConnection(tx, connection);
      confirmReclassification(before, await this.settings.reread(tx, person.workspaceId), confirmName);
      const summary = `Removed the connection "${connection.name}".`;
      recordActivity(tx, person, {
        kind: 'CONNECTION_REMOVED',
        subjectId: id,
        summary,
        before: describe(connection),
      });
      return true;
    });
  }

  setContext(person: Person, id: string, typed: GateContext | null | undefined): Promise<ToolConnection> {
    const context = readContext(typed);
    return this.settings.change(person, async (tx) => {
      const connection = await findConnection(tx.em, person, id);
      if (isDeepStrictEqual(connection.context, context)) return connection;
      recordActivity(tx, person, {
        kind: 'CONNECTION_CHANGED',
        subjectId: id,
        summary: `${context ? 'Set' : 'Removed'} the context of "${connection.name}".`,
        before: { context: connection.context },
        after: { context },
      });
      return Object.assign(connection, { context });
    });
  }

  /** A null value removes the credential. */
  setCredential(
    person: Person,
    id: string,
    typedName: string,
    value: string | null,
  ): Promise<ToolConnection> {
    const name = readName(typedName, 'name');
    return this.settings.change(person, async (tx) => {
      const connection = await findConnection(tx.em, person, id);
      if (value !== null) await this.#saveCredential(tx, connection, name, value);
      else if (!(await deleteCredential(tx, id, name))) throw notFound('credential');
      const summary = `${value === null ? 'Removed' : 'Saved'} the credential ${name} of "${connection.name}".`;
      recordActivity(tx, person, {
        kind: 'CONNECTION_CHANGED',
        subjectId: id,
        summary,
        after: { credential: name, set: value !== null },
      });
      return connection;
    });
  }

  mark(person: Person, id: string, request: MarkRequest): Promise<ToolConnection> {
    return this.settings.change(person, async (tx) => {
      const connection = await findConnection(tx.em, person, id);
      const stored = await this.#unseal(tx.em, connection);
      const server = this.kinds.of(stored).serverOf?.(stored, person);
      const marks = marksWith(request, server ? valuesOf(server) : [], stored.options.marks);
      const options = JSON.stringify({ ...stored.options, marks });
      connection.sealedOptions = this.platform.cipher.seal(options, optionsContext(connection.id));
      const { place, name, secret } = request;
      recordActivity(tx, person, {
        kind: 'CONNECTION_CHANGED',
        subjectId: id,
        summary: `Marked ${name} of "${connection.name}" as ${secret ? 'secret' : 'not secret'}.`,
        after: { place, name, secret },
      });
      return connection;
    });
  }

  /** A credential that cannot be decrypted reads as empty, so that an owner can still replace it. */
  async #unseal(em: EntityManager, connection: ToolConnection): Promise<StoredConnection> {
    const { id, kind, name, destination, idempotent, sealedOptions } = connection;
    const { cipher, log } = this.platform;
    const options = JSON.parse(cipher.open(sealedOptions, optionsContext(id))) as Marked;
    const rows = await listCredentials(em, id);
    const open = (row: ConnectionCredential) => {
      try {
        return cipher.open(row.sealedValue, credentialContext(id, row.name));
      } catch (error) {
        log.error({ err: error, connectionId: id }, 'A credential cannot be decrypted');
        return '';
      }
    };
    const credentials = Object.fromEntries(rows.map((row) => [row.name, open(row)]));
    return { id, kind, name, destination, idempotent, options, credentials };
  }

  /** Clears and discards what the plan leaves behind, once the owner has confirmed how much that is. */
  async #depart(
    tx: Transaction,
    connection: ToolConnection,
    { departure, credentials }: ConnectionPlan,
    storedNames: string[],
    confirmed?: ConnectionLossInput | null,
  ): Promise<void> {
    if (!departure) return;
    const { clearsCredentials, discardsHolds, droppedValues = 0 } = departure;
    const { workspaceId, id: connectionId } = connection;
    const replaced = Object.keys(credentials).map((name) => name.toLowerCase());
    const cleared = storedNames.filter((name) => clearsCredentials && !replaced.includes(name.toLowerCase()));
    const heldActions = discardsHolds ? await countOpenHolds(tx, { workspaceId, connectionId }) : 0;
    assertLossConfirmed({ credentials: cleared.length + droppedValues, heldActions }, confirmed);
    if (clearsCredentials) await deleteCredentials(tx, connectionId);
    if (discardsHolds) await abandon(tx, connection, 'pointed somewhere else');
  }

  async #apply(
    tx: Transaction,
    settings: Snapshot,
    connection: ToolConnection,
    plan: ConnectionPlan,
  ): Promise<void> {
    const { id, workspaceId } = connection;
    const { kind, name, idempotent, tools, options, credentials, alsoStore } = plan;
    const fields = { kind, name, idempotent, tools };
    const others = (await listConnections(tx.em, workspaceId)).filter((other) => other.id !== id);
    const nameTaken = others.some(({ name }) => toolPrefix(name) === toolPrefix(plan.name));
    const toolTaken = plan.tools.some(({ name }) => (settings.routes.get(name)?.connectionId ?? id) !== id);
    if (nameTaken || toolTaken)
      throw badInput(`Another connection already has a name like "${plan.name}". Choose another.`);
    const sealedOptions = this.platform.cipher.seal(JSON.stringify(options), optionsContext(id));
    // Agents and members read the destination, and some services put their secret in the path.
    const destination = await this.platform.masking.text(plan.destination);
    await saveConnection(tx, Object.assign(connection, fields, { sealedOptions, destination }));
    for (const [name, value] of Object.entries(credentials))
      await this.#saveCredential(tx, connection, name, value);
    await alsoStore?.(tx, connection, settings);
  }

  async #saveCredential(
    tx: Transaction,
    { id, kind, destination }: ToolConnection,
    name: string,
    typed: string,
  ): Promise<void> {
    const value = readName(typed, name, 16_384);
    const problem = this.kinds.of({ kind }).credentialProblem(name, value, destination);
    if (problem) throw badInput(problem);
    await saveCredential(tx, id, name, this.platform.cipher.seal(value, credentialContext(id, name)));
  }
}
