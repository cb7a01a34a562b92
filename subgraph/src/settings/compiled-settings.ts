import { LRUCache } from 'lru-cache';
import { compileGrants } from '../policy/grants.ts';
import type { AgentSettings } from '../policy/settings.ts';
import type { SettingsText } from './read-settings.ts';
import {
  compileLongLists,
  compileSnapshot,
  type CompiledLists,
  type LongLists,
  type Snapshot,
  type StoredSettings,
} from './snapshot.ts';

interface Compiled {
  stamp: string;
  lists: CompiledLists;
  rest: string;
  snapshot: Snapshot;
}

/** The rails treat such an agent exactly as one that they do not know, so registering it leaves the stamp alone. */
const NEW_AGENT: AgentSettings = {
  rungs: {},
  requireApproval: false,
  grants: compileGrants({ allow: [], deny: [] }),
};

/** Keeps each workspace's last compiled settings, so that only what has changed is read and compiled again. */
export class CompiledSettings {
  readonly #last = new LRUCache<string, Compiled>({ max: 2000 });

  /** Always reads. A stamp is never used twice, so not even a rollback or a restore can make old lists look current. */
  async refresh<Text extends SettingsText>(
    workspaceId: string,
    read: (knownStamp?: string) => Promise<Text>,
  ): Promise<Text & { snapshot: Snapshot }> {
    const before = this.#last.get(workspaceId);
    const text = await read(before?.stamp);
    const { stamp, longLists, rest } = text;
    // A concurrent read may have compiled the same lists meanwhile.
    const known = [this.#last.get(workspaceId), before].find((compiled) => compiled?.stamp === stamp);
    if (known?.rest === rest) return { ...text, snapshot: known.snapshot };
    const lists = known?.lists ?? compileLongLists(JSON.parse(longLists!) as LongLists);
    const snapshot = compileSnapshot(workspaceId, JSON.parse(rest) as StoredSettings, lists);
    this.#last.set(workspaceId, { stamp, lists, rest, snapshot });
    return { ...text, snapshot };
  }

  /** Notes that agents are registered, so that their next asks do not register them again. */
  addAgents(workspaceId: string, ids: readonly string[]): void {
    const agents = this.#last.peek(workspaceId)?.lists.agents;
    for (const id of ids) if (agents && !agents.has(id)) agents.set(id, NEW_AGENT);
  }
}
