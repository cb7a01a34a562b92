import { LRUCache } from 'lru-cache';
import { Person } from '../../callers/person.ts';
import type { Platform } from '../../platform/platform.ts';
import { hashToken } from '../../platform/secrets/tokens.ts';
import type { Auth } from './auth.ts';
import { findSignedIn } from './session.store.ts';

export class Sessions {
  /** Recognises people while the database is away, so that an open page can still show its state, and pause. */
  readonly #lastSeen = new LRUCache<string, Person>({ max: 5000, ttl: 60 * 60 * 1000 });
  /** The session that each cookie was found to be signed for. Whether it still stands is read for every request. */
  readonly #sessionIds = new LRUCache<string, string>({ max: 5000 });

  constructor(
    private readonly platform: Platform,
    private readonly auth: Auth,
  ) {
    platform.changes.listen(null, ({ topic, ids }) => {
      if (topic !== 'ACCESS') return;
      for (const [key, person] of this.#lastSeen) if (ids?.includes(person.id)) this.#lastSeen.delete(key);
    });
  }

  /** A request that names no workspace is about the first one that the person joined. */
  async identify(cookie: string, workspaceId: string | undefined): Promise<Person | null> {
    const { safeMode, database } = this.platform;
    const key = hashToken(`${workspaceId}\n${cookie}`);
    try {
      const person = await safeMode.guardRead(() =>
        database.lanes.keptFor('person', () => this.#read(cookie, workspaceId)),
      );
      this.#lastSeen.set(key, person ?? undefined);
      return person;
    } catch (error) {
      const known = safeMode.active && this.#lastSeen.get(key);
      if (known && !known.hasExpired) return known;
      throw error;
    }
  }

  async #read(cookie: string, workspaceId: string | undefined): Promise<Person | null> {
    const sessionId = await this.#sessionIdOf(cookie);
    const signedIn = sessionId && (await findSignedIn(this.platform.database, sessionId));
    if (!signedIn) return null;
    const { isOperator, seats, expiresAt, ...user } = signedIn;
    const seat = workspaceId
      ? seats.find(({ workspace }) => workspace.id === workspaceId.toLowerCase())
      : seats[0];
    const person = new Person(user, isOperator, seats, seat ?? null, expiresAt, sessionId);
    return person.hasExpired ? null : person;
  }

  async #sessionIdOf(cookie: string): Promise<string | undefined> {
    const key = hashToken(cookie);
    const known = this.#sessionIds.get(key);
    if (known) return known;
    const id = (await this.auth.sessionOf(cookie, { disableRefresh: true }))?.session.id;
    this.#sessionIds.set(key, id);
    return id;
  }
}
