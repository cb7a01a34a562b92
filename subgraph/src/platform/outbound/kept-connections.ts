import { Client, type buildConnector, type Dispatcher } from 'undici';

const MAX_KEPT = 8;
const IDLE_MS = 30_000;
const DEAD_SOCKET = ['UND_ERR_SOCKET', 'ECONNRESET', 'EPIPE'];

/** One request's way to its server. */
export interface Passage {
  dispatcher: Dispatcher;
  /** Whether the request failed because it took a kept connection that the peer had closed. */
  metDeadConnection(error: unknown): boolean;
}

/** A few connections to one origin that stay open between requests. Each holder has its own. */
export class KeptConnections {
  readonly #clients: Client[] = [];

  constructor(
    readonly origin: string,
    private readonly connect: buildConnector.connector,
    /** Takes a request when every kept connection is busy. */
    private readonly overflow: Dispatcher,
  ) {}

  passage(): Passage {
    let reused = false;
    const dispatcher = this.overflow.compose((dispatchAnew) => (options, handler) => {
      const client = this.#idleClient();
      reused = client?.stats.connected ?? false;
      return client ? client.dispatch(options, handler) : dispatchAnew(options, handler);
    });
    return {
      dispatcher,
      metDeadConnection: (error) => reused && DEAD_SOCKET.includes((error as { code?: string }).code ?? ''),
    };
  }

  async close(): Promise<void> {
    await Promise.all(this.#clients.map((client) => client.destroy()));
  }

  #idleClient(): Client | undefined {
    const idle = this.#clients.find(({ stats }) => stats.size === 0);
    if (idle || this.#clients.length >= MAX_KEPT) return idle;
    const client = new Client(this.origin, {
      connect: this.connect,
      headersTimeout: 0,
      bodyTimeout: 0,
      keepAliveTimeout: IDLE_MS,
      keepAliveMaxTimeout: IDLE_MS,
    });
    this.#clients.push(client);
    return client;
  }
}
