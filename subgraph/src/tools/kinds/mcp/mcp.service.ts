import type { Person } from '../../../callers/person.ts';
import type { DefinitionsService } from '../../definitions/definitions.service.ts';
import { assertSamePrefix } from '../../definitions/tool-names.ts';
import type { UpdateGuards } from '../../connections/connection-loss.ts';
import {
  addressOf,
  departureFrom,
  type ConnectionPlan,
  type StoredConnection,
} from '../../connections/connection-plan.ts';
import type { ConnectionsService } from '../../connections/connections.service.ts';
import { readHeaders } from '../../connections/headers.ts';
import { readAddress } from '../../connections/shown-address.ts';
import type { ToolConnection } from '../../connections/tool-connection.entity.ts';
import { ApiError, badInput, isCallersError } from '../../../platform/errors.ts';
import { readName, storableText } from '../../../platform/input.ts';
import type { Platform } from '../../../platform/platform.ts';
import { COMMAND_PREFIX, commandOptions, mayConnect } from './command-access.ts';
import type { McpOptions, McpSwitches } from './mcp.kind.ts';
import { wasTurnedAway } from './oauth/refused.ts';
import { publicAddress } from '../../connections/secrets.ts';
import { faultOf } from './operator-file.ts';
import { holdsPlaceholder } from './placeholders.ts';
import { parseServers, type ServerEntry } from './servers-file.ts';
import type { McpConnectionInput, McpServerImport } from './mcp.types.ts';

const LIMITS_TOOLS =
  'The file hides some of its tools, and Handrail lists them all. Accept only those that you want.';
/** Other clients' files spell out these headers, which Handrail sets itself. */
const NEEDLESS_HEADER = /^(?:accept|content-type)$/i;

export class McpService {
  constructor(
    private readonly platform: Platform,
    private readonly connections: ConnectionsService,
    private readonly definitions: DefinitionsService,
    private readonly configured: ServerEntry[],
  ) {}

  commandsFor(person: Person): string[] {
    return this.configured
      .filter((entry) => 'stdio' in entry && mayConnect(person, entry.stdio))
      .map(({ name }) => name);
  }

  async create(person: Person, input: McpConnectionInput): Promise<ToolConnection> {
    const { id } = await this.connections.create(person, this.#plan(person, input));
    return this.definitions.refresh(person, id);
  }

  async update(
    person: Person,
    id: string,
    input: McpConnectionInput,
    guards: UpdateGuards,
  ): Promise<ToolConnection> {
    await this.connections.update<McpOptions>(person, { id, kind: 'MCP', guards }, (stored) => {
      const plan = this.#plan(person, input, stored);
      assertSamePrefix(stored.name, plan.name);
      return plan;
    });
    return this.definitions.refresh(person, id);
  }

  /** With no text, it imports the operator's own file. One server's fault stops no other. */
  async import(person: Person, text: string | null | undefined): Promise<McpServerImport[]> {
    const outcomes: McpServerImport[] = [];
    for (const entry of typeof text === 'string' ? parseServers(text) : this.#configuredFor(person)) {
      const outcome = await this.#importOne(person, entry).catch((error: unknown) => {
        if (!isCallersError(error)) throw error;
        return { connection: null, note: error.message };
      });
      if (outcome.connection && entry.limitsTools)
        outcome.note = `${outcome.note ?? ''} ${LIMITS_TOOLS}`.trim();
      outcomes.push({ name: storableText(entry.name, 200), ...outcome });
    }
    return Promise.all(outcomes.map((outcome) => this.#listImported(person, outcome)));
  }

  async #listImported(person: Person, outcome: McpServerImport): Promise<McpServerImport> {
    const { connection, note } = outcome;
    if (!connection) return outcome;
    await this.definitions.refresh(person, connection.id);
    const needsSignIn = !note && wasTurnedAway(await this.definitions.listing(connection));
    return needsSignIn
      ? { ...outcome, note: 'It needs a sign-in or a key. Open it and press Connect.' }
      : outcome;
  }

  #configuredFor(person: Person): ServerEntry[] {
    const commands = this.commandsFor(person);
    const entries = this.configured.filter(({ name }) => person.isOperator || commands.includes(name));
    if (entries.length > 0) return entries;
    throw badInput("Give the text of a file: the operator's HANDRAIL_MCP_CONFIG has no server for you.");
  }

  async #importOne(person: Person, entry: ServerEntry): Promise<Omit<McpServerImport, 'name'>> {
    const { name, shared } = entry;
    const add = (input: McpConnectionInput) =>
      this.connections.create(person, this.#plan(person, { shared, ...input }));
    if ('skipped' in entry) throw badInput(entry.skipped);
    if ('fault' in entry) throw badInput(entry.fault);
    if ('stdio' in entry) {
      const note = this.configured.includes(entry)
        ? null
        : "It runs the operator's command of this name, not the pasted one.";
      return { connection: await add({ name, server: name }), note };
    }
    const { url } = entry.http;
    // A pasted file is never filled in from Handrail's own environment.
    if (holdsPlaceholder(url))
      throw badInput('Its url holds a placeholder. Put the real value in its place.');
    if (URL.canParse(url) && this.platform.config.allowedOrigins.includes(new URL(url).origin))
      throw badInput('It is Handrail itself.');
    const given = Object.entries(entry.http.headers).filter(([header]) => !NEEDLESS_HEADER.test(header));
    const unset = given.filter(([, value]) => holdsPlaceholder(value)).map(([header]) => header);
    const headers = given
      .filter(([header]) => !unset.includes(header))
      .map(([header, value]) => ({ name: header, value }));
    const note =
      unset.length > 0 ? `The file has no real value for ${unset.join(', ')}. Set it as a credential.` : null;
    return { connection: await add({ name, url, headers }), note };
  }

  #plan(person: Person, input: McpConnectionInput, stored?: StoredConnection<McpOptions>): ConnectionPlan {
    const was: { url?: string; server?: string; listed?: boolean } & McpSwitches = stored?.options ?? {};
    const address = stored && was.url ? addressOf(stored, was.url) : undefined;
    const credentials = readHeaders(input.headers);
    const plan = (destination: string, place: McpOptions): ConnectionPlan => {
      const moves = !('server' in place) || place.server !== was.server;
      return {
        kind: 'MCP',
        name: readName(input.name ?? stored?.name ?? '', 'name', 60),
        destination,
        options: {
          ...place,
          ...((input.shared ?? was.shared) && { shared: true }),
          ...((input.elicitation ?? was.elicitation) && { elicitation: true }),
          ...((input.sampling ?? was.sampling) && { sampling: true }),
        } satisfies McpOptions,
        credentials,
        departure: address
          ? departureFrom(address, 'url' in place ? place.url : undefined)
          : { clearsCredentials: moves, discardsHolds: moves },
        idempotent: false,
        tools: [],
      };
    };
    if (input.url ? input.server : !input.server && !stored) throw badInput('Give either url or server.');
    const command = input.url ? null : input.server || was.server;
    if (!command) {
      const url = readAddress(input.url, 'url', address);
      return plan(publicAddress(url), { url });
    }
    const server = readName(command, 'server');
    if (Object.keys(credentials).length > 0)
      throw badInput("A command takes no headers. Its secrets are in the operator's file.");
    if (!input.server) return plan(COMMAND_PREFIX + server, { server, ...(was.listed && { listed: true }) });
    const shared = input.shared ?? (stored && Boolean(was.shared));
    if (this.commandsFor(person).includes(server))
      return plan(
        COMMAND_PREFIX + server,
        commandOptions(this.configured, server, person.workspaceId, shared),
      );
    const fault = person.isOperator && faultOf(this.configured, server);
    if (fault) throw badInput(fault);
    throw new ApiError(
      'FORBIDDEN',
      `It runs a command, which only the operator can allow. They must list "${server}" in the HANDRAIL_MCP_CONFIG file, with "workspaces": ["${person.workspaceId}"].`,
    );
  }
}
