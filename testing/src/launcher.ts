import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const repository = fileURLToPath(new URL('../..', import.meta.url));

/** A folder of mode 0700 that lasts for one test. */
export async function temporaryFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'handrail-test-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs a command in a process group of its own, as a terminal would, with none of this shell's settings. */
export function launch([command, ...args]: string[], env: object, options: SpawnOptions = {}) {
  const { PATH, HOME, XDG_CACHE_HOME } = process.env;
  const child = spawn(command!, args, {
    cwd: repository,
    env: { PATH, HOME, XDG_CACHE_HOME, npm_config_update_notifier: 'false', ...env },
    detached: true,
    ...options,
  });
  let output = '';
  let running = true;
  for (const stream of [child.stdout!, child.stderr!]) {
    stream.setEncoding('utf8').on('data', (text) => {
      output += text;
      child.emit('progress');
    });
  }
  const ended = once(child, 'close').then(([code]) => {
    running = false;
    child.emit('progress');
    return { code, output };
  });
  function signal(name: NodeJS.Signals) {
    if (running) process.kill(-child.pid!, name);
    return ended;
  }
  onTestFinished(async () => {
    await signal('SIGTERM');
  });
  return {
    ended,
    output: () => output,
    signal,
    async printed(pattern: RegExp): Promise<RegExpExecArray> {
      while (!pattern.test(output)) {
        if (!running) throw new Error(`It ended without printing ${pattern}:\n${output}`);
        await once(child, 'progress');
      }
      return pattern.exec(output)!;
    },
  };
}

export const requestSignIn = (url: string, person: object) =>
  fetch(`${url}/api/auth/sign-in/email`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', origin: url },
    body: JSON.stringify(person),
  });

export async function signIn(url: string, person: object) {
  const response = await requestSignIn(url, person);
  const cookies = response.headers.getSetCookie().map((header) => header.split(';')[0]);
  return caller(url, { cookie: cookies.join('; ') });
}

export function caller(url: string, headers: Record<string, string>) {
  return async (query: string, variables?: object) => {
    const response = await fetch(`${url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify({ query, variables }),
    });
    const { data, errors } = (await response.json()) as any;
    if (errors) throw new Error(errors[0].message);
    return data;
  };
}
