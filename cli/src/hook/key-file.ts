import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const AGENT_IDS = ['claude-code', 'codex', 'gemini-cli', 'opencode'] as const;
export type AgentId = (typeof AGENT_IDS)[number];

export type Environment = Record<string, string | undefined>;

/** Where Handrail is, and the key that one coding agent asks with. */
export interface KeyFile {
  url: string;
  key: string;
}

export const configFolder = (home: string, env: Environment): string =>
  env.XDG_CONFIG_HOME || join(home, '.config');

export const keyFilePath = (agent: AgentId, home: string, env: Environment): string =>
  join(configFolder(home, env), 'handrail', `${agent}.json`);

/** This folder exists only while one of the agent's approved calls is running. The gate guards it with the key. */
export const claimsBeside = (keyFile: string, agent: AgentId): string =>
  join(dirname(keyFile), 'claims', agent);

/** No error quotes the file's text, since that holds the key. */
export function readKeyFile(path: string): KeyFile {
  const unusable = (why: string) =>
    new Error(`The key file ${path} ${why}. Run \`handrail connect\` to write it again.`);
  let found: Partial<KeyFile> | null;
  try {
    found = JSON.parse(new TextDecoder().decode(readFileSync(path))) as typeof found;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw unusable(code === 'ENOENT' ? 'is missing' : code ? `cannot be read (${code})` : 'is not JSON');
  }
  const { url, key } = found ?? {};
  if (typeof url !== 'string' || !url.trim()) throw unusable('has no "url"');
  if (typeof key !== 'string' || !key.trim()) throw unusable('has no "key"');
  return { url, key };
}
