import { LRUCache } from 'lru-cache';
import { Person, type Seat } from '../../callers/person.ts';
import type { Platform } from '../../platform/platform.ts';
import { hashToken } from '../../platform/secrets/tokens.ts';
import type { Auth } from './auth.ts';

const SEATS = `
  select exists (select from operator where user_id = $1) as is_operator, coalesce((
    select json_agg(json_build_object('role', m.role, 'workspace', json_build_object('id', w.id, 'name', w.name))
                    order by m.joined_at, w.id)
    from membership m join workspace w on w.id = m.workspace_id where m.user_id = $1), '[]') as seats`;

export class Sessions {
  /** Used in safe mode only, when nothing can be changed, so that an open page can still say what is going on. */
  readonly #lastSeen = new LRUCache<string, Person>({ max: 5000, ttl: 60 * 60 * 1000 });

  constructor(
    private readonly platform: Platform,
    private readonly auth: Auth,
  ) {
    platform.changes.listen(null, ({ topic, ids }) => {
      if (topic !== 'ACCESS') return;
      for (const [key, person] of this.#lastSeen) if (ids?.includes(person.id)) this.#lastSeen.delete(key);
    });
  }

  /** With no workspace named, it is the first that they joined. */
  async identify(cookie: string, workspaceId: string | undefined): Promise<Person | null> {
    const { safeMode } = this.platform;
    const key = hashToken(`${workspaceId}\n${cookie}`);
    try {
      const person = await safeMode.guard(() => this.#read(cookie, workspaceId));
      this.#lastSeen.set(key, person ?? undefined);
      return person;
    } catch (error) {
      const known = safeMode.active && this.#lastSeen.get(key);
      if (known && !known.hasExpired) return known;
      throw error;
    }
  }

  async #read(cookie: string, workspaceId: string | undefined): Promise<Person | null> {
    const headers = new Headers({ cookie });
    const session = await this.auth.api.getSession({ headers, query: { disableRefresh: true } });
    if (!session) return null;
    const [row] = await this.platform.database.query<{ isOperator: boolean; seats: Seat[] }>(SEATS, [
      session.user.id,
    ]);
    const { isOperator, seats } = row!;
    const seat = workspaceId
      ? seats.find(({ workspace }) => workspace.id === workspaceId.toLowerCase())
      : seats[0];
    return new Person(session.user, isOperator, seats, seat ?? null, session.session.expiresAt);
  }
}
