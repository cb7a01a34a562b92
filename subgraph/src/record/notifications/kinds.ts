import type { WorkspaceRole } from '../../callers/workspace.entity.ts';
import { graphqlEnum } from '../../platform/graphql/enums.ts';

export const KINDS = [
  'HELD',
  'REMINDER',
  'EXPIRING',
  'FAILED',
  'UNKNOWN',
  'ESCALATION',
  'CAP_REACHED',
  'WIDENING_ATTEMPT',
  'PAUSED',
  'RESUMED',
  'RECORD_BROKEN',
] as const;
export type Kind = (typeof KINDS)[number];

export const KindEnum = graphqlEnum(
  'SafetyNotificationKind',
  'What a notification is about. FAILED and UNKNOWN are outcomes of held actions. Later releases may add kinds.',
  KINDS,
);

export const CHANNELS = ['IN_APP', 'EMAIL', 'WEBHOOK', 'PUSH'] as const;
export type Channel = (typeof CHANNELS)[number];

export const ChannelEnum = graphqlEnum('SafetyNotificationChannel', 'Where a notification goes.', CHANNELS);

/** An agent may be waiting on these, so their quiet time applies only in a flood. */
export const PROMPT_KINDS: Kind[] = ['HELD', 'REMINDER', 'ESCALATION'];

/** After a message leaves, the next of its group waits this long and gathers whatever happens meanwhile. */
export const QUIET_MINUTES: Record<Kind, number> = {
  HELD: 5,
  REMINDER: 5,
  EXPIRING: 5,
  FAILED: 5,
  UNKNOWN: 5,
  ESCALATION: 5,
  CAP_REACHED: 60,
  WIDENING_ATTEMPT: 60,
  PAUSED: 0,
  RESUMED: 0,
  RECORD_BROKEN: 60,
};

/** What a person has chosen. A kind that they have not touched follows their role. */
export type Choices = Partial<Record<Kind, Channel[]>>;

export function channelsFor(kind: Kind, role: WorkspaceRole, choices: Choices | null): readonly Channel[] {
  const chosen = choices?.[kind];
  if (chosen) return chosen;
  if (role === 'MEMBER') return kind === 'PAUSED' || kind === 'RESUMED' ? ['IN_APP'] : [];
  const forOwners = kind === 'CAP_REACHED' || kind === 'WIDENING_ATTEMPT' || kind === 'RECORD_BROKEN';
  return role === 'APPROVER' && forOwners ? [] : CHANNELS;
}
