import type { Pins } from '../definitions/pins.ts';
import type { Queryable } from '../../platform/database/sql.ts';
import type { Platform } from '../../platform/platform.ts';
import { WriteBuffer } from '../../platform/write-buffer.ts';
import { secretCredentials } from '../kinds/mcp/secrets.ts';
import type { Dependency } from '../../policy/staleness.ts';
import type { Route } from '../../settings/snapshot.ts';
import type { Call, Deliverer, Delivery, OpenConnection } from '../../actions/holds/delivery.ts';
import { CONNECTORS, type ConnectionKind, type Target } from '../kinds/index.ts';
import { credentialContext, optionsContext } from './tool-connection.entity.ts';

/** A connection with its secrets in memory, for one call. */
interface Unsealed extends Target {
  id: string;
  kind: ConnectionKind;
}

interface Sealed {
  kind: ConnectionKind;
  sealedOptions: string;
  credentials: Record<string, string>;
}

interface Use {
  id: string;
  runId: string | null;
  at: Date;
}

const READ = {
  name: 'open-connection',
  text: `select kind, sealed_options, (select coalesce(json_object_agg(name, sealed_value), '{}')
         from connection_credential where connection_id = c.id) as credentials from tool_connection c where id = $1`,
};

const RECORD_USE = `
  update connection_credential c set last_used_at = u.at, last_used_by_run_id = u."runId"
  from (select distinct on (id) * from json_to_recordset($1) as u (id uuid, "runId" text, at timestamptz)
        order by id, at desc) u
  where c.connection_id = u.id and greatest(c.saved_at, c.last_used_at) <= u.at`;

/** The one place where credentials are decrypted and used. What comes back is scanned for them. */
export class Dispatcher implements Deliverer {
  readonly buffer: WriteBuffer<Use>;

  constructor(
    private readonly platform: Platform,
    private readonly pins: Pins,
  ) {
    const write = (uses: Use[]) => platform.database.query(RECORD_USE, [JSON.stringify(uses)]);
    this.buffer = new WriteBuffer('credential_use', write, platform);
  }

  async callProblem(database: Queryable, route: Route, tool: string, payload: unknown) {
    const connector = CONNECTORS[route.kind as ConnectionKind];
    return (
      connector.payloadProblem?.(payload) ??
      (await connector.callProblem?.(database, route.connectionId, tool, payload)) ??
      null
    );
  }

  impliedDependencies(route: Route | undefined, payload: unknown): Dependency[] {
    if (!route) return [];
    return [
      CONNECTORS[route.kind as ConnectionKind].dependencies?.(payload) ?? [],
      route.definition ?? [],
    ].flat();
  }

  async isIdempotent(database: Queryable, id: string | null): Promise<boolean> {
    return (
      (await database.query('select from tool_connection where id = $1 and idempotent', [id])).length > 0
    );
  }

  async open(database: Queryable, id: string): Promise<Unsealed> {
    return this.#unseal(id, (await database.query<Sealed>(READ, [id]))[0]!);
  }

  /** Null if it cannot be decrypted, which leaves the transaction fit for other work. */
  async tryOpen(database: Queryable, id: string): Promise<OpenConnection | null> {
    const sealed = (await database.query<Sealed>(READ, [id]))[0]!;
    try {
      const connection = this.#unseal(id, sealed);
      return { deliver: (call, runId) => this.#deliver(connection, call, runId) };
    } catch (error) {
      this.platform.log.error({ err: error, connectionId: id }, 'A connection cannot be decrypted');
      return null;
    }
  }

  #unseal(id: string, { kind, sealedOptions, credentials }: Sealed): Unsealed {
    const { cipher } = this.platform;
    const opened = Object.entries(credentials).map(([name, sealed]) => [
      name,
      cipher.open(sealed, credentialContext(id, name)),
    ]);
    const options: unknown = JSON.parse(cipher.open(sealedOptions, optionsContext(id)));
    return { id, kind, options, credentials: Object.fromEntries(opened) as Record<string, string> };
  }

  async #deliver(connection: Unsealed, call: Call, runId: string | null): Promise<Delivery> {
    const { outbound, masking } = this.platform;
    this.buffer.push({ id: connection.id, runId, at: new Date() });
    const connector = CONNECTORS[connection.kind];
    if (!connector.deliver) return this.pins.deliver(connection, call);
    const delivery = await connector.deliver(outbound, connection, call);
    const saved = secretCredentials(connection.credentials);
    const secrets = [...saved, ...(connector.secrets?.(connection) ?? [])];
    if ('result' in delivery) delivery.result = await masking.json(delivery.result, secrets);
    if ('error' in delivery) delivery.error = await masking.error(delivery.error, secrets);
    return delivery;
  }
}
