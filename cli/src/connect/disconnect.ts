import { rm } from 'node:fs/promises';
import type { Report } from '../client/output.ts';
import { claimsBeside, type AgentId } from '../hook/key-file.ts';
import { checkLines, note, ok, todo } from './check.ts';
import { giveUpKey } from './exchange.ts';
import { removeExtension } from './gemini-extension.ts';
import { removeHook } from './hook-files.ts';
import { restoreServers } from './mcp/move.ts';
import { setupOf, storedKey } from './setup.ts';

export async function disconnect(agent: AgentId): Promise<Report> {
  const setup = setupOf(agent);
  const { name, settingsFile, keyFile, script } = setup;
  const checks = await restoreServers(setup);
  // The hook goes before the key, because one that is left without its key stops every call.
  const places = [(await removeHook(setup)) && settingsFile, await removeExtension(setup)].filter(Boolean);
  if (places.length > 0)
    checks.push(
      ok(`Removed the hook from ${places.join(' and ')}.`),
      note(`Restart any ${name} session that is open.`),
    );
  const stored = storedKey(setup);
  if (stored) {
    checks.push(
      (await giveUpKey(stored))
        ? ok('Revoked its key.')
        : todo(
            `Handrail did not answer at ${stored.url}, so the key is not revoked. Revoke it under Agents.`,
          ),
      note(
        "The agent's record, manifest and permissions stay in Handrail, where an owner can remove the last two.",
      ),
    );
  }
  for (const path of [keyFile, script, claimsBeside(keyFile, agent)])
    await rm(path, { recursive: true, force: true });
  const headline = checks.some(({ state }) => state !== 'note')
    ? `${name} is disconnected.`
    : `${name} was not connected.`;
  return { json: { agent, checks }, text: [headline, ...checkLines(checks)] };
}
