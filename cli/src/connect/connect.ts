import { chmod } from 'node:fs/promises';
import type { HandrailError } from '@handrail/sdk/http';
import { pageUrl } from '../client/api.ts';
import { EXIT } from '../client/exit.ts';
import type { Report } from '../client/output.ts';
import { readKeyFile, type AgentId, type KeyFile } from '../hook/registration.ts';
import { TRUST_IN_CODEX } from './agent-settings.ts';
import { anyIs, checkLines, note } from './check.ts';
import { examine } from './examine.ts';
import { giveUpKey, obtainKey } from './exchange.ts';
import { extensionFiles } from './gemini-extension.ts';
import { shippedScript, withHook } from './hook-files.ts';
import { isObject, JsonSettings } from './json-settings.ts';
import { moveServers } from './mcp/move.ts';
import { setupOf, storedKey, type Setup } from './setup.ts';
import { standingOf } from './standing.ts';
import { assertWritable, readText, writeText } from './text-file.ts';

interface ConnectOptions {
  url?: string;
  open: boolean;
  mcp?: boolean;
}

/** A hook that was set up by hand has its address among the variables in the agent's settings. */
async function addressInSettings({ registration, settingsFile }: Setup): Promise<string | undefined> {
  const env = registration.kind === 'settings' && (await JsonSettings.read(settingsFile)).get(['env']);
  return isObject(env) && typeof env.HANDRAIL_URL === 'string' ? env.HANDRAIL_URL : undefined;
}

async function chooseUrl(setup: Setup, typed: string | undefined, stored: KeyFile | null): Promise<string> {
  const given = typed || process.env.HANDRAIL_URL?.trim() || stored?.url || (await addressInSettings(setup));
  const { origin, pathname } = pageUrl('', given);
  return origin + pathname.replace(/\/$/, '');
}

/** Whether an owner has nothing left to confirm. Throws if Handrail cannot say. */
const isInOrder = (setup: Setup, stored: KeyFile): Promise<boolean> =>
  standingOf(setup, stored).then(
    ({ currentGateKey, isClassified }) => currentGateKey?.scope === 'AGENT' && isClassified,
    (error: HandrailError) => {
      if (error.code === 'UNAUTHENTICATED' || error.code === 'FORBIDDEN') return false;
      throw error;
    },
  );

export async function connect(agent: AgentId, options: ConnectOptions): Promise<Report> {
  const setup = setupOf(agent);
  const { name, settingsFile, keyFile, script } = setup;
  const stored = storedKey(setup);
  const url = await chooseUrl(setup, options.url, stored);

  // A file that cannot be changed is reported before an owner is asked for anything.
  const hook = await shippedScript();
  if ((await withHook(setup, url)) !== (await readText(settingsFile))) await assertWritable(settingsFile);
  const extension = await extensionFiles(setup, url);
  for (const [path, text] of extension) if (text !== (await readText(path))) await assertWritable(path);

  const changed: string[] = [];
  const notes = [];
  if (stored?.url !== url || !(await isInOrder(setup, stored))) {
    await readText(keyFile);
    await assertWritable(keyFile);
    const key = await obtainKey(setup, url, options.open);
    await writeText(keyFile, `${JSON.stringify({ url, key }, null, 2)}\n`, { isPrivate: true });
    changed.push(keyFile);
    if (stored && !(await giveUpKey(stored)))
      notes.push(
        note(`The earlier key could not be revoked at ${stored.url}. Revoke it there, under Agents.`),
      );
  }
  await chmod(keyFile, 0o600);
  if (await writeText(script, hook, { isPrivate: true })) changed.push(script);
  // The settings are read again, since they may have been edited during the wait.
  if (await writeText(settingsFile, await withHook(setup, url))) changed.push(settingsFile);
  for (const [path, text] of extension) if (await writeText(path, text)) changed.push(path);

  if (options.mcp) {
    const move = await moveServers(setup, readKeyFile(keyFile)).catch(({ message }: Error) => {
      throw new Error(`The hook is in place, but no MCP server was moved. ${message}`);
    });
    changed.push(...move.changed);
    notes.push(...move.checks);
  }

  const checks = [...(await examine(setup)).checks, ...notes];
  if (changed.length > 0)
    checks.push(note(`Restart any ${name} session that is open, so that it loads the change.`));
  if (agent === 'codex' && changed.includes(settingsFile) && !checks.includes(TRUST_IN_CODEX))
    checks.push(TRUST_IN_CODEX);
  const headline = anyIs(checks, 'fault')
    ? `${name} is NOT reliably gated.`
    : anyIs(checks, 'todo')
      ? `${name} is connected, but is not gated until you have done what is marked TO DO.`
      : `${name} is connected.`;
  return {
    json: { agent, url, changed, checks },
    text: [headline + (changed.length > 0 ? '' : ' Nothing was changed.'), ...checkLines(checks)],
    exit: anyIs(checks, 'fault') ? EXIT.error : EXIT.ok,
  };
}
