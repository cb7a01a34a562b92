import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { isObject, JsonSettings } from '../json-settings.ts';
import type { Setup } from '../setup.ts';
import { TomlServers } from './toml-servers.ts';

export type Definition = Record<string, unknown>;

/** The MCP servers in an agent's own user settings. Edits change `text`, and nothing is written. */
export interface ServerList {
  readonly file: string;
  readonly text: string;
  servers(): Map<string, Definition>;
  /** Removes a server, and gives the text that `putBack` needs. */
  takeOut(name: string): string;
  putBack(name: string, source: string): void;
  addCommand(name: string, words: [string, ...string[]]): void;
  /** The agent's own rules about tools, as text. */
  rules(): string;
}

function jsonServers(
  settings: JsonSettings,
  key: string,
  command: (words: [string, ...string[]]) => Definition,
  rules: unknown[],
): ServerList {
  return {
    file: settings.file,
    get text() {
      return settings.text;
    },
    servers: () =>
      new Map(
        Object.entries(settings.get([key]) ?? {}).filter((entry): entry is [string, Definition] =>
          isObject(entry[1]),
        ),
      ),
    takeOut(name) {
      const source = settings.sourceOf([key, name]);
      settings.remove([key, name]);
      return source;
    },
    putBack: (name, source) => settings.setSource([key, name], source),
    addCommand: (name, words) => settings.set([key, name], command(words)),
    rules: () => JSON.stringify(rules),
  };
}

const commandAndArgs = ([command, ...args]: string[]) => ({ command, args });

export async function readServerList({ agent, settingsFile }: Setup): Promise<ServerList> {
  if (agent === 'codex') return TomlServers.read(join(dirname(settingsFile), 'config.toml'));
  if (agent === 'opencode') {
    const base = join(dirname(settingsFile), '..', 'opencode.json');
    const settings = await JsonSettings.read(existsSync(`${base}c`) ? `${base}c` : base);
    const rules = ['tools', 'permission', 'agent'].map((key) => settings.get([key]));
    return jsonServers(settings, 'mcp', (command) => ({ type: 'local', command }), rules);
  }
  const settings = await JsonSettings.read(settingsFile);
  if (agent === 'gemini-cli')
    return jsonServers(settings, 'mcpServers', commandAndArgs, [
      settings.get(['mcp']),
      settings.get(['tools']),
    ]);
  const state = await JsonSettings.read(join(process.env.CLAUDE_CONFIG_DIR || homedir(), '.claude.json'));
  const projects = Object.values(state.get(['projects']) ?? {}) as { disabledMcpServers?: unknown }[];
  return jsonServers(state, 'mcpServers', commandAndArgs, [
    settings.get(['permissions', 'deny']),
    settings.get(['permissions', 'ask']),
    projects.map((project) => project?.disabledMcpServers),
  ]);
}
