import type { Transaction } from '../../platform/database/transaction.ts';
import type { Snapshot } from '../../settings/snapshot.ts';
import type { UnsealedConnection } from './connection-kind.ts';
import { endpointOf, hiddenValuesDropped, type StoredAddress } from './shown-address.ts';
import type { ToolConnection } from './tool-connection.entity.ts';

/** A connection as an owner edits it. A credential that cannot be decrypted is empty. */
export type StoredConnection<Options = object> = UnsealedConnection<Options> &
  Pick<ToolConnection, 'name' | 'destination' | 'idempotent'>;

/** What a stored connection loses when a change points it somewhere else. */
export interface Departure {
  /** Its credentials were meant for another receiver or user. */
  clearsCredentials: boolean;
  /** Its open holds were asked for another destination. */
  discardsHolds: boolean;
  /** How many hidden values its address loses. */
  droppedValues?: number;
}

/** A connection as an owner described it, checked and ready to store. */
export interface ConnectionPlan extends Pick<
  ToolConnection,
  'kind' | 'name' | 'destination' | 'idempotent' | 'tools'
> {
  options: object;
  /** The credentials to save. Other stored ones are kept, unless `departure` clears them. */
  credentials: Record<string, string>;
  departure?: Departure;
  /** Stores what a kind keeps in other tables, in the transaction that stores the connection. */
  alsoStore?: (tx: Transaction, connection: ToolConnection, before: Snapshot) => Promise<void>;
}

export const addressOf = ({ destination, options }: StoredConnection, url: string): StoredAddress => ({
  url,
  destination,
  marks: options.marks,
});

/** One host can serve many customers under different paths, so a new path counts as a new receiver. */
export const departureFrom = (stored: StoredAddress, url: string | undefined): Departure => ({
  clearsCredentials: !url || endpointOf(url) !== endpointOf(stored.url),
  discardsHolds: !url || new URL(url).href !== new URL(stored.url).href,
  droppedValues: hiddenValuesDropped(stored, url),
});
