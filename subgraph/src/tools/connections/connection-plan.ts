import { badInput } from '../../platform/errors.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { readList, readName } from '../../platform/input.ts';
import type { Snapshot } from '../../settings/snapshot.ts';
import type { Marked } from './connection-values.ts';
import { endpointOf, hiddenValuesDropped, type StoredAddress } from './shown-address.ts';
import type { ToolConnection } from './tool-connection.entity.ts';

/** A connection as it is stored, with its options decrypted. */
export interface StoredConnection<Options = object> extends Pick<
  ToolConnection,
  'name' | 'destination' | 'idempotent'
> {
  options: Options & Marked;
  /** Its mail user's name is itself a key. */
  hidesUsername: boolean;
}

/** What a change takes from a stored connection. */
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
  /** Those to save. The others are kept, unless `departure` clears them. */
  credentials: Record<string, string>;
  departure?: Departure;
  /** For what a kind keeps elsewhere, so that it commits with the connection. */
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

export function readHeaders(given: { name: string; value: string }[] | null | undefined) {
  const headers = readList(given ?? [], 'headers', 20).map(
    ({ name, value }) => [readName(name, 'A header name'), value.replaceAll('\u00A0', ' ')] as const,
  );
  const names = headers.map(([name]) => name.toLowerCase());
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice) throw badInput(`The header ${twice} is given twice. Header names ignore case.`);
  return Object.fromEntries(headers);
}
