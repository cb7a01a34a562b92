import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { HOLD } from '../../testing/src/callers.ts';
import type { Agent } from './agents.ts';
import { HANDRAIL, type Installation } from './installation.ts';
import type { ScriptedModel } from './model.ts';
import { Program, until } from './program.ts';
import type { ToolCall } from './protocols.ts';

export interface Hold {
  id: string;
  digest: string;
  payload: Record<string, unknown>;
}

const WAITING = `query ($id: ID) { heldActions(agentId: $id, states: [WAITING]) { items { ${HOLD} } } }`;

/** One run of a real agent, in a throwaway home and project. The project's remote is a folder inside it. */
export class Session {
  readonly home: string;
  readonly project: string;
  readonly #env: NodeJS.ProcessEnv;
  readonly #started: Program[] = [];
  #running: Program | undefined;

  constructor(
    readonly agent: Agent,
    private readonly model: ScriptedModel,
    readonly handrail: Installation,
    private readonly folder: string,
    private readonly programs: string,
  ) {
    this.home = join(folder, 'home');
    this.project = join(this.home, 'shop');
    const TMPDIR = join(folder, 'tmp');
    this.#env = { PATH: process.env.PATH, HOME: this.home, TMPDIR, SHELL: '/bin/bash', DO_NOT_TRACK: '1' };
    for (const path of [this.project, TMPDIR]) mkdirSync(path, { recursive: true });
    this.write(agent.files(model.url));
    const git = (words: string) =>
      execFileSync('git', words.split(' '), { cwd: this.project, env: this.#env, stdio: 'pipe' });
    git('init');
    git('-c user.name=Owner -c user.email=owner@example.com commit --allow-empty -m Start');
    git('init --bare .git/remote');
    git('remote add origin .git/remote');
  }

  /** Whether the agent is waiting for the model, so that another step can be tried. */
  get canGoOn(): boolean {
    return this.model.told !== undefined && this.#running?.exit === undefined;
  }

  /** The paths are relative to the home folder. */
  write(files: Record<string, string>): void {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(this.home, path)), { recursive: true });
      writeFileSync(join(this.home, path), text);
    }
  }

  has(file: string): boolean {
    return existsSync(join(this.project, file));
  }

  isPushed(branch: string): boolean {
    return this.has(`.git/remote/refs/heads/${branch}`);
  }

  runHandrail(...args: string[]): Program {
    return this.#run([...HANDRAIL, ...args]);
  }

  async startAgent(): Promise<void> {
    const [program, ...args] = this.agent.command(this.home);
    this.#running = this.#run([join(this.programs, program), ...args], this.agent.env(this.model.url));
    await this.answer();
  }

  /** Runs the agent's interactive screen in a terminal of its own, for as long as `work` takes. */
  async atTerminal(
    [program, ...args]: ReturnType<Agent['command']>,
    work: () => Promise<void>,
  ): Promise<void> {
    const words = [join(this.programs, program), ...args].map((word) => `'${word.replaceAll("'", `'"'"'`)}'`);
    const command = ['script', '-qefc', `stty cols 120 rows 40; exec ${words.join(' ')}`, '/dev/null'];
    // The input stays open, because `script` would pass its end on as Ctrl-D.
    this.#running = this.#run(command, { ...this.agent.env(this.model.url), TERM: 'xterm-256color' }, 'pipe');
    try {
      await this.answer();
      await work();
    } finally {
      await this.#running.stop();
    }
  }

  /** Has the model make a call, and gives what the model is told about it. */
  call(call: ToolCall): Promise<string> {
    this.model.reply(call);
    return this.answer();
  }

  /** Has the model make a call that must wait for a person. */
  held(call: ToolCall): Promise<Hold> {
    this.model.reply(call);
    return until('the call to be held', async () => {
      const { items } = await this.handrail.owner.gql(WAITING, { id: this.agent.name });
      this.#running!.assertRunning();
      assert(this.model.told === undefined, `The call did not wait. The model was told: ${this.model.told}`);
      return items[0] as Hold | undefined;
    });
  }

  /** Waits for what the model is told next. */
  answer(): Promise<string> {
    return until('the agent to come back to the model', () => {
      this.#running!.assertRunning();
      return this.model.told;
    });
  }

  /** Has the model end its turn, which ends the agent. */
  async finish(): Promise<Program> {
    this.model.reply(null);
    await this.#running!.ended();
    return this.#running!;
  }

  async stop(): Promise<void> {
    if (this.canGoOn) await this.finish();
    await Promise.all(this.#started.map((program) => program.stop()));
  }

  #run(command: string[], env = {}, input?: 'pipe'): Program {
    const log = join(this.folder, 'output.log');
    const program = new Program(command, { cwd: this.project, env: { ...this.#env, ...env }, log, input });
    this.#started.push(program);
    return program;
  }
}
