import { graphqlEnum } from '../../platform/graphql/enums.ts';

const STATES = [
  'WAITING',
  'APPROVED',
  'EXECUTING',
  'EXECUTED',
  'FAILED',
  'UNKNOWN',
  'REJECTED',
  'WITHDRAWN',
  'EXPIRED',
  'DISCARDED',
] as const;
export type HeldState = (typeof STATES)[number];

export const HeldStateEnum = graphqlEnum(
  'HeldActionState',
  'Where a held action stands. UNKNOWN means that it may or may not have happened, and a person must settle it.',
  STATES,
);

/** A state that is not listed is final. */
export const NEXT_STATES: Partial<Record<HeldState, HeldState[]>> = {
  WAITING: ['APPROVED', 'REJECTED', 'EXPIRED', 'DISCARDED'],
  APPROVED: ['EXECUTING', 'WITHDRAWN', 'EXPIRED', 'DISCARDED', 'WAITING', 'FAILED', 'UNKNOWN'],
  EXECUTING: ['EXECUTED', 'FAILED', 'UNKNOWN', 'APPROVED'],
  UNKNOWN: ['EXECUTED', 'FAILED'],
};

/** The action was begun, and its outcome is known. */
export const PERFORMED_STATES: HeldState[] = ['EXECUTED', 'FAILED'];

/** The action is waiting or approved, and has not begun. */
export const OPEN_STATES: HeldState[] = ['WAITING', 'APPROVED'];

/** A person said no, or must first find out what happened. The same call is refused, even with a new key. */
export const BARRING_STATES: HeldState[] = ['REJECTED', 'WITHDRAWN', 'UNKNOWN'];

/** The action never ran and nobody turned it down, so the same call is a new ask. */
export const FORGOTTEN_STATES: HeldState[] = ['EXPIRED', 'DISCARDED'];
