import { ApiError } from '../platform/errors.ts';
import type { SafetyRole } from '../platform/graphql/directives.ts';
import { includesRole, type WorkspaceRole } from './workspace.entity.ts';

export interface Seat {
  role: WorkspaceRole;
  workspace: { id: string; name: string };
}

/**
 * Proof of a sign-in cookie. Its private member means that no plain object passes for one, and the linter lets only
 * sign-in import more than its type.
 */
export class Person {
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
    /** Tells this browser's sign-in from their others. */
    readonly sessionId: string,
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
    return role === 'OPERATOR' ? this.isOperator : this.seat !== null && includesRole(this.seat.role, role);
  }
}
