import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { EXIT } from '../client/exit.ts';
import type { Report } from '../client/output.ts';
import { AGENT_IDS, type AgentId } from '../hook/registration.ts';
import { anyIs, checkLines, note, ok, type Check } from './check.ts';
import { examine } from './examine.ts';
import { hasHook } from './hook-files.ts';
import { setupOf, type Setup } from './setup.ts';

const STATUS = {
  GATED: 'gated',
  UNPROVEN: 'set up, but not yet heard from',
  NOT_GATED: 'NOT reliably gated',
  NOT_CONNECTED: 'not connected',
};

interface Diagnosis {
  status: keyof typeof STATUS;
  lastHeardAt: string | null;
  checks: Check[];
}

/** Codex trusts one exact definition, and only a call made since the last edit shows that it trusts this one. */
const isProof = async ({ agent, settingsFile }: Setup, heardAt: string) =>
  agent !== 'codex' || new Date(heardAt) > (await stat(settingsFile)).mtime;

async function diagnose(setup: Setup): Promise<Diagnosis> {
  // A settings file that cannot be read may hold the hook, so it is examined.
  if (!existsSync(setup.keyFile) && !(await hasHook(setup).catch(() => true)))
    return { status: 'NOT_CONNECTED', lastHeardAt: null, checks: [] };
  const { checks, lastHeardAt } = await examine(setup);
  if (lastHeardAt) checks.push(ok(`The agent's hook was last heard from at ${lastHeardAt}.`));
  if (anyIs(checks, 'fault', 'todo')) return { status: 'NOT_GATED', lastHeardAt, checks };
  if (lastHeardAt && (await isProof(setup, lastHeardAt))) return { status: 'GATED', lastHeardAt, checks };
  checks.push(note(`To prove that ${setup.name} runs this hook, have it run a command, and check again.`));
  return { status: 'UNPROVEN', lastHeardAt, checks };
}

export async function doctor(only: AgentId | undefined): Promise<Report> {
  const agents = [];
  const text = [];
  for (const setup of (only ? [only] : AGENT_IDS).map(setupOf)) {
    const diagnosis = await diagnose(setup);
    agents.push({ agent: setup.agent, ...diagnosis });
    text.push(`${setup.name}: ${STATUS[diagnosis.status]}`, ...checkLines(diagnosis.checks));
  }
  const connected = agents.filter(({ status }) => status !== 'NOT_CONNECTED');
  if (connected.length === 0) text.push('', `To connect one, run \`handrail connect ${only ?? '<agent>'}\`.`);
  const isWell = connected.length > 0 && connected.every(({ status }) => status !== 'NOT_GATED');
  return { json: { agents }, text, exit: isWell ? EXIT.ok : EXIT.error };
}
