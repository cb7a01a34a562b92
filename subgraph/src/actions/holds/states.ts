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

/** Begun, with an outcome that is known. */
export const PERFORMED_STATES: HeldState[] = ['EXECUTED', 'FAILED'];

/** Held or approved, and not begun. */
export const OPEN_STATES: HeldState[] = ['WAITING', 'APPROVED'];
