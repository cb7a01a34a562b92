import { stat } from 'node:fs/promises';
import type { HandrailError } from '@handrail/sdk/http';
import { readKeyFile, type KeyFile } from '../hook/registration.ts';
import { checkAgentSettings } from './agent-settings.ts';
import { fault, note, ok, type Check } from './check.ts';
import { extensionFiles } from './gemini-extension.ts';
import { findHooks } from './hook-entries.ts';
import { hasHook, shippedScript, withHook } from './hook-files.ts';
import { JsonSettings } from './json-settings.ts';
import { SAMPLES } from './samples.ts';
import { selfTest } from './self-test.ts';
import type { Setup } from './setup.ts';
import { standingOf, type Standing } from './standing.ts';
import { readText } from './text-file.ts';

const WOULD: Record<string, string> = { ALLOW: 'would run', HOLD: 'would wait for a person' };

const repair = ({ agent }: Setup) => `Run \`handrail connect ${agent}\`.`;

/** The command that the agent runs before a call. A plugin has none. */
async function installedCommand({ agent, registration, settingsFile }: Setup): Promise<string | null> {
  if (registration.kind === 'plugin') return null;
  const hooks = findHooks(await JsonSettings.read(settingsFile));
  return hooks.find(({ event }) => event === SAMPLES[agent].event)?.hook.command ?? null;
}

/** Any Node will do, so the one that the installed command names is expected. */
const nodeOf = (command: string | null): string | undefined =>
  /^'(.*?)' '/.exec(command ?? '')?.[1]?.replaceAll(String.raw`'\''`, "'");

function describe(
  setup: Setup,
  { url }: KeyFile,
  { currentGateKey, isClassified, list, push }: Standing,
): Check[] {
  const would = ({ outcome }: { outcome: string }) => WOULD[outcome] ?? 'would be refused';
  if (currentGateKey?.scope !== 'AGENT') return [fault(`The key is not an agent's key. ${repair(setup)}`)];
  return [
    ok(`The key is valid at ${url}, for the agent ${currentGateKey.agentId}.`),
    isClassified
      ? ok(`Its tools have categories: \`ls\` ${would(list)}, and \`git push\` ${would(push)}.`)
      : fault(`The ${setup.agent} manifest is not in force. ${repair(setup)}`),
  ];
}

async function* checksOf(setup: Setup, onStanding: (standing: Standing) => void): AsyncGenerator<Check> {
  const { settingsFile, keyFile, script } = setup;
  if (!(await hasHook(setup))) return yield fault(`${settingsFile} has no Handrail hook. ${repair(setup)}`);
  yield* await checkAgentSettings(setup).catch((error: Error) => [fault(error.message)]);

  const command = await installedCommand(setup);
  if (command && !command.includes('--key-file'))
    return yield fault(
      `The hook in ${settingsFile} was set up by hand, so it cannot be checked. ${repair(setup)}`,
    );
  const stored = readKeyFile(keyFile);
  if ((await stat(keyFile)).mode & 0o077) yield note(`Other users can read ${keyFile}. ${repair(setup)}`);
  const node = nodeOf(command);
  if ((await withHook(setup, stored.url, node)) !== (await readText(settingsFile)))
    return yield fault(`The hook in ${settingsFile} is not the one that Handrail writes. ${repair(setup)}`);
  yield ok(`The hook is in ${settingsFile}.`);
  for (const [path, text] of await extensionFiles(setup, stored.url, node))
    if ((await readText(path)) !== text)
      return yield fault(
        `${path} is missing or changed, and a folder that you have not trusted is gated only by it. ${repair(setup)}`,
      );
  if ((await readText(script)) !== (await shippedScript()))
    yield fault(`${script} is not the hook of this version of Handrail. ${repair(setup)}`);

  const standing = await standingOf(setup, stored).catch(({ code, message }: HandrailError) => {
    const cause =
      code === 'UNAUTHENTICATED'
        ? `The key is not valid. ${repair(setup)}`
        : message.replace('HANDRAIL_URL', `"url" in ${keyFile}`);
    throw new Error(`${cause} Until then, the hook stops every call.`);
  });
  onStanding(standing);
  yield* describe(setup, stored, standing);
  if (standing.isClassified) yield selfTest(setup, command, standing.harmless.outcome === 'ALLOW');
}

/** Everything that must hold for the agent to be gated, as far as the first fault that the later checks depend on. */
export async function examine(setup: Setup): Promise<{ checks: Check[]; lastHeardAt: string | null }> {
  const checks: Check[] = [];
  let lastHeardAt: string | null = null;
  try {
    const found = checksOf(setup, ({ currentGateKey }) => (lastHeardAt = currentGateKey?.hookSeenAt ?? null));
    for await (const check of found) checks.push(check);
  } catch (error) {
    checks.push(fault((error as Error).message));
  }
  return { checks, lastHeardAt };
}
