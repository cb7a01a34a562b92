import type { EntityManager } from '@mikro-orm/postgresql';
import { v7 } from 'uuid';
import type { Reach } from '../access/caller.ts';
import type { Person } from '../access/sessions.ts';
import { recordActivity } from '../activity/record-activity.ts';
import { toolPrefix } from '../catalog/tool-names.ts';
import { discardOpenHolds } from '../held-actions/lifecycle.ts';
import type { Transaction } from '../platform/database/transaction.ts';
import { badInput, notFound } from '../platform/errors.ts';
import { isUuid, readName } from '../platform/input.ts';
import type { Platform } from '../platform/platform.ts';
import type { SettingsService } from '../settings/settings.service.ts';
import type { Snapshot } from '../settings/snapshot.ts';
import { confirmReclassification } from '../tools/reclassification.ts';
import { CONNECTORS } from './connectors/index.ts';
import {
  ConnectionCredential,
  credentialContext,
  optionsContext,
  ToolConnection,
} from './tool-connection.entity.ts';

/** A connection as an owner described it, checked and ready to store. */
export interface ConnectionPlan extends Pick<
  ToolConnection,
  'kind' | 'name' | 'destination' | 'idempotent' | 'tools'
> {
  options: object;
  credentials: Record<string, string>;
  /** For what a kind keeps elsewhere, so that it commits with the connection. */
  alsoStore?: (tx: Transaction, connection: ToolConnection, before: Snapshot) => Promise<void>;
}

export async function findConnection(
  em: EntityManager,
  { workspaceId }: Reach,
  id: string,
): Promise<ToolConnection> {
  const connection = isUuid(id) && (await em.findOne(ToolConnection, { workspaceId, id }));
  if (!connection) throw notFound('connection');
  return connection;
}

const describe = ({ name, kind, destination, idempotent }: ToolConnection) => ({
  name,
  kind,
  destination,
  idempotent,
});

/** Ends what belonged to its old address: open holds, and each process's session with the server. */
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
  ) {}

  list({ workspaceId }: Reach): Promise<ToolConnection[]> {
    return this.platform.database.read((em) =>
      em.find(ToolConnection, { workspaceId }, { orderBy: { name: 'asc' } }),
    );
  }

  credentialsOf({ id }: ToolConnection): Promise<ConnectionCredential[]> {
    return this.platform.database.read((em) =>
      em.find(ConnectionCredential, { connectionId: id }, { orderBy: { name: 'asc' } }),
    );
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
  replace(person: Person, id: string, plan: ConnectionPlan): Promise<ToolConnection> {
    return this.settings.change(person, async (tx, settings) => {
      const connection = await findConnection(tx.em, person, id);
      if (connection.kind !== plan.kind)
        throw badInput(`This is a ${connection.kind} connection, and its kind cannot change.`);
      const before = describe(connection);
      const stored = this.platform.cipher.open(connection.sealedOptions, optionsContext(connection.id));
      const address = (options: object) =>
        JSON.stringify({ ...options, shared: undefined, listed: undefined });
      if (address(JSON.parse(stored) as object) !== address(plan.options)) {
        await tx.em.nativeDelete(ConnectionCredential, { connectionId: id });
        await abandon(tx, connection, 'pointed somewhere else');
      }
      // Rules and grants name its built-in tools, and would stop applying if a rename changed those names.
      const tools = plan.tools.some(({ builtIn }) => builtIn) ? connection.tools : plan.tools;
      await this.#apply(tx, settings, connection, { ...plan, tools });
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
      tx.em.remove(connection);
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
      else if (!(await tx.em.nativeDelete(ConnectionCredential, { connectionId: id, name })))
        throw notFound('credential');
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

  async #apply(
    tx: Transaction,
    settings: Snapshot,
    connection: ToolConnection,
    plan: ConnectionPlan,
  ): Promise<void> {
    const { id, workspaceId } = connection;
    const { options, credentials, alsoStore, ...fields } = plan;
    const others = await tx.em.find(ToolConnection, { workspaceId, id: { $ne: id } });
    const nameTaken = others.some(({ name }) => toolPrefix(name) === toolPrefix(plan.name));
    const toolTaken = plan.tools.some(({ name }) => (settings.routes.get(name)?.connectionId ?? id) !== id);
    if (nameTaken || toolTaken)
      throw badInput(`Another connection already has a name like "${plan.name}". Choose another.`);
    const sealedOptions = this.platform.cipher.seal(JSON.stringify(options), optionsContext(id));
    // Agents and members read the destination, and some services put their secret in the path.
    const destination = await this.platform.masking.text(plan.destination);
    await tx.em.persist(Object.assign(connection, fields, { sealedOptions, destination })).flush();
    for (const [name, value] of Object.entries(credentials))
      await this.#saveCredential(tx, connection, name, value);
    await alsoStore?.(tx, connection, settings);
  }

  async #saveCredential(
    tx: Transaction,
    { id, kind }: ToolConnection,
    name: string,
    typed: string,
  ): Promise<void> {
    const value = readName(typed, name, 16_384);
    const problem = CONNECTORS[kind].credentialProblem(name, value);
    if (problem) throw badInput(problem);
    await tx.query(
      `insert into connection_credential (connection_id, name, sealed_value, saved_at) values ($1, $2, $3, now())
       on conflict (connection_id, name) do update
       set sealed_value = excluded.sealed_value, saved_at = now(), last_used_at = null, last_used_by_run_id = null`,
      [id, name, this.platform.cipher.seal(value, credentialContext(id, name))],
    );
  }
}
