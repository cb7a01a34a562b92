import { fileURLToPath } from 'node:url';
import { isHandrailPlugin } from '../hook/registration.ts';
import { findHooks, removeHooks, setHooks } from './hook-entries.ts';
import { JsonSettings } from './json-settings.ts';
import type { Setup } from './setup.ts';
import { FileProblem, readText, writeRemainder, writeText } from './text-file.ts';

/** The hook that came with this build. */
export async function shippedScript(): Promise<string> {
  const path = fileURLToPath(new URL('hook.js', import.meta.url));
  const text = await readText(path);
  if (text) return text;
  throw new FileProblem(`${path} is missing. Build or install Handrail again.`);
}

/** The text that the agent's settings file, or its plugin's file, should have. It writes nothing. */
export async function withHook(setup: Setup, url: string, node = process.execPath): Promise<string> {
  const { registration, settingsFile, script, keyFile } = setup;
  const location = { node, script, keyFile, url };
  if (registration.kind === 'settings') {
    const settings = await JsonSettings.read(settingsFile);
    setHooks(settings, registration.entries(location));
    return settings.text;
  }
  const text = await readText(settingsFile);
  if (!text?.trim() || isHandrailPlugin(text)) return registration.text(location);
  throw new FileProblem(`${settingsFile} was not written by Handrail. Give it another name, and try again.`);
}

export async function hasHook({ registration, settingsFile }: Setup): Promise<boolean> {
  if (registration.kind === 'plugin') return isHandrailPlugin((await readText(settingsFile)) ?? '');
  return findHooks(await JsonSettings.read(settingsFile)).length > 0;
}

export async function removeHook(setup: Setup): Promise<boolean> {
  if (!(await hasHook(setup))) return false;
  if (setup.registration.kind === 'plugin') return writeText(setup.settingsFile, null);
  const settings = await JsonSettings.read(setup.settingsFile);
  removeHooks(settings);
  return writeRemainder(setup.settingsFile, settings.text);
}
