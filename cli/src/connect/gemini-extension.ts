// Gemini CLI skips the hooks of its settings in a folder that is not trusted, and those of an extension when it is
// started with `--extensions`. The hook is therefore in both. Gemini CLI runs two hooks of one name and command once.
import { rmdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fault, type Check } from './check.ts';
import { isObject, JsonSettings } from './json-settings.ts';
import type { Setup } from './setup.ts';
import { FileProblem, readText, writeText } from './text-file.ts';

const NAME = 'handrail-hook';
const MARK = 'Written by `handrail connect gemini-cli`.';

function pathsOf({ settingsFile }: Setup) {
  const folder = join(dirname(settingsFile), 'extensions', NAME);
  return {
    folder,
    manifest: join(folder, 'gemini-extension.json'),
    hooks: join(folder, 'hooks', 'hooks.json'),
  };
}

const asJson = (value: object) => `${JSON.stringify(value, null, 2)}\n`;

async function isAnothers(setup: Setup): Promise<boolean> {
  const text = await readText(pathsOf(setup).manifest);
  return Boolean(text?.trim() && !text.includes(MARK));
}

/** The text that each file of the extension should have. Other agents have no such files. It writes nothing. */
export async function extensionFiles(
  setup: Setup,
  url: string,
  node = process.execPath,
): Promise<[path: string, text: string][]> {
  const { agent, registration, script, keyFile } = setup;
  if (agent !== 'gemini-cli' || registration.kind !== 'settings') return [];
  const { folder, manifest, hooks } = pathsOf(setup);
  if (await isAnothers(setup))
    throw new FileProblem(`${folder} was not written by Handrail. Move it away, and try again.`);
  return [
    [manifest, asJson({ name: NAME, version: '1.0.0', description: MARK })],
    [hooks, asJson({ hooks: registration.entries({ node, script, keyFile, url }) })],
  ];
}

/** Gives the extension's folder if there was anything to remove. A file that someone else put there stays. */
export async function removeExtension(setup: Setup): Promise<string | null> {
  if (setup.agent !== 'gemini-cli' || (await isAnothers(setup))) return null;
  const { folder, manifest, hooks } = pathsOf(setup);
  const removed = [await writeText(hooks, null), await writeText(manifest, null)];
  if (!removed.includes(true)) return null;
  for (const path of [dirname(hooks), folder, dirname(folder)]) await rmdir(path).catch(() => {});
  return folder;
}

/** Whatever in the user's settings would keep Gemini CLI from loading the extension. */
export async function checkExtensionLoads(setup: Setup, user: JsonSettings): Promise<Check[]> {
  const checks: Check[] = [];
  const result = 'so Gemini CLI is not gated in a folder that you have not trusted';
  const security = user.get(['security']);
  const allowed = isObject(security) && security.allowedExtensions;
  if (Array.isArray(allowed) && allowed.length > 0)
    checks.push(
      fault(`"security.allowedExtensions" in ${user.file} shuts out ${NAME}, ${result}. Remove it.`),
    );
  const enablement = await JsonSettings.read(
    join(dirname(pathsOf(setup).folder), 'extension-enablement.json'),
  );
  const entry = enablement.get([NAME]);
  const rules: unknown[] = isObject(entry) && Array.isArray(entry.overrides) ? entry.overrides : [];
  if (rules.some((rule) => String(rule).startsWith('!')))
    checks.push(fault(`${enablement.file} disables ${NAME}, ${result}. Remove its entry there.`));
  return checks;
}
