import { z } from 'zod';
import { badInput } from '../../../platform/errors.ts';
import type { HttpServer } from '../../connections/secrets.ts';
import { readServersText } from './servers-text.ts';

export interface CommandServer {
  command: string;
  args: string[];
  env: Record<string, string>;
  cwd: string | null;
  /** The workspaces whose owners may connect and use it. */
  workspaces: string[];
}

/** An entry is `skipped` if the file disables it or Handrail cannot use it, and has a `fault` if it is mistaken. */
export type ServerEntry = {
  name: string;
  shared?: boolean;
  /** The variables that a command gets from Handrail's environment, if they are set. */
  inherits?: string[];
  /** True if the file hides some of the server's tools from its client. */
  limitsTools?: boolean;
} & ({ http: HttpServer } | { stdio: CommandServer } | { skipped: string } | { fault: string });

const MAX_SERVERS = 100;

const scalar = z.union([z.string(), z.number(), z.bigint(), z.boolean()], 'must be text').transform(String);
const text = z.string('must be text').trim().nullish();
const pairs = z.record(z.string(), scalar.nullable(), 'must be an object of names and values').nullish();
const list = z.array(scalar, 'must be a list').nullish();
const flag = z.preprocess((value) => String(value).trim(), z.stringbool('must be true or false')).nullish();

const fields = z.object(
  {
    type: text,
    transport: text.catch(null),
    url: text,
    serverUrl: text,
    httpUrl: text,
    headers: pairs,
    command: z.union([z.string().trim(), z.array(scalar)], 'must be text or a list').nullish(),
    args: list,
    env: pairs,
    envFile: text,
    cwd: text,
    workspaces: list,
    shared: flag,
    disabled: flag,
    enabled: flag,
    // opencode's name for `env`.
    environment: pairs,
    // Codex's fields.
    http_headers: pairs,
    env_http_headers: pairs,
    bearer_token: text,
    bearer_token_env_var: text,
    env_vars: z.array(z.union([z.string(), z.object({ name: z.string() })]), 'must be a list').nullish(),
  },
  'must be an object with a url or a command',
);

/** The keys under which Codex, Gemini and Cline list the tools to show or hide. */
const TOOL_FILTERS = ['enabled_tools', 'disabled_tools', 'includeTools', 'excludeTools', 'disabledTools'];

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const present = (values: z.output<typeof pairs>): Record<string, string> =>
  Object.fromEntries(
    Object.entries(values ?? {}).flatMap(([name, value]) => (value === null ? [] : [[name.trim(), value]])),
  );

/** Codex names the variable that holds a header, where other clients write `${NAME}`. */
function headersOf(entry: z.output<typeof fields>): Record<string, string> {
  const variable = (name: string) => `\${${name.trim()}}`;
  const named = Object.entries(present(entry.env_http_headers));
  const token = entry.bearer_token_env_var ? variable(entry.bearer_token_env_var) : entry.bearer_token;
  return {
    ...present(entry.headers),
    ...present(entry.http_headers),
    ...Object.fromEntries(named.map(([header, name]) => [header, variable(name)])),
    ...(token && { Authorization: `Bearer ${token}` }),
  };
}

/** `mcp-remote` is how clients that only start commands reach a URL. Handrail needs no such bridge. */
function bridged({ command, args, env }: CommandServer): HttpServer | null {
  const words = [command, ...args];
  const url = words.find((word) => /^https?:\/\//.test(word));
  if (!url || !words.some((word) => /^mcp-remote(?:@|$)/.test(word))) return null;
  const headers = words
    .filter((_word, index) => words[index - 1] === '--header')
    .map((line) => line.replace(/\$\{(\w+)\}/g, (whole, name: string) => env[name] ?? whole).split(/:(.*)/s))
    .map(([name = '', value = '']) => [name.trim(), value.trim()] as const);
  return { url, headers: Object.fromEntries(headers) };
}

function readEntry(name: string, value: unknown): ServerEntry {
  const parsed = fields.safeParse(value);
  if (!parsed.success) {
    const { path, message } = parsed.error.issues[0]!;
    return { name, fault: `${path.join('.') || 'It'} ${message}.` };
  }
  const entry = parsed.data;
  const { envFile } = entry;
  // opencode lists the command and its arguments together.
  const [command, ...leading] = [entry.command ?? []].flat();
  const shared = entry.shared ?? undefined;
  const url = entry.httpUrl || entry.serverUrl || entry.url;
  if (entry.disabled || entry.enabled === false) return { name, skipped: 'It is disabled in the file.' };
  if (url && command) return { name, fault: 'It has both a url and a command. Keep one.' };
  if (url && (entry.type ?? entry.transport)?.toLowerCase() === 'sse') {
    const skipped =
      "It uses the retired SSE transport. Give the server's Streamable HTTP address, often /mcp.";
    return { name, skipped };
  }
  if (url) return { name, shared, http: { url, headers: headersOf(entry) } };
  if (!command) return { name, fault: 'It has neither a url nor a command.' };
  const args = [...leading, ...(entry.args ?? [])];
  if (/(?:^|[\s/\\])handrail(?:\.js|\.cmd|@\S+)? mcp(?: |$)/.test([command, ...args].join(' ')))
    return { name, skipped: 'It is Handrail itself.' };
  if (envFile) return { name, skipped: 'Handrail does not read envFile. Put its values in env.' };
  const workspaces = (entry.workspaces ?? []).map((id) => id.trim().toLowerCase());
  const env = { ...present(entry.environment), ...present(entry.env) };
  const inherits = entry.env_vars?.map((one) => (typeof one === 'string' ? one : one.name).trim());
  const stdio = { command, args, env, cwd: entry.cwd || null, workspaces };
  const http = bridged(stdio);
  return http ? { name, shared, http } : { name, shared, inherits, stdio };
}

const isServer = (value: unknown) =>
  isObject(value) &&
  [value.url, value.command].some((place) => typeof place === 'string' || Array.isArray(place));

const limitsTools = (value: unknown) =>
  isObject(value) && TOOL_FILTERS.some((key) => Array.isArray(value[key]) && value[key].length > 0);

/** Reads the list of servers that Claude, Codex, Cursor, Gemini, opencode, VS Code, Windsurf or Zed keeps. */
export function parseServers(source: string): ServerEntry[] {
  const root = readServersText(source);
  const file = isObject(root) ? root : {};
  const { mcp } = file;
  const named = [
    file.mcpServers,
    file.mcp_servers,
    file.servers,
    isObject(mcp) && mcp.servers,
    file.context_servers,
    mcp,
  ];
  const servers =
    named.filter(isObject).find((group) => !isServer(group)) ??
    (Object.values(file).some(isServer) ? file : null);
  if (!servers)
    throw badInput(
      'The file lists no servers. It should look like {"mcpServers": {"name": {…}}}, or have [mcp_servers.name] tables.',
    );
  const entries = Object.entries(servers);
  if (entries.length > MAX_SERVERS) throw badInput('The file has more than the limit of 100 servers.');
  return entries.map(([name, value]) => ({
    ...readEntry(name.trim(), value),
    ...(limitsTools(value) && { limitsTools: true }),
  }));
}
