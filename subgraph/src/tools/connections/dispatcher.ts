import type { Call, Deliverer, Delivery, OpenConnection } from '../../actions/holds/delivery.ts';
import type { Queryable } from '../../platform/database/sql.ts';
import type { Platform } from '../../platform/platform.ts';
import { WriteBuffer } from '../../platform/write-buffer.ts';
import type { Dependency } from '../../policy/staleness.ts';
import type { Route } from '../../settings/snapshot.ts';
import type { Definition } from '../definitions/definition.ts';
import type { Pins } from '../definitions/pins.ts';
import { recordCredentialUses, type CredentialUse } from './connection-credential.store.ts';
import type { UnsealedConnection } from './connection-kind.ts';
import type { ConnectionKinds } from './connection-kinds.ts';
import { traceDelivery } from './delivery-span.ts';
import { connectionSecrets, maskDelivery, maskedRelay } from './mask-delivery.ts';
import { credentialContext, optionsContext } from './tool-connection.entity.ts';
import { isIdempotent, readSealedConnection, type SealedConnection } from './tool-connection.store.ts';

/** Decrypts a connection, hands the call to its kind, and masks the connection's secrets in the answer. */
export class Dispatcher implements Deliverer {
  readonly buffer: WriteBuffer<CredentialUse>;

  constructor(
    private readonly platform: Platform,
    private readonly kinds: ConnectionKinds,
    private readonly pins: Pins,
  ) {
    const write = (uses: CredentialUse[]) => recordCredentialUses(platform.database, uses);
    this.buffer = new WriteBuffer('credential_use', write, platform);
  }

  async callProblem(database: Queryable, route: Route, tool: string, payload: unknown) {
    const target = { database, connectionId: route.connectionId, tool };
    return (await this.kinds.of(route).callProblem?.(payload, target)) ?? null;
  }

  impliedDependencies(route: Route | undefined, payload: unknown): Dependency[] {
    if (!route) return [];
    return [this.kinds.of(route).dependencies?.(payload) ?? [], route.definition ?? []].flat();
  }

  async isIdempotent(database: Queryable, id: string | null): Promise<boolean> {
    return id !== null && isIdempotent(database, id);
  }

  async tryOpen(database: Queryable, id: string): Promise<OpenConnection | null> {
    const sealed = await readSealedConnection(database, id);
    try {
      const connection = this.#unseal(id, sealed);
      return {
        deliver: (call, runId) =>
          traceDelivery(this.platform.tracing, connection, call, () =>
            this.#deliver(connection, call, runId),
          ),
      };
    } catch (error) {
      this.platform.log.error({ err: error, connectionId: id }, 'A connection cannot be decrypted');
      return null;
    }
  }

  /** Asks a connection's server for its tools, and stores the answer. */
  async checkTools(id: string): Promise<void> {
    await this.pins.check(await this.unsealed(id));
  }

  async unsealed(id: string): Promise<UnsealedConnection> {
    return this.#unseal(id, await readSealedConnection(this.platform.database, id));
  }

  #unseal(id: string, { kind, sealedOptions, credentials }: SealedConnection): UnsealedConnection {
    const { cipher } = this.platform;
    const opened = Object.entries(credentials).map(
      ([name, sealed]) => [name, cipher.open(sealed, credentialContext(id, name))] as const,
    );
    const options = JSON.parse(cipher.open(sealedOptions, optionsContext(id))) as object;
    return { id, kind, options, credentials: Object.fromEntries(opened) };
  }

  async #deliver(connection: UnsealedConnection, call: Call, runId: string | null): Promise<Delivery> {
    this.buffer.push({ id: connection.id, runId, at: new Date() });
    const kind = this.kinds.of(connection);
    const { masking } = this.platform;
    const relay = call.relay && maskedRelay(masking, () => connectionSecrets(kind, connection), call.relay);
    const send = async (tool?: Definition) =>
      maskDelivery(masking, kind, connection, await kind.deliver(connection, { ...call, relay }, tool));
    return kind.listTools ? this.pins.sendIfAccepted(connection, call, send) : send();
  }
}
