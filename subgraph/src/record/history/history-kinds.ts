import type { ActivityKind } from '../activity/activity-kinds.ts';

export const HISTORY_KINDS = ['WENT_AHEAD', 'WAITED', 'REFUSED', 'DECIDED', 'ENDED', 'CHANGED'] as const;
export type HistoryKind = (typeof HISTORY_KINDS)[number];

const DECISIONS: ActivityKind[] = [
  'APPROVAL_ADDED',
  'APPROVAL_TAKEN_BACK',
  'ACTION_APPROVED',
  'ACTION_REJECTED',
  'ACTION_WITHDRAWN',
  'REJECTION_LIFTED',
  'ACTION_SETTLED',
  'ESCALATION_RESOLVED',
];

const ENDINGS: ActivityKind[] = ['ACTION_EXECUTED', 'ACTION_FAILED', 'ACTION_UNKNOWN', 'ACTION_DISCARDED'];

export const kindOfActivity = (kind: ActivityKind): HistoryKind =>
  DECISIONS.includes(kind) ? 'DECIDED' : ENDINGS.includes(kind) ? 'ENDED' : 'CHANGED';
