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
  'UNREPORTED',
] as const;
export type HeldState = (typeof STATES)[number];

export const HeldStateEnum = graphqlEnum(
  'HeldActionState',
  'Where a held action stands. UNKNOWN means that it may or may not have happened, and a person must settle it. UNREPORTED means that a session began it and did not say how it ended, as after Ctrl-C.',
  STATES,
);

/** A state that is not listed is final. */
export const NEXT_STATES: Partial<Record<HeldState, HeldState[]>> = {
  WAITING: ['APPROVED', 'REJECTED', 'EXPIRED', 'DISCARDED'],
  APPROVED: ['EXECUTING', 'WITHDRAWN', 'EXPIRED', 'DISCARDED', 'WAITING', 'FAILED', 'UNKNOWN'],
  EXECUTING: ['EXECUTED', 'FAILED', 'UNKNOWN', 'UNREPORTED', 'APPROVED'],
  UNKNOWN: ['EXECUTED', 'FAILED'],
  UNREPORTED: ['EXECUTED', 'FAILED'],
};

/** An UNREPORTED action is closed, since nothing waits on it, though a late report still corrects it. */
export const isClosed = (state: HeldState): boolean => state === 'UNREPORTED' || !NEXT_STATES[state];

/** The action was claimed, and no outcome has been reported. */
export const CLAIMED_STATES: HeldState[] = ['EXECUTING', 'UNKNOWN', 'UNREPORTED'];

/** The action was begun, and its outcome is known. */
export const PERFORMED_STATES: HeldState[] = ['EXECUTED', 'FAILED'];

export const BEGUN_STATES: HeldState[] = [...CLAIMED_STATES, ...PERFORMED_STATES];

/** The action is waiting or approved, and has not begun. */
export const OPEN_STATES: HeldState[] = ['WAITING', 'APPROVED'];

/** A person said no, or must first find out what happened. The same call is refused, even with a new key. */
export const BARRING_STATES: HeldState[] = ['REJECTED', 'WITHDRAWN', 'UNKNOWN'];

/** The action never ran and nobody turned it down, so the same call is a new ask. */
export const FORGOTTEN_STATES: HeldState[] = ['EXPIRED', 'DISCARDED'];
