import { isDeepStrictEqual } from 'node:util';
import { isHandrailHook, type HookEntry } from '../hook/registration.ts';
import { isObject, type JsonSettings } from './json-settings.ts';

/** Where one of Handrail's hooks is in an agent's settings: `hooks[event][entry].hooks[index]`. */
export interface FoundHook {
  event: string;
  entry: number;
  index: number;
  hook: HookEntry['hooks'][number];
  /** Whether its entry holds nothing else: no other hook, and no matcher that narrows it. */
  isAlone: boolean;
}

export function findHooks(settings: JsonSettings): FoundHook[] {
  const events = settings.get(['hooks']);
  return Object.entries(isObject(events) ? events : {}).flatMap(([event, entries]) =>
    (Array.isArray(entries) ? entries : []).flatMap((value: unknown, entry) => {
      if (!isObject(value) || !Array.isArray(value.hooks)) return [];
      const isAlone = value.hooks.length === 1 && Object.keys(value).length === 1;
      return value.hooks.flatMap((hook, index) =>
        isHandrailHook(hook) ? [{ event, entry, index, hook, isAlone }] : [],
      );
    }),
  );
}

/** The last goes first, so that no removal moves one that is still to come. */
function remove(settings: JsonSettings, found: FoundHook[]): void {
  for (const { event, entry, index } of found.toReversed()) {
    const path = ['hooks', event, entry];
    const isLast = (settings.get([...path, 'hooks']) as unknown[]).length === 1;
    settings.remove(isLast ? path : [...path, 'hooks', index]);
    settings.removeIfEmpty(['hooks', event]);
  }
}

export function removeHooks(settings: JsonSettings): void {
  const found = findHooks(settings);
  remove(settings, found);
  if (found.length > 0) settings.removeIfEmpty(['hooks']);
}

/**
 * Leaves exactly the wanted entries as Handrail's. An earlier one is replaced where it stands and a new one goes last,
 * because Codex remembers which hooks a person trusts by their places.
 */
export function setHooks(settings: JsonSettings, wanted: Record<string, HookEntry[]>): void {
  const found = findHooks(settings);
  const reused = (event: string, hooks: FoundHook[]) =>
    hooks.find((one) => one.event === event && one.isAlone);
  remove(
    settings,
    found.filter((one) => !Object.hasOwn(wanted, one.event) || one !== reused(one.event, found)),
  );
  for (const [event, [entry]] of Object.entries(wanted)) {
    const place = reused(event, findHooks(settings))?.entry;
    const path = ['hooks', event, place ?? Infinity];
    if (!isDeepStrictEqual(settings.get(path), entry)) settings.set(path, entry);
  }
}
