import type { Call, Delivery } from '../../actions/holds/delivery.ts';
import type { Relay } from '../../actions/holds/relay.ts';
import type { Person } from '../../callers/person.ts';
import type { Queryable } from '../../platform/database/sql.ts';
import type { Category } from '../../policy/categories.ts';
import type { Dependency } from '../../policy/staleness.ts';
import type { Definition } from '../definitions/definition.ts';
import type { ItemKind, ItemRequest, ListedItem } from '../items/item.ts';
import type { StoredConnection } from './connection-plan.ts';
import type { Marked } from './connection-values.ts';
import type { Server } from './secrets.ts';

/** A connection with its options and credentials decrypted. */
export interface UnsealedConnection<Options = object> {
  id: string;
  kind: string;
  options: Options & Marked;
  credentials: Record<string, string>;
}

/** The tool that a payload is meant for. */
export interface CallTarget {
  database: Queryable;
  connectionId: string;
  tool: string;
}

/** What `listTools` returned a moment ago. */
export interface RecentTools {
  tools: Definition[];
  /** True if it is time to list them again, and nobody is doing so. */
  isDue: boolean;
}

/**
 * All that differs between kinds of connection. Each folder of tools/kinds/ implements it once.
 * Storing, encrypting, pinning and masking are done for every kind alike, outside it.
 */
export interface ConnectionKind<Options = object> {
  /** Set when everything that this kind does is of one category. */
  readonly category?: Category;
  /** What agents are told of its tools, for a kind whose tools all take the same arguments. */
  readonly toolDescription?: Omit<Definition, 'name'>;

  /** Why a connection to this destination cannot store this credential, or null if it can. */
  credentialProblem(name: string, value: string, destination: string): string | null;
  /** The fields of `ConnectionSettings` that an owner may read, besides `values`. They must hold no secret. */
  shownSettings?(connection: StoredConnection<Options>): object;
  /**
   * The address or command that it talks to, with the named values that it hands over. Owners can mark those
   * values, and the secret ones are masked in answers. Given a `viewer`, it returns only what they may see.
   */
  serverOf?(connection: UnsealedConnection<Options>, viewer?: Person): Server | undefined;
  /** What to mask in place of the credentials that are not headers, including tokens renewed since they were read. */
  credentialSecrets?(connection: UnsealedConnection<Options>): string[];

  /** Why it could not send this payload, or null if it could. It is asked before anything is held. */
  callProblem?(payload: unknown, target: CallTarget): string | null | Promise<string | null>;
  /** What a held payload depends on, whether or not the agent says so. */
  dependencies?(payload: unknown): Dependency[];
  /**
   * For a kind whose server has tools of its own: what it offers now, under its own names. It is asked before
   * every call, unless `recentTools` answers. It throws if it cannot say, with an `UndeliveredError` if it knows when or why to ask again.
   */
  listTools?(connection: UnsealedConnection<Options>, agentId: string | null): Promise<Definition[]>;
  /** For a kind whose listing is slow: the list that a plain read may rely on, if there is one. */
  recentTools?(connection: UnsealedConnection<Options>, agentId: string): Promise<RecentTools | undefined>;
  /**
   * Makes one attempt, and returns a failure instead of throwing it. A kind with `listTools` also gets the
   * tool's definition, which it has listed and an owner has accepted.
   */
  deliver(connection: UnsealedConnection<Options>, call: Call, tool?: Definition): Promise<Delivery>;

  /** For a kind whose server also has prompts, resources or instructions. Both throw if the server does not answer. */
  listItems?(
    connection: UnsealedConnection<Options>,
    kind: ItemKind,
    agentId: string | null,
  ): Promise<ListedItem[]>;
  requestItem?(
    connection: UnsealedConnection<Options>,
    agentId: string,
    request: ItemRequest,
    relay?: Relay,
  ): Promise<Record<string, unknown>>;
  /** Sets whom to tell when a server says that one of its lists has changed. */
  onListChange?(listener: (connectionId: string) => void): void;

  /** Ends whatever it keeps open for a connection, once the calls in flight are over. */
  release?(connectionId: string): void;
  close?(): Promise<void>;
}
