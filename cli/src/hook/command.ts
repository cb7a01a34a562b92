import { writeSync } from 'node:fs';
import type { Adapter } from './agents/adapter.ts';
import { claudeCode } from './agents/claude-code.ts';
import { codex } from './agents/codex.ts';
import { geminiCli } from './agents/gemini-cli.ts';
import { parseEvent } from './event.ts';
import { Gate, reasonFor } from './gate.ts';
import { BLOCK, type CommandAgent, type HookFlags } from './flags.ts';
import { tellTerminal } from './terminal-notice.ts';

const ADAPTERS: Record<CommandAgent, Adapter> = { 'claude-code': claudeCode, codex, 'gemini-cli': geminiCli };
const GRACE_SECONDS = 10;
const WATCH_MS = 250;

const readInput = () =>
  new Promise<string>((resolve, reject) => {
    const chunks: Buffer[] = [];
    process.stdin
      .on('data', (chunk: Buffer) => chunks.push(chunk))
      .on('error', reject)
      .on('end', () => resolve(new TextDecoder().decode(Buffer.concat(chunks))));
  });

/** A hook that outlives its agent must not use up an approval that nobody would act on. */
function watchAgent(onGone: (reason: unknown) => void): void {
  const parent = process.ppid;
  const check = () => {
    if (process.ppid !== parent) onGone('The agent has stopped waiting.');
    // Writing nothing throws if the agent has closed its end.
    writeSync(1, '');
  };
  setInterval(check, WATCH_MS).unref();
}

/** Answers one event from standard input. Whatever goes wrong blocks the call, with the reason on standard error. */
export async function runHook(agent: CommandAgent, { wait, keyFile }: HookFlags): Promise<void> {
  const block = (error: unknown) => {
    try {
      writeSync(2, `${reasonFor(error, keyFile)}\n`);
    } finally {
      process.exit(BLOCK);
    }
  };
  process.on('uncaughtException', block);
  const seconds = wait + GRACE_SECONDS;
  const watchdog = setTimeout(
    block,
    seconds * 1000,
    `No answer came within ${seconds} s. Try again in a minute.`,
  );
  watchAgent(block);
  try {
    const adapter = ADAPTERS[agent];
    const event = parseEvent(await readInput(), adapter.beforeEvent);
    const output = await adapter.answer(
      event,
      new Gate({ agent, keyFile, waitSeconds: wait, tell: tellTerminal }),
    );
    // Exiting here spares an allowed call the time that Node takes to wind down.
    if (!output) process.exit(0);
    process.stdout.write(`${JSON.stringify(output)}\n`);
    clearTimeout(watchdog);
  } catch (error) {
    block(error);
  }
}
