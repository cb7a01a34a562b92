import { realpath } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type { AgentId } from '../hook/registration.ts';
import { fault, note, todo, type Check } from './check.ts';
import { checkExtensionLoads } from './gemini-extension.ts';
import { findHooks } from './hook-entries.ts';
import { isObject, JsonSettings } from './json-settings.ts';
import type { Setup } from './setup.ts';
import { readToml } from './toml-settings.ts';

const at = (value: unknown, ...path: string[]): unknown =>
  path.reduce((found, key) => (isObject(found) ? found[key] : undefined), value);

/** The settings of the project in the working folder. A file that cannot be read switches nothing off. */
async function projectSettings({ settingsFile }: Setup, ...paths: string[]): Promise<JsonSettings[]> {
  const files = paths.map((path) => resolve(path)).filter((file) => file !== settingsFile);
  return (await Promise.all(files.map((file) => JsonSettings.read(file).catch(() => [])))).flat();
}

/** Handrail reads more kinds of JSON than the agents do, and a file that an agent rejects gives it no hook. */
function syntax({ name }: Setup, settings: JsonSettings, { comments = false, mark = false }): Check[] {
  const { file, hasByteOrderMark } = settings;
  const line = settings.lineRejectedBy({ disallowComments: !comments });
  const what = comments ? 'a trailing comma' : 'a comment or a trailing comma';
  return [
    ...(line
      ? [todo(`${name} does not read a file with ${what}. Remove the one by line ${line} of ${file}.`)]
      : []),
    ...(hasByteOrderMark && !mark
      ? [todo(`${name} does not read a file with a byte-order mark. Save ${file} as UTF-8 without one.`)]
      : []),
  ];
}

const doubled = (projects: JsonSettings[]): Check[] =>
  projects
    .filter((settings) => findHooks(settings).length > 0)
    .map(({ file }) =>
      todo(`${file} has a Handrail hook too, so each call is asked twice. Remove that one.`),
    );

async function claudeCode(setup: Setup): Promise<Check[]> {
  const user = await JsonSettings.read(setup.settingsFile);
  const projects = await projectSettings(setup, '.claude/settings.json', '.claude/settings.local.json');
  const checks = [...syntax(setup, user, { mark: true }), ...doubled(projects)];
  for (const settings of [user, ...projects]) {
    if (settings.get(['disableAllHooks']) === true)
      checks.push(fault(`"disableAllHooks" in ${settings.file} switches the hook off. Remove it.`));
  }
  if (at(user.get(['env']), 'HANDRAIL_KEY'))
    checks.push(
      note(
        `The hook does not use HANDRAIL_KEY in ${user.file}. If nothing else does, remove it and revoke that key.`,
      ),
    );
  return checks;
}

async function geminiCli(setup: Setup): Promise<Check[]> {
  const user = await JsonSettings.read(setup.settingsFile);
  const projects = await projectSettings(setup, '.gemini/settings.json');
  const names: unknown[] = findHooks(user).map(({ hook }) => hook.name ?? hook.command);
  const checks = [...syntax(setup, user, { comments: true }), ...doubled(projects)];
  for (const settings of [user, ...projects]) {
    const config = settings.get(['hooksConfig']);
    if (at(config, 'enabled') === false)
      checks.push(fault(`"hooksConfig.enabled" in ${settings.file} switches the hook off. Remove it.`));
    if ([at(config, 'disabled')].flat().some((name) => names.includes(name)))
      checks.push(fault(`"hooksConfig.disabled" in ${settings.file} lists the hook. Take it off that list.`));
  }
  if (at(user.get(['security']), 'folderTrust', 'enabled') !== false)
    checks.push(...(await checkExtensionLoads(setup, user)));
  return checks;
}

async function codex(setup: Setup): Promise<Check[]> {
  const hooks = await JsonSettings.read(setup.settingsFile);
  const file = join(dirname(setup.settingsFile), 'config.toml');
  const config = await readToml(file);
  const checks = [...syntax(setup, hooks, {}), ...doubled(await projectSettings(setup, '.codex/hooks.json'))];
  if ((at(config, 'features', 'hooks') ?? at(config, 'features', 'codex_hooks')) === false)
    checks.push(fault(`[features] in ${file} switches hooks off. Remove its "hooks" line.`));

  const paths = [hooks.file, await realpath(hooks.file), join(await realpath(dirname(file)), 'hooks.json')];
  const states = findHooks(hooks).map(({ event, entry, index }) => {
    const place = `${event.replace(/\B[A-Z]/g, '_$&').toLowerCase()}:${entry}:${index}`;
    return paths.map((path) => at(config, 'hooks', 'state', `${path}:${place}`)).find(isObject);
  });
  if (states.some((state) => state?.enabled === false))
    checks.push(
      fault("One of Handrail's hooks is disabled in Codex. Start Codex, type /hooks and enable it."),
    );
  else if (!states.every((state) => state?.trusted_hash)) checks.push(TRUST_IN_CODEX);
  return checks;
}

async function opencode(): Promise<Check[]> {
  const isPure = /^(?:1|true)$/i.test(process.env.OPENCODE_PURE ?? '');
  return isPure ? [fault('OPENCODE_PURE makes opencode skip its plugins. Unset it.')] : [];
}

export const TRUST_IN_CODEX = todo(
  "Codex skips a hook until you trust it. Start Codex, type /hooks and trust each of Handrail's.",
);

const CHECKS: Record<AgentId, (setup: Setup) => Promise<Check[]>> = {
  'claude-code': claudeCode,
  codex,
  'gemini-cli': geminiCli,
  opencode,
};

/** Whatever in the agent's own settings would keep it from running the hook. */
export const checkAgentSettings = (setup: Setup): Promise<Check[]> => CHECKS[setup.agent](setup);
