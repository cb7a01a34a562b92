import { setTimeout as sleep } from 'node:timers/promises';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import type { QuestionKind } from '../../../actions/holds/relay.ts';
import type { Outbound } from '../../../platform/outbound/index.ts';
import { messageOf } from '../../../platform/outbound/errors.ts';
import { capabilitiesFor, Conversations } from './conversations.ts';
import { httpTransport } from './http-transport.ts';
import { mendOutputOf } from './incoming.ts';
import { watchLists } from './list-changes.ts';
import type { HttpServer } from '../../connections/secrets.ts';
import type { CommandServer } from './servers-file.ts';

export const LIST_TIMEOUT_MS = 10_000;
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
  readonly client = new Client(
    { name: 'handrail', version: '1' },
    { versionNegotiation: { mode: 'auto', probe: { timeoutMs: LIST_TIMEOUT_MS } }, logger: {} },
  );
  readonly conversations: Conversations;
  readonly ready: Promise<void>;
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
    this.#transport = 'url' in server ? httpTransport(signedIn ?? outbound, server) : this.#child(server);
    const timeout = 'url' in server ? LIST_TIMEOUT_MS : START_TIMEOUT_MS;
    this.ready = this.client.connect(this.#transport, { timeout }).catch((error: unknown) => {
      if ('url' in server) throw error;
      const said = this.#stderr.trim() && ` It said: ${this.#stderr.trim()}`;
      throw new Error(`Its command did not start (${messageOf(error)}).${said}`);
    });
    // Lists are read before every use, so nothing is lost if the server will not announce its changes.
    this.ready.then(() => watchLists(this.client, onListChange, this.#closed.signal)).catch(() => undefined);
  }

  async close(): Promise<void> {
    this.#closed.abort();
    if (this.#transport instanceof StreamableHTTPClientTransport) {
      // A server keeps what a session stored until it is told that the session is over.
      const told = this.#transport.terminateSession().catch(() => undefined);
      await Promise.race([told, sleep(GOODBYE_TIMEOUT_MS, undefined, { ref: false })]);
    }
    await Promise.allSettled([this.client.close(), this.#transport.close()]);
  }

  /** The child gets its own variables, and of Handrail's only those that find programs and the home folder. */
  #child({ command, args, env, cwd }: CommandServer): StdioClientTransport {
    const transport = new StdioClientTransport({ command, args, env, cwd: cwd ?? undefined, stderr: 'pipe' });
    mendOutputOf(transport);
    // The child's stderr is never passed to Handrail's own log, since it may hold a secret.
    transport.stderr?.on('data', (chunk: Buffer) => {
      if (this.#stderr.length < MAX_STDERR) this.#stderr += chunk.toString();
    });
    return transport;
  }
}
