import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, resolve, sep } from 'node:path';
import { StartupError } from '../../../platform/errors.ts';
import type { Log } from '../../../platform/log.ts';
import { messageOf } from '../../../platform/outbound/errors.ts';
import { holdsPlaceholder, isSampleValue } from './placeholders.ts';
import { parseServers, type ServerEntry } from './servers-file.ts';

export interface OperatorFile {
  path: string;
  /** What `${NAME}` in the file stands for. */
  variables: NodeJS.ProcessEnv;
}

/** `${NAME}`, `${env:NAME}` and `${NAME:-default}`, and opencode's `{env:NAME}` and `{file:path}`. */
const BRACED = /(?:\$\{(?:env:)?|\{env:|\{(?=file:))(?<name>[^}]+?)(?::-(?<fallback>[^}]*))?\}/;
/** Gemini's `$NAME`. It counts only as a value's start or after `Bearer`, since passwords and scripts hold `$` too. */
const BARE = /(?<=^|^Bearer |^[\w-]{1,60}=)\$(?<bare>[A-Z_][A-Z\d_]*)(?=$|[/:])/;
const VARIABLE = new RegExp(`${BRACED.source}|${BARE.source}`, 'g');

/** `${workspaceFolder}` is not among these: the file is often a copy, and a guess could open the wrong folder to agents. */
const EDITOR_VARIABLES = new Map([
  ['userHome', homedir()],
  ['pathSeparator', sep],
  ['/', sep],
]);

const mapValues = (values: Record<string, string>, change: (value: string) => string) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, change(value)]));

/** Fills in variables. One that has no value stays as it is written, and is added to `unset`. */
function fill(text: string, variables: NodeJS.ProcessEnv, unset: Set<string>): string {
  return text.replace(VARIABLE, (whole, braced?: string, fallback?: string, bare?: string) => {
    const name = (braced ?? bare)!;
    const given = Object.hasOwn(variables, name) ? variables[name] : EDITOR_VARIABLES.get(name);
    const value = given || (fallback ?? given);
    if (value === undefined) unset.add(whole);
    return value ?? whole;
  });
}

function completed(entry: ServerEntry, { path, variables }: OperatorFile): ServerEntry {
  const { name } = entry;
  const unset = new Set<string>();
  const expand = (text: string) => fill(text, variables, unset);
  const lacking = () => ({
    name,
    fault: `It uses ${[...unset].join(', ')}, for which Handrail has no value. Set the variable or write its value in the file, and restart Handrail.`,
  });
  const sampled = (where: string) => ({
    name,
    fault: `Its ${where} holds a placeholder. Write the real value in the file, and restart Handrail.`,
  });

  if ('http' in entry) {
    const url = expand(entry.http.url);
    if (unset.size > 0) return lacking();
    if (holdsPlaceholder(url)) return sampled('url');
    // The import leaves out a header that has no value, and asks the owner for it.
    return { ...entry, http: { ...entry.http, url, headers: mapValues(entry.http.headers, expand) } };
  }
  if (!('stdio' in entry)) return entry;
  const { command, args, env, cwd, workspaces } = entry.stdio;
  const inherited = (entry.inherits ?? []).flatMap((key) => (variables[key] ? [[key, variables[key]]] : []));
  // An argument such as `$FOLDER` is left for the command's own shell, if the entry sets that variable.
  const isOwn = (arg: string) => Object.hasOwn(env, BARE.exec(arg)?.[1] ?? '');
  const stdio = {
    command: expand(command),
    args: args.map((arg) => (isOwn(arg) ? arg : expand(arg))),
    env: { ...(Object.fromEntries(inherited) as Record<string, string>), ...mapValues(env, expand) },
    cwd: resolve(dirname(path), expand(cwd ?? '.')),
    workspaces,
  };
  if (unset.size > 0) return lacking();
  const variable = Object.keys(env).find((key) => isSampleValue(env[key]!));
  if (variable) return sampled(`variable ${variable}`);
  const position = args.findIndex(isSampleValue);
  return position >= 0 ? sampled(`argument ${position + 1}`) : { ...entry, stdio };
}

/** The only source of commands. It is read once. A file that cannot be read stops the start, and a faulty entry does not. */
export function readOperatorFile(file: OperatorFile | undefined): ServerEntry[] {
  if (!file) return [];
  try {
    return parseServers(readFileSync(file.path, 'utf8')).map((entry) => completed(entry, file));
  } catch (error) {
    throw new StartupError(`HANDRAIL_MCP_CONFIG (${file.path}): ${messageOf(error)}`);
  }
}

export function reportFaults(log: Log, entries: ServerEntry[]): void {
  for (const entry of entries)
    if ('fault' in entry) log.warn(`HANDRAIL_MCP_CONFIG: "${entry.name}" is left out. ${entry.fault}`);
}

/** Why the file's entry of this name cannot be used, if it has one. */
export function faultOf(entries: ServerEntry[], name: string): string | null {
  const entry = entries.find((one) => one.name === name);
  return entry && 'fault' in entry
    ? `"${name}" in the operator's HANDRAIL_MCP_CONFIG file cannot be used. ${entry.fault}`
    : null;
}
