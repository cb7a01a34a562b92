import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { StartupError } from '../../../platform/errors.ts';
import { messageOf } from '../../../platform/outbound/errors.ts';
import { parseServers, type ServerEntry } from './servers-file.ts';

export interface OperatorFile {
  path: string;
  /** What `${NAME}` in the file stands for. */
  variables: NodeJS.ProcessEnv;
}

function expanded(entry: ServerEntry, { path, variables }: OperatorFile): ServerEntry {
  const expand = (text: string) =>
    text.replace(/\$\{(?:env:)?([^}]+?)(?::-([^}]*))?\}/g, (whole, name: string, fallback?: string) => {
      const value = variables[name] || fallback;
      if (value === undefined) throw new Error(`"${entry.name}" uses ${whole}, which is not set.`);
      return value;
    });
  const expandAll = (values: Record<string, string>) =>
    Object.fromEntries(Object.entries(values).map(([name, value]) => [name, expand(value)]));

  if ('fault' in entry) throw new Error(`"${entry.name}": ${entry.fault}`);
  if ('skipped' in entry) return entry;
  if ('http' in entry)
    return { ...entry, http: { url: expand(entry.http.url), headers: expandAll(entry.http.headers) } };
  const { command, args, env, cwd, workspaces } = entry.stdio;
  const stdio = {
    command: expand(command),
    args: args.map(expand),
    env: expandAll(env),
    cwd: resolve(dirname(path), expand(cwd ?? '.')),
    workspaces,
  };
  return { ...entry, stdio };
}

/** The only source of commands. It is read once, and a mistake in it stops the start. */
export function readOperatorFile(file: OperatorFile | undefined): ServerEntry[] {
  if (!file) return [];
  try {
    return parseServers(readFileSync(file.path, 'utf8')).map((entry) => expanded(entry, file));
  } catch (error) {
    throw new StartupError(`HANDRAIL_MCP_CONFIG (${file.path}): ${messageOf(error)}`);
  }
}
