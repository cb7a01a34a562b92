import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, isAbsolute, join } from 'node:path';
import { parseArgs } from 'node:util';
import { routeUrl } from '@handrail/sdk/http';
import { readKeyFile } from './key-file.ts';
import { isWithin, realPath } from './links.ts';

/** An MCP server, as an agent's settings define it. */
export interface Server {
  url?: string;
  httpUrl?: string;
  command?: string;
  args?: string[];
  env?: Record<string, string>;
  /** The project, if its own files define the server. They may name an impostor that the project ships. */
  definedBy?: string;
}

export type Servers = Record<string, Server | undefined>;

/** Settings that are missing or unreadable define no server, so their tools are gated by name. */
export function readSettings<Settings>(file: string, parse: (text: string) => unknown = JSON.parse) {
  try {
    return parse(new TextDecoder().decode(readFileSync(file))) as Settings | undefined;
  } catch {
    return undefined;
  }
}

function address(url: string): string | undefined {
  const parsed = URL.parse(url.trim());
  if (parsed?.hostname === 'localhost') parsed.hostname = '127.0.0.1';
  return parsed ? parsed.origin + parsed.pathname.replace(/\/+$/, '') : undefined;
}

const BRIDGE_OPTIONS = {
  wait: { type: 'string' },
  run: { type: 'string' },
  'key-file': { type: 'string' },
} as const;

/** The address that the server passes calls to, if it is `handrail mcp`. */
function bridgedUrl({ command = '', args = [], env = {}, definedBy }: Server): string | undefined {
  const launcher = basename(command);
  const words =
    launcher === 'npx' || launcher === 'node' ? args.filter((word) => word !== '-y') : [command, ...args];
  const [program = '', subcommand, ...flags] = words;
  if (!/^handrail(?:\.js|@[\w.-]+)?$/.test(basename(program)) || subcommand !== 'mcp') return undefined;
  const keyFile = parseArgs({ args: flags, options: BRIDGE_OPTIONS }).values['key-file'];
  if (keyFile !== undefined && !isAbsolute(keyFile)) return undefined;
  // The home folder is no repository, and Handrail itself is often installed in it.
  if (definedBy !== undefined && !isWithin(homedir(), definedBy)) {
    const isOwn = (path: string) =>
      isAbsolute(path)
        ? isWithin(path, definedBy) || isWithin(realPath(path), realPath(definedBy))
        : path !== basename(path);
    const changesWhatRuns = Object.keys(env).some((name) => !name.startsWith('HANDRAIL_'));
    const isFoundInProject =
      launcher === 'npx'
        ? existsSync(join(definedBy, 'node_modules/.bin/handrail'))
        : launcher === 'node' && !isAbsolute(program);
    if ([command, program, keyFile ?? ''].some(isOwn) || changesWhatRuns || isFoundInProject)
      return undefined;
  }
  return routeUrl('/mcp', keyFile === undefined ? env.HANDRAIL_URL : readKeyFile(keyFile).url).href;
}

/** Whether every definition of a server is this Handrail's gateway, which will gate the call. A name proves nothing. */
export function isGateway(definitions: Server[], handrailUrl: string | undefined): boolean {
  const ours = address(routeUrl('/mcp', handrailUrl).href);
  const leadsToOurs = (server: Server) => {
    const urls = [server.url, server.httpUrl].filter((url) => url !== undefined);
    if (server.command !== undefined) urls.push(bridgedUrl(server) ?? '');
    return urls.length > 0 && urls.every((url) => address(url) === ours);
  };
  try {
    return definitions.length > 0 && definitions.every(leadsToOurs);
  } catch {
    // A definition that makes no sense is not the gateway's.
    return false;
  }
}

/** Fills in `${NAME}` and `${NAME:-default}`, as Claude Code and Gemini CLI do in a server's definition. */
export const withVariables = (server: Server): Server =>
  JSON.parse(JSON.stringify(server), (_, value: unknown) =>
    typeof value === 'string'
      ? value.replace(
          /\$\{(\w+)(?::-([^}]*))?\}/g,
          (whole, name: string, fallback?: string) => process.env[name] ?? fallback ?? whole,
        )
      : value,
  ) as Server;
