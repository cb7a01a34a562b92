import { LRUCache } from 'lru-cache';
import { ApiError } from '../platform/errors.ts';
import type { SafetyRole } from '../platform/graphql/directives.ts';
import type { Platform } from '../platform/platform.ts';
import { hashToken } from '../platform/tokens.ts';
import type { Auth } from './auth.ts';
import type { WorkspaceRole } from './workspace.entity.ts';

export interface Seat {
  role: WorkspaceRole;
  workspace: { id: string; name: string };
}

const RANK: Record<WorkspaceRole, number> = { MEMBER: 0, APPROVER: 1, OWNER: 2 };

/** Proof of a sign-in cookie. Only its type is exported, so nothing outside this file can make one. */
class Person {
  readonly kind = 'person';
  readonly agentId = null;

  constructor(
    private readonly user: { id: string; name: string; email: string },
    readonly isOperator: boolean,
    readonly seats: Seat[],
    /** Their place in the workspace that this request is about. */
    readonly seat: Seat | null,
    /** When their session ends, unless it is extended first. */
    readonly signedInUntil: Date,
  ) {}

  get id(): string {
    return this.user.id;
  }

  get name(): string {
    return this.user.name;
  }

  get email(): string {
    return this.user.email;
  }

  get workspaceId(): string {
    if (this.seat) return this.seat.workspace.id;
    throw new ApiError(
      'NOT_FOUND',
      'You are not a member of that workspace. Ask one of its owners to invite you.',
    );
  }

  get hasExpired(): boolean {
    return this.signedInUntil.getTime() <= Date.now();
  }

  holds(role: SafetyRole): boolean {
    return role === 'OPERATOR' ? this.isOperator : this.seat !== null && RANK[this.seat.role] >= RANK[role];
  }
}

export type { Person };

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
