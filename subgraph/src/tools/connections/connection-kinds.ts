import type { Platform } from '../../platform/platform.ts';
import type { ConnectionKind } from './connection-kind.ts';

/** Every kind of connection, by the name that is stored in `tool_connection.kind`. */
export class ConnectionKinds {
  constructor(
    { changes }: Platform,
    private readonly byName: ReadonlyMap<string, ConnectionKind>,
  ) {
    changes.listen(null, ({ topic, ids = [] }) => {
      if (topic !== 'CONNECTIONS_GONE') return;
      for (const kind of byName.values()) for (const id of ids) kind.release?.(id);
    });
  }

  /** The kind of a connection or a route. */
  of({ kind }: { kind: string }): ConnectionKind {
    const found = this.byName.get(kind);
    if (!found) throw new Error(`This version of Handrail has no ${kind} connections.`);
    return found;
  }

  /** The names of the kinds whose servers have tools of their own. */
  get thatListTools(): string[] {
    return [...this.byName].filter(([, kind]) => 'listTools' in kind).map(([name]) => name);
  }

  get thatListItems(): string[] {
    return [...this.byName].filter(([, kind]) => 'listItems' in kind).map(([name]) => name);
  }

  onListChange(listener: (connectionId: string) => void): void {
    for (const kind of this.byName.values()) kind.onListChange?.(listener);
  }

  async close(): Promise<void> {
    await Promise.all([...this.byName.values()].map(async (kind) => kind.close?.()));
  }
}
