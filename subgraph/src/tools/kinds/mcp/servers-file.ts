import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { z } from 'zod';
import { badInput } from '../../../platform/errors.ts';
import { readPastedFile } from '../../../platform/pasted-file.ts';
import type { HttpServer } from '../../connections/secrets.ts';

export interface CommandServer {
  command: string;
  args: string[];
  env: Record<string, string>;
  cwd: string | null;
  /** The workspaces whose owners may connect and use it. */
  workspaces: string[];
}

/** An entry is `skipped` if the file disables it or Handrail cannot use it, and has a `fault` if it is mistaken. */
export type ServerEntry = { name: string; shared?: boolean } & (
  { http: HttpServer } | { stdio: CommandServer } | { skipped: string } | { fault: string }
);

const MAX_SERVERS = 100;

const scalar = z.union([z.string(), z.number(), z.boolean()], 'must be text').transform(String);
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
    command: text,
    args: list,
    env: pairs,
    envFile: text,
    cwd: text,
    workspaces: list,
    shared: flag,
    disabled: flag,
    enabled: flag,
  },
  'must be an object with a url or a command',
);

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const present = (values: z.output<typeof pairs>): Record<string, string> =>
  Object.fromEntries(
    Object.entries(values ?? {}).flatMap(([name, value]) => (value === null ? [] : [[name.trim(), value]])),
  );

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
  const { command, envFile } = entry;
  const shared = entry.shared ?? undefined;
  const url = entry.httpUrl || entry.serverUrl || entry.url;
  if (entry.disabled || entry.enabled === false) return { name, skipped: 'It is disabled in the file.' };
  if (url && command) return { name, fault: 'It has both a url and a command. Keep one.' };
  if (url && (entry.type ?? entry.transport)?.toLowerCase() === 'sse') {
    const skipped =
      "It uses the retired SSE transport. Give the server's Streamable HTTP address, often /mcp.";
    return { name, skipped };
  }
  if (url) return { name, shared, http: { url, headers: present(entry.headers) } };
  if (!command) return { name, fault: 'It has neither a url nor a command.' };
  const args = entry.args ?? [];
  if (/(?:^|[\s/\\])handrail(?:\.js|\.cmd|@\S+)? mcp(?: |$)/.test([command, ...args].join(' ')))
    return { name, skipped: 'It is Handrail itself.' };
  if (envFile) return { name, skipped: 'Handrail does not read envFile. Put its values in env.' };
  const workspaces = (entry.workspaces ?? []).map((id) => id.trim().toLowerCase());
  const stdio = { command, args, env: present(entry.env), cwd: entry.cwd || null, workspaces };
  const http = bridged(stdio);
  return http ? { name, shared, http } : { name, shared, stdio };
}

function readJson(typed: string): unknown {
  const unmarked = readPastedFile(typed, 4096);
  // A README often shows an entry without the braces around it.
  const source = unmarked.trimStart().startsWith('"') ? `{${unmarked}\n}` : unmarked;
  const errors: ParseError[] = [];
  const value: unknown = parse(source, errors, { allowTrailingComma: true });
  if (!errors[0]) return value;
  // The text is not quoted, as it may hold a secret.
  const line = source.slice(0, errors[0].offset).split('\n').length;
  const fault = printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, ' $&');
  throw badInput(`The file is not valid JSON: ${fault.toLowerCase()} on line ${line}.`);
}

/** Reads the list of servers that Claude, Cursor, VS Code, Windsurf, Gemini or Zed keeps. */
export function parseServers(source: string): ServerEntry[] {
  const root = readJson(source);
  const file = isObject(root) ? root : {};
  const named = [file.mcpServers, file.servers, isObject(file.mcp) && file.mcp.servers, file.context_servers];
  const isServer = (value: unknown) => isObject(value) && ('command' in value || 'url' in value);
  const servers = named.find(isObject) ?? (Object.values(file).some(isServer) ? file : null);
  if (!servers)
    throw badInput('The file lists no servers. It should look like {"mcpServers": {"name": {…}}}.');
  const entries = Object.entries(servers);
  if (entries.length > MAX_SERVERS) throw badInput('The file has more than the limit of 100 servers.');
  return entries.map(([name, value]) => readEntry(name.trim(), value));
}
