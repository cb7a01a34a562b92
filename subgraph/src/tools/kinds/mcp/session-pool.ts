import { isDeepStrictEqual } from 'node:util';
import type { Client } from '@modelcontextprotocol/client';
import { BUSY, UndeliveredError } from '../../../actions/holds/delivery.ts';
import { NotConnectedError, type Outbound } from '../../../platform/outbound/index.ts';
import { Session, type SessionTarget } from './session.ts';

export interface SessionLimits {
  idleMs: number;
  /** The most sessions that one connection has, to a command or over HTTP. A command's session is a process. */
  command: number;
  http: number;
}

const LIMITS: SessionLimits = { idleMs: 30 * 60 * 1000, command: 16, http: 256 };

interface Entry {
  target: SessionTarget;
  session: Session;
  /** Null while only Handrail has used the session, to list tools. */
  agentId: string | null;
  /** Requests in flight. A session is closed only when it has none. */
  users: number;
  idleTimer: NodeJS.Timeout;
}

/** One session for each agent on each connection, so that no agent finds what another left in a server. */
export class SessionPool {
  /** By connection, with the least recently used first. */
  readonly #current = new Map<string, Set<Entry>>();
  /** Every open session, including those that have been replaced and are finishing a call. */
  readonly #open = new Set<Entry>();
  readonly #ending = new Set<Promise<void>>();
  #closed = false;
  onListChange: (connectionId: string) => void = () => {};

  constructor(
    private readonly outbound: Outbound,
    private readonly limits = LIMITS,
  ) {}

  has(target: SessionTarget, agentId: string | null): boolean {
    return this.#find(target, agentId) !== undefined;
  }

  /** The open session that `use` would give this agent, unless the connection has changed since it began. */
  sessionOf(target: SessionTarget, agentId: string): Session | undefined {
    const entry = this.#find(target, agentId);
    return entry && isDeepStrictEqual(entry.target, target) ? entry.session : undefined;
  }

  /**
   * With a null `agentId` the work must only list things, because it may borrow any agent's session.
   * A session whose work throws is replaced, unless `keepsSession` says that the fault was only that request's.
   */
  async use<T>(
    target: SessionTarget,
    agentId: string | null,
    work: (client: Client, session: Session) => Promise<T>,
    keepsSession: (error: unknown) => boolean,
  ): Promise<T> {
    const entry = this.#take(target, agentId);
    entry.users += 1;
    let began = false;
    try {
      await entry.session.ready;
      began = true;
      return await work(entry.session.client, entry.session);
    } catch (error) {
      if (!began || !keepsSession(error)) this.#retire(entry);
      throw error;
    } finally {
      entry.users -= 1;
      if (!this.#current.get(target.connectionId)?.has(entry)) this.#retire(entry);
      else if (agentId !== null || entry.agentId === null) entry.idleTimer.refresh();
    }
  }

  release(connectionId: string): void {
    for (const entry of this.#entriesOf(connectionId)) this.#retire(entry);
  }

  /** A shared session is meant to outlast its clients. */
  releaseClient(client: string): void {
    for (const entry of this.#open)
      if (entry.session.conversations.forget(client) && !entry.target.shared) this.#retire(entry);
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const entry of this.#open) this.#end(entry);
    await Promise.all(this.#ending);
  }

  #entriesOf(connectionId: string): Entry[] {
    return [...(this.#current.get(connectionId) ?? [])];
  }

  /** The first agent takes over a session that has only listed tools, so one agent needs only one process. */
  #find({ connectionId, shared }: SessionTarget, agentId: string | null): Entry | undefined {
    return this.#entriesOf(connectionId).findLast(
      (entry) => shared || agentId === null || entry.agentId === null || entry.agentId === agentId,
    );
  }

  #take(target: SessionTarget, agentId: string | null): Entry {
    if (this.#closed) throw new NotConnectedError('the server', new Error('Handrail is stopping'));
    const { connectionId } = target;
    const [oldest] = this.#current.get(connectionId) ?? [];
    if (oldest && !isDeepStrictEqual(oldest.target, target)) this.release(connectionId);
    const entry = this.#find(target, agentId) ?? this.#start(target);
    entry.agentId ??= agentId;
    const entries = this.#current.get(connectionId) ?? new Set();
    entries.delete(entry);
    this.#current.set(connectionId, entries.add(entry));
    return entry;
  }

  #start(target: SessionTarget): Entry {
    const entries = this.#entriesOf(target.connectionId);
    if (entries.length >= this.limits['url' in target.server ? 'http' : 'command']) {
      const idlest = entries.find(({ users }) => users === 0);
      if (!idlest) throw new UndeliveredError(BUSY);
      this.#retire(idlest);
    }
    const endIfIdle = () => (entry.users === 0 ? this.#retire(entry) : entry.idleTimer.refresh());
    const entry: Entry = {
      target,
      session: new Session(this.outbound, target, () => this.onListChange(target.connectionId)),
      agentId: null,
      users: 0,
      idleTimer: setTimeout(() => void endIfIdle(), this.limits.idleMs).unref(),
    };
    this.#open.add(entry);
    return entry;
  }

  #retire(entry: Entry): void {
    const { connectionId } = entry.target;
    const entries = this.#current.get(connectionId);
    if (entries?.delete(entry) && entries.size === 0) this.#current.delete(connectionId);
    if (entry.users === 0) this.#end(entry);
  }

  #end(entry: Entry): void {
    if (!this.#open.delete(entry)) return;
    clearTimeout(entry.idleTimer);
    const ending = entry.session.close().finally(() => this.#ending.delete(ending));
    this.#ending.add(ending);
  }
}
