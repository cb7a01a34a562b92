import { LRUCache } from 'lru-cache';
import type { Person } from '../callers/person.ts';
import { assertStillHolds } from '../callers/still-holds.ts';
import type { Queryable } from '../platform/database/sql.ts';
import type { Transaction } from '../platform/database/transaction.ts';
import type { Platform } from '../platform/platform.ts';
import { PushedCache } from '../platform/pushed-cache.ts';
import { CompiledSettings } from './compiled-settings.ts';
import { lockSettings, shareSettings, shareSettingsAndPauses } from './locks.ts';
import { REPEAT_WINDOW_MS, type SettingsReader } from './read-settings.ts';
import type { Snapshot, StoredSettings } from './snapshot.ts';
import { UnstoredPauses } from './unstored-pauses.ts';

export interface CachedSnapshot extends Snapshot {
  /** What it was made from. This stays the same object for as long as the stored settings do not change. */
  compiled: Snapshot;
  /** Whether this agent has a hold for this tool that a repeat could match. If not, an ask needs no look-up. */
  mayRepeat(agentId: string, tool: string): boolean;
  /** The agents for which the answer to an escalation waits. No other agent's ask looks for one. */
  answeredAgents: ReadonlySet<string>;
}

/** A verdict that was reached on cached settings, and has waited since. */
export interface Judged {
  on: CachedSnapshot;
  standsOn(latest: Snapshot): boolean;
}

const pairKey = (agentId: string, tool: string) => `${agentId}\0${tool}`;

/** Tells every replica to look up this agent's repeats of the tool, even at Auto, without reading the settings again. */
export function announceHeldTool(
  tx: Transaction,
  { workspaceId, agentId, tool }: { workspaceId: string; agentId: string; tool: string },
): void {
  tx.publish({ topic: 'HELD_TOOLS', workspaceId, ids: [pairKey(agentId, tool)] });
}

/** Each workspace's settings as the rails see them. A change takes their lock alone, and actions share it. */
export class SettingsService {
  /** They apply to both `cached` and `current`. */
  readonly unstoredPauses = new UnstoredPauses();
  readonly #cache: PushedCache<CachedSnapshot>;
  /** Remembers the tools that were just held, until the next snapshots list them. */
  readonly #newlyHeld = new LRUCache<string, true>({ max: 50_000, ttl: REPEAT_WINDOW_MS });
  readonly #compiled = new CompiledSettings();
  #withheld: Promise<void> | null = null;

  constructor(
    private readonly platform: Platform,
    private readonly reader: SettingsReader,
  ) {
    const { changes, safeMode, database } = platform;
    const read = async (workspaceId: string): Promise<CachedSnapshot> => {
      const { snapshot, heldTools, answeredAgents } = await this.#compiled.refresh(workspaceId, (stamp) =>
        reader.readWithHeldTools(database.unguarded, workspaceId, stamp),
      );
      const pairs = new Set(heldTools.map(([agentId, tool]) => pairKey(agentId, tool)));
      return {
        ...snapshot,
        compiled: snapshot,
        answeredAgents: new Set(answeredAgents),
        mayRepeat: (agentId, tool) => {
          const pair = pairKey(agentId, tool);
          return pairs.has(pair) || this.#newlyHeld.has(workspaceId + pair);
        },
      };
    };
    this.#cache = new PushedCache(changes, safeMode, read, 2000);
    changes.listen(null, ({ topic, workspaceId, ids = [] }) => {
      if (topic === 'HELD_TOOLS') for (const pair of ids) this.#newlyHeld.set(`${workspaceId}${pair}`, true);
      if (topic === 'AGENTS' && workspaceId !== null) this.#compiled.addAgents(workspaceId, ids);
      // Changes may have been missed. They are read at once, so that a pause is known if another outage follows.
      if (topic === 'RESYNC') for (const id of this.#cache.keys()) this.#cache.reread(id);
      if (topic !== 'SETTINGS') return;
      for (const id of workspaceId === null ? this.#cache.keys() : [workspaceId]) this.#cache.replace(id);
    });
  }

  /** At most 5 s old, except in safe mode. Rejects with SAFE_MODE if there is none. */
  async cached(workspaceId: string): Promise<CachedSnapshot> {
    // A pause that is stored during the read may be in neither the snapshot nor the later list.
    const unstoredBefore = this.unstoredPauses.covering(workspaceId);
    const stored = await this.#cache.get(workspaceId);
    if (this.#withheld) return this.#withheld.then(() => this.cached(workspaceId));
    const snapshot = this.unstoredPauses.over(stored, unstoredBefore);
    return this.platform.safeMode.active ? { ...snapshot, safeMode: true } : snapshot;
  }

  /** Whether a verdict still stands after a wait. It may wait for `cached`, so it is not for use in a transaction. */
  async stands(judged: Judged): Promise<boolean> {
    return this.#isLatest(judged.on) || judged.standsOn(await this.cached(judged.on.workspaceId));
  }

  /**
   * The same for one workspace's verdicts, in a transaction that has taken its locks. It reads only if the settings may
   * have changed. While they are withheld no verdict stands, since the pause that is awaited may need those locks.
   */
  async standWithin(tx: Transaction, verdicts: readonly (Judged | null)[]): Promise<boolean[]> {
    const doubted = verdicts.find((judged) => judged && !this.#isLatest(judged.on));
    if (!doubted) return verdicts.map(() => true);
    const { workspaceId } = doubted.on;
    const unstoredBefore = this.unstoredPauses.covering(workspaceId);
    const latest = this.unstoredPauses.over(await this.reread(tx, workspaceId), unstoredBefore);
    return verdicts.map((judged) => !judged || (!this.#withheld && judged.standsOn(latest)));
  }

  /** True only if this process can tell, without waiting, that it knows of nothing newer. */
  #isLatest({ workspaceId, compiled }: CachedSnapshot): boolean {
    if (this.#withheld || this.unstoredPauses.covering(workspaceId).length > 0) return false;
    const known = this.#cache.get(workspaceId);
    if (!(known instanceof Promise)) return known.compiled === compiled;
    // A failure has already started safe mode, and the next caller meets it there.
    known.catch(() => undefined);
    return false;
  }

  /** Makes `cached` and `current` wait, while a pause may be on its way. The promise must not reject. */
  withholdUntil(settled: Promise<void>): void {
    const withheld = settled.then(() => {
      if (this.#withheld === withheld) this.#withheld = null;
    });
    this.#withheld = withheld;
  }

  warm(workspaceId: string): void {
    this.cached(workspaceId).catch(() => undefined);
  }

  /**
   * Read from the database, and sure to stay true until the transaction ends. A pause waits for that, so this is for
   * short work that begins something.
   */
  async current(tx: Transaction, workspaceId: string): Promise<Snapshot> {
    while (this.#withheld) await this.#withheld;
    await shareSettingsAndPauses(tx, workspaceId);
    return this.unstoredPauses.over(await this.reread(tx, workspaceId));
  }

  /** Like `current`, except that a pause may commit meanwhile. It is for work that begins nothing, and may be long. */
  async currentExceptPauses(tx: Transaction, workspaceId: string): Promise<Snapshot> {
    await shareSettings(tx, workspaceId);
    return this.unstoredPauses.over(await this.reread(tx, workspaceId));
  }

  /** Reads the values as they are stored, before they are compiled for the rails. */
  stored(workspaceId: string, database: Queryable = this.platform.database): Promise<StoredSettings> {
    return this.reader.readAll(database, workspaceId);
  }

  /** Reads the settings with this transaction's own changes, and takes no lock. */
  async reread(tx: Transaction, workspaceId: string): Promise<Snapshot> {
    await tx.em.flush();
    const read = (stamp?: string) => this.reader.read(tx, workspaceId, stamp);
    return (await this.#compiled.refresh(workspaceId, read)).snapshot;
  }

  /** The one way for an owner to change what the rails read, pauses aside. A service's `…Within` methods run inside it. */
  change<T>(person: Person, work: (tx: Transaction, before: Snapshot) => Promise<T>): Promise<T> {
    return this.observe(person.workspaceId, async (tx, before) => {
      await assertStillHolds(tx, person, 'OWNER');
      return work(tx, before);
    });
  }

  /** Stores a change with no person at hand, such as a tool's new definition. It must allow nothing new. */
  observe<T>(workspaceId: string, work: (tx: Transaction, before: Snapshot) => Promise<T>): Promise<T> {
    return this.platform.database.transaction(async (tx) => {
      await lockSettings(tx, workspaceId);
      tx.publish({ topic: 'SETTINGS', workspaceId });
      return work(tx, await this.reread(tx, workspaceId));
    });
  }
}
