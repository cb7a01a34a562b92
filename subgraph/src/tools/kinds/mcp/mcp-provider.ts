import {
  ProtocolError,
  ProtocolErrorCode,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
} from '@modelcontextprotocol/client';
import type { Definition, Source, ToolDelivery, ToolProvider } from '../../definitions/provider.ts';
import { markedSecretsOf, type Marked } from '../../connections/connection-values.ts';
import { UndeliveredError, type Call, type Undelivered } from '../../../actions/holds/delivery.ts';
import { messageOf } from '../../../platform/outbound/errors.ts';
import { NotConnectedError, TargetRefusedError } from '../../../platform/outbound/index.ts';
import type { Platform } from '../../../platform/platform.ts';
import { assertMayRun, cutOff, type CommandOptions } from './command-access.ts';
import type { CommandServer, HttpServer, ServerEntry } from './servers-file.ts';
import { SessionPool, type Upstream } from './session-pool.ts';
import { CALL_TIMEOUT_MS, LIST_TIMEOUT_MS } from './session.ts';

/** A URL, or the name of a command in the operator's file. With `shared`, all agents use one session. */
export type McpOptions = ({ url: string } | CommandOptions) & { shared?: boolean } & Marked;

const timedOut = (error: unknown) => error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout;

/** The client wraps whatever is thrown while it connects. */
function undeliveredIn(error: unknown): Undelivered | null {
  if (error instanceof UndeliveredError) return error.delivery;
  return error instanceof SdkError ? undeliveredIn(error.cause) : null;
}

const askedToWait = (error: unknown) => undeliveredIn(error)?.retryAfterMs !== undefined;
const onlyThisRequest = (error: unknown) =>
  error instanceof ProtocolError || timedOut(error) || askedToWait(error);

function failureOf(error: unknown): ToolDelivery {
  const undelivered = undeliveredIn(error);
  if (undelivered) return { ...undelivered };
  const message = messageOf(error);
  if (error instanceof NotConnectedError) return { status: 'undelivered', error: message };
  const refused =
    error instanceof TargetRefusedError ||
    (error instanceof ProtocolError && error.code !== Number(ProtocolErrorCode.InternalError)) ||
    (error instanceof SdkHttpError && error.status >= 400 && error.status < 500);
  if (refused) return { status: 'failed', error: `The server refused the call: ${message}` };
  return { status: 'unknown', error: `The server may have acted, but did not say so: ${message}` };
}

function listingFault(error: unknown): Error {
  const undelivered = undeliveredIn(error);
  if (undelivered) return new UndeliveredError(undelivered);
  const denied = error instanceof SdkHttpError && (error.status === 401 || error.status === 403);
  const why = denied ? `it answered ${error.status}. An owner must check its credentials.` : messageOf(error);
  return new Error(`The server did not list its tools: ${why}`);
}

/** Upstream MCP servers, over Streamable HTTP or stdio. */
export class McpProvider implements ToolProvider {
  readonly #pool: SessionPool;

  constructor(
    private readonly platform: Platform,
    private readonly configured: ServerEntry[],
  ) {
    this.#pool = new SessionPool(platform.outbound);
  }

  async list(source: Source<McpOptions>, agentId: string | null): Promise<Definition[]> {
    const upstream = this.#upstreamOf(source);
    if ('server' in source.options && 'workspaces' in upstream.server)
      await assertMayRun(this.platform.database, source.id, source.options, upstream.server);
    const reused = this.#pool.has(upstream, agentId);
    const options = { timeout: LIST_TIMEOUT_MS, cacheMode: 'bypass' } as const;
    const list = () =>
      this.#pool.use(
        upstream,
        agentId,
        async (client) => (await client.listTools(undefined, options)).tools,
        askedToWait,
      );
    // A kept session may have expired or its process ended. Listing is safe to repeat, which a call is not.
    return list()
      .catch((error: unknown) =>
        reused && !timedOut(error) && !askedToWait(error) ? list() : Promise.reject(error as Error),
      )
      .catch((error: unknown) => Promise.reject(listingFault(error)));
  }

  async call(
    source: Source<McpOptions>,
    tool: Definition,
    { id, agentId, payload }: Call,
  ): Promise<ToolDelivery> {
    const params = {
      name: tool.name,
      arguments: payload as Record<string, unknown>,
      _meta: { 'handrail/idempotencyKey': id },
    };
    // The agent's client judges the output against its schema. Doing so here would hide that the tool ran.
    const options = { timeout: CALL_TIMEOUT_MS, toolDefinition: { ...tool, outputSchema: undefined } };
    try {
      const result = await this.#pool.use(
        this.#upstreamOf(source),
        agentId,
        (client) => client.callTool(params, options),
        onlyThisRequest,
      );
      return result.isError
        ? { status: 'failed', error: 'The tool answered with an error.', result }
        : { status: 'done', result };
    } catch (error) {
      return failureOf(error);
    }
  }

  secrets(source: Source<McpOptions>): string[] {
    const server = this.#serverOf(source);
    return server ? markedSecretsOf(server, source.options) : [];
  }

  release(connectionId: string): void {
    this.#pool.release(connectionId);
  }

  close(): Promise<void> {
    return this.#pool.close();
  }

  #upstreamOf(source: Source<McpOptions>): Upstream {
    const server = this.#serverOf(source);
    if (!server) throw cutOff("Its command is no longer in the operator's HANDRAIL_MCP_CONFIG file.");
    return { connectionId: source.id, server, shared: source.options.shared === true };
  }

  #serverOf({ options, credentials }: Source<McpOptions>): HttpServer | CommandServer | null {
    if ('url' in options) return { url: options.url, headers: credentials as Record<string, string> };
    const entry = this.configured.find(({ name }) => name === options.server);
    return entry && 'stdio' in entry ? entry.stdio : null;
  }
}
