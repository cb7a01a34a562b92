export type Topic =
  | 'SETTINGS'
  | 'PAUSE'
  | 'HELD_ACTIONS'
  | 'RUNS'
  | 'REFUSALS'
  | 'ESCALATIONS'
  | 'ACTIVITY'
  | 'ACCESS'
  | 'NOTIFICATIONS'
  /** An event waits for the notifier. */
  | 'NOTIFIER'
  /** An agent has its first open hold for a tool. */
  | 'HELD_TOOLS'
  /** These agents are registered. */
  | 'AGENTS'
  /** These connections were removed or pointed somewhere else. */
  | 'CONNECTIONS_GONE'
  /** An MCP client has given up on these calls. */
  | 'CALLS_CANCELLED'
  /** A message waits at these places, for the replica that runs an MCP call. */
  | 'HANDOVERS'
  /** An MCP client has set its log level. The ids are the client's and the level. */
  | 'LOG_LEVEL'
  /** These MCP clients have ended their sessions. */
  | 'CLIENTS_GONE'
  /** This process entered or left safe mode. */
  | 'SAFE_MODE'
  /** Changes may have been missed: drop caches and send the current state again. */
  | 'RESYNC';

/** A change says that something changed and carries no new value, so a listener reads the value itself. */
export interface Change {
  topic: Topic;
  /** The id is null for a change that concerns every workspace. */
  workspaceId: string | null;
  ids?: readonly string[];
}

type Listener = (change: Change) => void;

/** Hands each committed change, from this process or another, to whoever listens here. */
export class Changes {
  readonly #listeners = new Map<string | null, Set<Listener>>();

  /**
   * A null id listens to every workspace. Such listeners are called first, so that caches are dropped before a
   * subscription reads them.
   */
  listen(workspaceId: string | null, listener: Listener): () => void {
    const listeners = this.#listeners.get(workspaceId) ?? new Set();
    this.#listeners.set(workspaceId, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.#listeners.delete(workspaceId);
    };
  }

  emit(change: Change): void {
    const workspaces = change.workspaceId === null ? this.#listeners.keys() : [change.workspaceId];
    for (const workspaceId of new Set([null, ...workspaces])) {
      for (const listener of this.#listeners.get(workspaceId) ?? []) listener(change);
    }
  }
}
