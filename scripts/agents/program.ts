import { spawn, type ChildProcess } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';

const PATIENCE_SECONDS = 180;
const POLL_MS = 250;
const TAIL = 1500;

/** Gives the first thing that `find` finds. */
export async function until<Found>(
  what: string,
  find: () => Found | Promise<Found>,
): Promise<NonNullable<Exclude<Found, false>>> {
  for (const deadline = Date.now() + PATIENCE_SECONDS * 1000; Date.now() < deadline; await delay(POLL_MS)) {
    const found = await find();
    if (found) return found as NonNullable<Exclude<Found, false>>;
  }
  throw new Error(`Waited ${PATIENCE_SECONDS} s for ${what}.`);
}

/** A running command, whose output is also added to a log file. */
export class Program {
  output = '';
  /** It is undefined until the command has ended. */
  exit: number | string | undefined;
  readonly #child: ChildProcess;

  constructor(
    private readonly command: string[],
    { cwd, env, log, input }: { cwd: string; env: NodeJS.ProcessEnv; log: string; input?: 'pipe' },
  ) {
    this.#child = spawn(command[0]!, command.slice(1), {
      cwd,
      env,
      stdio: [input ?? 'ignore', 'pipe', 'pipe'],
    });
    const record = (text: string) => {
      this.output += text;
      appendFileSync(log, text);
    };
    for (const stream of [this.#child.stdout!, this.#child.stderr!])
      stream.setEncoding('utf8').on('data', record);
    this.#child.on('error', ({ message }) => record(message));
    this.#child.on('close', (code, signal) => (this.exit = code ?? signal!));
  }

  assertRunning(): void {
    if (this.exit !== undefined)
      throw new Error(`${this.command.join(' ')} ended (${this.exit}):\n${this.output.slice(-TAIL)}`);
  }

  printed(pattern: RegExp): Promise<string> {
    return until(`${pattern} to be printed`, () => {
      const found = pattern.exec(this.output)?.[0];
      if (!found) this.assertRunning();
      return found;
    });
  }

  async ended(): Promise<void> {
    await until(`${this.command.join(' ')} to end`, () => this.exit !== undefined);
  }

  async stop(): Promise<void> {
    this.#child.kill();
    await this.ended();
  }
}
