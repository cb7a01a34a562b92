import {
  ProtocolError,
  ProtocolErrorCode,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  type Client,
} from '@modelcontextprotocol/client';
import type { Person } from '../../../callers/person.ts';
import type { ConnectionKind, RecentTools, UnsealedConnection } from '../../connections/connection-kind.ts';
import { addressOf, type StoredConnection } from '../../connections/connection-plan.ts';
import { headerProblem } from '../../connections/headers.ts';
import { shownAddress } from '../../connections/shown-address.ts';
import { argumentsProblem, type Definition, type ToolDelivery } from '../../definitions/definition.ts';
import { UndeliveredError, type Call, type Undelivered } from '../../../actions/holds/delivery.ts';
import { QUESTION_KINDS, type QuestionKind, type Relay } from '../../../actions/holds/relay.ts';
import type { ItemKind, ItemRequest, ListedItem } from '../../items/item.ts';
import { messageOf } from '../../../platform/outbound/errors.ts';
import { NotConnectedError, TargetRefusedError } from '../../../platform/outbound/index.ts';
import type { Platform } from '../../../platform/platform.ts';
import { assertMayRun, COMMAND_PREFIX, cutOff, mayConnect, type CommandOptions } from './command-access.ts';
import { McpResolver } from './mcp.resolver.ts';
import type { HttpServer } from '../../connections/secrets.ts';
import type { CommandServer, ServerEntry } from './servers-file.ts';
import { UnansweredError } from './conversations.ts';
import { ACTION_ID_KEY } from './http-transport.ts';
import { isBadAnswer, isUnknownMethod, listItems, listOptions } from './list-items.ts';
import { faultOf } from './operator-file.ts';
import { secretsOfGrant, splitCredentials } from './oauth/grant.ts';
import { Grants } from './oauth/grants.ts';
import { TURNED_AWAY } from './oauth/refused.ts';
import { SignedInOutbound } from './oauth/signed-in-outbound.ts';
import { SessionPool } from './session-pool.ts';
import type { Session, SessionTarget } from './session.ts';
import { withFault } from './tool-faults.ts';

/** With `shared`, all agents use one session. The others let the server put that kind of question to clients. */
export type McpSwitches = Partial<Record<'shared' | QuestionKind, boolean>>;

/** A URL, or the name of a command in the operator's file. */
export type McpOptions = ({ url: string } | CommandOptions) & McpSwitches;

type Connection = UnsealedConnection<McpOptions>;

const timedOut = (error: unknown) => error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout;

/** The MCP client wraps whatever is thrown while it connects, so the cause is searched too. */
function undeliveredIn(error: unknown): Undelivered | null {
  if (error instanceof UndeliveredError) return error.delivery;
  return error instanceof SdkError ? undeliveredIn(error.cause) : null;
}

const askedToWait = (error: unknown) => undeliveredIn(error)?.retryAfterMs !== undefined;
const onlyThisRequest = (error: unknown) =>
  error instanceof ProtocolError || error instanceof UnansweredError || timedOut(error) || askedToWait(error);

/** The MCP library has no name for this code. */
const HEADER_MISMATCH = -32020;

/**
 * The codes that JSON-RPC and MCP define as refusals. Any other may follow the work: a proxy built on an official SDK
 * answers -32000 or -32001 when it has passed a call on and heard nothing.
 */
const REFUSALS: readonly number[] = [
  ProtocolErrorCode.ParseError,
  ProtocolErrorCode.InvalidRequest,
  ProtocolErrorCode.MethodNotFound,
  ProtocolErrorCode.InvalidParams,
  ProtocolErrorCode.ResourceNotFound,
  HEADER_MISMATCH,
  ProtocolErrorCode.MissingRequiredClientCapability,
  ProtocolErrorCode.UnsupportedProtocolVersion,
  ProtocolErrorCode.UrlElicitationRequired,
];

/** Once a call has been `continued`, its first round may have acted, whatever became of the last. */
function failureOf(error: unknown, continued: boolean): ToolDelivery {
  const message = messageOf(error);
  if (continued) return { status: 'unknown', error: `The server gave no result: ${message}` };
  const undelivered = undeliveredIn(error);
  if (undelivered) return { ...undelivered };
  if (error instanceof NotConnectedError) return { status: 'undelivered', error: message };
  const refused =
    error instanceof TargetRefusedError ||
    (error instanceof ProtocolError && REFUSALS.includes(error.code)) ||
    (error instanceof SdkHttpError && error.status >= 400 && error.status < 500);
  if (refused) return { status: 'failed', error: `The server refused the call: ${message}` };
  return { status: 'unknown', error: `The server gave no result: ${message}` };
}

const DENIALS: Record<number, string> = {
  401: TURNED_AWAY,
  403: 'it answered 403. An owner must check its credentials.',
};

function listingFault(error: unknown): Error {
  const undelivered = undeliveredIn(error);
  if (undelivered) return new UndeliveredError(undelivered);
  const why = (error instanceof SdkHttpError && DENIALS[error.status]) || messageOf(error);
  return new Error(`The server did not list its tools: ${why}`);
}

/** An MCP server, over Streamable HTTP or stdio. */
export class McpKind implements ConnectionKind<McpOptions> {
  static readonly resolver = McpResolver;
  readonly #pool: SessionPool;
  readonly #grants: Grants;

  constructor(
    private readonly platform: Platform,
    private readonly configured: ServerEntry[],
  ) {
    this.#pool = new SessionPool(platform.outbound);
    this.#grants = new Grants(platform);
    platform.changes.listen(null, ({ topic, ids = [] }) => {
      if (topic === 'CLIENTS_GONE') for (const client of ids) this.#pool.releaseClient(client);
    });
  }

  credentialProblem(name: string, value: string, destination: string): string | null {
    return destination.startsWith(COMMAND_PREFIX)
      ? 'A command takes no credentials here. The operator sets them as env in its entry of the HANDRAIL_MCP_CONFIG file.'
      : headerProblem(name, value);
  }

  shownSettings(connection: StoredConnection<McpOptions>) {
    const { options } = connection;
    const { shared = false, elicitation = false, sampling = false } = options;
    const switches = { shared, elicitation, sampling };
    return 'url' in options
      ? { url: shownAddress(addressOf(connection, options.url)), ...switches }
      : { server: options.server, ...switches };
  }

  serverOf({ options, credentials }: Connection, viewer?: Person): HttpServer | CommandServer | undefined {
    if ('url' in options) return { url: options.url, headers: splitCredentials(credentials).headers };
    const entry = this.configured.find(({ name }) => name === options.server);
    return entry && 'stdio' in entry && (!viewer || mayConnect(viewer, entry.stdio))
      ? entry.stdio
      : undefined;
  }

  credentialSecrets({ id, credentials }: Connection): string[] {
    const { grant } = splitCredentials(credentials);
    return grant ? [...new Set([...secretsOfGrant(grant), ...this.#grants.secretsSeen(id)])] : [];
  }

  callProblem(payload: unknown): string | null {
    return argumentsProblem(payload);
  }

  listTools(connection: Connection, agentId: string | null): Promise<Definition[]> {
    const list = async (client: Client) =>
      (await client.listTools(undefined, listOptions())).tools.map(withFault);
    const { recentToolsMs } = this.platform.config.intervals;
    return this.#list(
      connection,
      agentId,
      (client, { lastListing }) => lastListing.renew(() => list(client), recentToolsMs),
      askedToWait,
      listingFault,
    );
  }

  async recentTools(connection: Connection, agentId: string): Promise<RecentTools | undefined> {
    const target = await this.#permittedTarget(connection);
    return this.#pool.sessionOf(target, agentId)?.lastListing.recent;
  }

  listItems(connection: Connection, kind: ItemKind, agentId: string | null): Promise<ListedItem[]> {
    // A server that cannot list its resources may have working tools, and an agent's state in the session.
    return this.#list(
      connection,
      agentId,
      (client) => listItems(client, kind),
      (error) => onlyThisRequest(error) || isBadAnswer(error),
    );
  }

  requestItem(connection: Connection, agentId: string, { method, params }: ItemRequest, relay?: Relay) {
    const request = this.#pool.use(
      this.#targetOf(connection),
      agentId,
      (client, { conversations }) =>
        conversations.hold(agentId, relay, (more, options) =>
          client.request({ method, params: { ...params, ...more } }, options),
        ),
      onlyThisRequest,
    );
    // Handrail offers completion for every server, and some have none.
    return request.catch((error: Error) =>
      method === 'completion/complete' && isUnknownMethod(error)
        ? { completion: { values: [] } }
        : Promise.reject(error),
    );
  }

  onListChange(listener: (connectionId: string) => void): void {
    this.#pool.onListChange = listener;
  }

  async #list<T>(
    connection: Connection,
    agentId: string | null,
    work: (client: Client, session: Session) => Promise<T>,
    keepsSession: (error: unknown) => boolean,
    explain = (error: unknown) => error as Error,
  ): Promise<T> {
    const target = await this.#permittedTarget(connection);
    const reused = this.#pool.has(target, agentId);
    const list = () => this.#pool.use(target, agentId, work, keepsSession);
    // A kept session may have expired or its process ended. Listing is safe to repeat, which a call is not.
    return list()
      .catch((error: unknown) =>
        reused && !timedOut(error) && !keepsSession(error) ? list() : Promise.reject(error as Error),
      )
      .catch((error: unknown) => Promise.reject(explain(error)));
  }

  async deliver(
    connection: Connection,
    { id, agentId, payload, relay, isPlainRead }: Call,
    tool: Definition,
  ): Promise<ToolDelivery> {
    if (relay?.cancelled.aborted) return { status: 'undelivered', error: 'Its client cancelled the call.' };
    const params = { name: tool.name, arguments: payload as Record<string, unknown> };
    // The agent's client judges the output against its schema. Doing so here would hide that the tool ran.
    const toolDefinition = { ...tool, outputSchema: undefined };
    let rounds = 0;
    const call = ({ client, conversations }: Session) =>
      conversations.hold(agentId, relay, (more, options) => {
        rounds += 1;
        const _meta = { ...more._meta, [ACTION_ID_KEY]: id };
        return client.callTool({ ...params, ...more, _meta }, { ...options, toolDefinition });
      });
    try {
      const result = await this.#pool.use(
        this.#targetOf(connection),
        agentId,
        (_client, session) => (isPlainRead ? session.asRead(id, () => call(session)) : call(session)),
        onlyThisRequest,
      );
      return result.isError
        ? { status: 'failed', error: 'The tool answered with an error.', result }
        : { status: 'done', result };
    } catch (error) {
      return failureOf(error, rounds > 1);
    }
  }

  release(connectionId: string): void {
    this.#pool.release(connectionId);
  }

  close(): Promise<void> {
    return this.#pool.close();
  }

  /** Every call passes through here, since its tool comes from `listTools` or `recentTools`. */
  async #permittedTarget(connection: Connection): Promise<SessionTarget> {
    const target = this.#targetOf(connection);
    if ('server' in connection.options && 'workspaces' in target.server)
      await assertMayRun(this.platform.database, connection.id, connection.options, target.server);
    return target;
  }

  #targetOf(connection: Connection): SessionTarget {
    const server = this.serverOf(connection);
    const { id: connectionId, options } = connection;
    if (!server) {
      const fault = 'server' in options ? faultOf(this.configured, options.server) : null;
      throw cutOff(fault ?? "Its command is no longer in the operator's HANDRAIL_MCP_CONFIG file.");
    }
    const questions = QUESTION_KINDS.filter((kind) => options[kind]);
    const { grant } = splitCredentials(connection.credentials);
    const signedIn =
      grant &&
      new SignedInOutbound(this.platform.outbound, this.#grants, { connectionId, grantId: grant.id });
    return { connectionId, server, signedIn, shared: options.shared === true, questions };
  }
}
