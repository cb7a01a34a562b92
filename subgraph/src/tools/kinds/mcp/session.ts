import { setTimeout as sleep } from 'node:timers/promises';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import type { QuestionKind } from '../../../actions/holds/relay.ts';
import type { Outbound } from '../../../platform/outbound/index.ts';
import type { KeptConnections } from '../../../platform/outbound/kept-connections.ts';
import { messageOf } from '../../../platform/outbound/errors.ts';
import { BoundedClient } from './bounded-client.ts';
import { capabilitiesFor, Conversations } from './conversations.ts';
import { httpTransport } from './http-transport.ts';
import { LargeMessageError, mendOutputOf } from './incoming.ts';
import { LastListing } from './last-listing.ts';
import { watchLists } from './list-changes.ts';
import { LIST_TIMEOUT_MS } from './list-items.ts';
import type { HttpServer } from '../../connections/secrets.ts';
import type { CommandServer } from './servers-file.ts';

/** `npx` and `uvx` may have to download the server first. */
const START_TIMEOUT_MS = 60_000;
const GOODBYE_TIMEOUT_MS = 1000;
const MAX_STDERR = 64 * 1024;

export interface SessionTarget {
  connectionId: string;
  server: HttpServer | CommandServer;
  /** Whether all agents use one session. */
  shared: boolean;
  /** What an owner lets the server ask of clients. */
  questions?: QuestionKind[];
  /** Sends its requests, if an owner has signed in to the server. */
  signedIn?: Pick<Outbound, 'fetch'>;
}

/** One client, talking to one server. */
export class Session {
  readonly client = new BoundedClient(
    { name: 'handrail', version: '1' },
    { versionNegotiation: { mode: 'auto', probe: { timeoutMs: LIST_TIMEOUT_MS } }, logger: {} },
  );
  readonly conversations: Conversations;
  readonly ready: Promise<void>;
  readonly lastListing = new LastListing();
  readonly #reads = new Set<string>();
  #connections: KeptConnections | undefined;
  readonly #closed = new AbortController();
  #stderr = '';
  readonly #transport: StreamableHTTPClientTransport | StdioClientTransport;

  constructor(
    outbound: Outbound,
    { server, questions = [], signedIn }: SessionTarget,
    onListChange: () => void,
  ) {
    this.client.registerCapabilities(capabilitiesFor(questions));
    this.conversations = new Conversations(this.client, questions);
    this.#transport = 'url' in server ? this.#overHttp(outbound, server, signedIn) : this.#child(server);
    this.client.onclose = () => this.lastListing.forget();
    const timeout = 'url' in server ? LIST_TIMEOUT_MS : START_TIMEOUT_MS;
    this.ready = this.client.connect(this.#transport, { timeout }).catch((error: unknown) => {
      if ('url' in server) throw error;
      const said = this.#stderr.trim() && ` It said: ${this.#stderr.trim()}`;
      throw new Error(`Its command did not start (${messageOf(error)}).${said}`);
    });
    const onChange = () => {
      this.lastListing.forget();
      onListChange();
    };
    // No list is relied on for more than a few seconds, so the server need not announce its changes.
    this.ready.then(() => watchLists(this.client, onChange, this.#closed.signal)).catch(() => undefined);
  }

  /** Lets the call of this action take a connection that earlier reads have left open. */
  async asRead<T>(actionId: string, call: () => Promise<T>): Promise<T> {
    this.#reads.add(actionId);
    return call().finally(() => this.#reads.delete(actionId));
  }

  async close(): Promise<void> {
    this.#closed.abort();
    if (this.#transport instanceof StreamableHTTPClientTransport) {
      // A server keeps what a session stored until it is told that the session is over.
      const told = this.#transport.terminateSession().catch(() => undefined);
      await Promise.race([told, sleep(GOODBYE_TIMEOUT_MS, undefined, { ref: false })]);
    }
    await Promise.allSettled([this.client.close(), this.#transport.close()]);
    await this.#connections?.close();
  }

  #overHttp(outbound: Outbound, server: HttpServer, signedIn: SessionTarget['signedIn']) {
    this.#connections = outbound.keepConnections(server.url);
    return httpTransport(signedIn ?? outbound, server, { ids: this.#reads, connections: this.#connections });
  }

  /** The child gets its own variables, and of Handrail's only those that find programs and the home folder. */
  #child({ command, args, env, cwd }: CommandServer): StdioClientTransport {
    const transport = new StdioClientTransport({ command, args, env, cwd: cwd ?? undefined, stderr: 'pipe' });
    mendOutputOf(transport);
    transport.onerror = (error) => void (error instanceof LargeMessageError && this.client.giveUp(error));
    // The child's stderr is never passed to Handrail's own log, since it may hold a secret.
    transport.stderr?.on('data', (chunk: Buffer) => {
      if (this.#stderr.length < MAX_STDERR) this.#stderr += chunk.toString();
    });
    return transport;
  }
}
