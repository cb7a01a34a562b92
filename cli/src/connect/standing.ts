import { homedir } from 'node:os';
import { HttpTransport } from '@handrail/sdk/http';
import { READ_TIMEOUT_MS } from '../client/api.ts';
import { HOOK_STANDING } from '../client/operations/status.ts';
import type { KeyFile } from '../hook/registration.ts';
import { SAMPLE_PROJECT, SAMPLES } from './samples.ts';
import type { Setup } from './setup.ts';

/** What Handrail knows of a key's agent, and what it would answer to the sample calls. It stores nothing. */
export async function standingOf({ agent }: Setup, { url, key }: KeyFile) {
  const { shell, harmless } = SAMPLES[agent];
  const context = { cwd: SAMPLE_PROJECT, projectDir: SAMPLE_PROJECT, home: homedir() };
  const answer = await new HttpTransport({ url, key, timeoutMs: READ_TIMEOUT_MS }).request(HOOK_STANDING, {
    harmless: { ...harmless, context },
    list: { tool: shell, payload: { command: 'ls' }, context },
    push: { tool: shell, payload: { command: 'git push' }, context },
  });
  // The shell's name alone gives `ls` a category, so it has none only when nothing classifies the agent's tools.
  return { ...answer, isClassified: answer.list.categories.includes('MACHINE_RUN') };
}

export type Standing = Awaited<ReturnType<typeof standingOf>>;
