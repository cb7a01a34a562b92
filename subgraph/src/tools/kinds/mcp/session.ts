import { setTimeout as sleep } from 'node:timers/promises';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { LONGEST_CALL_MS } from '../../../platform/drain.ts';
import type { Outbound } from '../../../platform/outbound/index.ts';
import { messageOf } from '../../../platform/outbound/errors.ts';
import { httpTransport } from './http-transport.ts';
import type { HttpServer } from '../../connections/secrets.ts';
import type { CommandServer } from './servers-file.ts';

export const CALL_TIMEOUT_MS = LONGEST_CALL_MS;
export const LIST_TIMEOUT_MS = 10_000;
/** `npx` and `uvx` may have to download the server first. */
const START_TIMEOUT_MS = 60_000;
const GOODBYE_TIMEOUT_MS = 1000;
const MAX_STDERR = 64 * 1024;

/** One client, talking to one server. It offers the server nothing: no sampling, roots or elicitation. */
export class Session {
  readonly client = new Client(
    { name: 'handrail', version: '1' },
    { versionNegotiation: { mode: 'auto', probe: { timeoutMs: LIST_TIMEOUT_MS } }, logger: {} },
  );
  readonly ready: Promise<void>;
  #stderr = '';
  readonly #transport: StreamableHTTPClientTransport | StdioClientTransport;

  constructor(outbound: Outbound, server: HttpServer | CommandServer) {
    this.#transport = 'url' in server ? httpTransport(outbound, server) : this.#child(server);
    const timeout = 'url' in server ? LIST_TIMEOUT_MS : START_TIMEOUT_MS;
    this.ready = this.client.connect(this.#transport, { timeout }).catch((error: unknown) => {
      if ('url' in server) throw error;
      const said = this.#stderr.trim() && ` It said: ${this.#stderr.trim()}`;
      throw new Error(`Its command did not start (${messageOf(error)}).${said}`);
    });
  }

  async close(): Promise<void> {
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
    // The child's stderr is never passed to Handrail's own log, since it may hold a secret.
    transport.stderr?.on('data', (chunk: Buffer) => {
      if (this.#stderr.length < MAX_STDERR) this.#stderr += chunk.toString();
    });
    return transport;
  }
}
