import { storableText } from '../../platform/input.ts';
import type { Kind } from './kinds.ts';
import type { Subject } from './subject.type.ts';

export interface Occurrence {
  kind: Kind | 'TEST';
  count: number;
  subject: Subject;
  happenedAt: Date;
}

const HEADLINES: Record<Occurrence['kind'], [one: string, many?: string]> = {
  HELD: ['An action was held for a decision', '# actions were held for a decision'],
  REMINDER: ['A held action still waits for a decision', '# reminders of held actions that still wait'],
  EXPIRING: ['A held action will expire within 7 days', '# held actions will expire within 7 days'],
  FAILED: ['An approved action failed', '# approved actions failed'],
  UNKNOWN: ['An action may or may not have run', '# actions may or may not have run'],
  ESCALATION: ['A question needs a person', '# questions need a person'],
  CAP_REACHED: ['A cap refused an action', 'A cap refused # actions'],
  WIDENING_ATTEMPT: [
    'A request claimed a permission that it does not have',
    '# requests claimed a permission that they do not have',
  ],
  PAUSED: ['Paused'],
  RESUMED: ['Resumed'],
  RECORD_BROKEN: ['The record failed its verification'],
  TEST: ['This is a test message'],
};

export function pathOf({ kind, count, subject: { id } }: Omit<Occurrence, 'happenedAt'>): string {
  if (kind === 'TEST') return '/notifications';
  if (kind === 'PAUSED' || kind === 'RESUMED') return '/pause';
  if (kind === 'RECORD_BROKEN') return '/history';
  if (kind === 'CAP_REACHED') return '/refusals?rail=CAPS';
  if (kind === 'WIDENING_ATTEMPT') return '/refusals';
  // A failed action has left the inbox's list, so the latest is opened even when there are several.
  if (count > 1 && kind !== 'FAILED') return '/inbox';
  return `/inbox?${kind === 'ESCALATION' ? 'escalation' : 'held'}=${id}`;
}

/** Quotes untrusted text as one short line, with no invisible characters and nothing that reads as a link. */
export const quote = (text: string, max = 80) =>
  `"${storableText(text, max)
    .replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}"]/gu, '\uFFFD')
    .replaceAll('://', '[:]//')}"`;

function detailOf({ count, subject: { agentId, tool, scopeId, scope, by } }: Occurrence): string {
  const names = Object.entries({ agent: agentId, tool, [scope?.toLowerCase() ?? '']: scopeId, by });
  const detail = names.flatMap(([label, name]) => (name ? [`${label} ${quote(name)}`] : [])).join(', ');
  return detail && `${count > 1 ? 'The latest' : 'Details'}: ${detail}.`;
}

/** No agent's text is in the title, which becomes a mail header and Slack's preview. */
export function word(occurrence: Occurrence, workspace: { id: string; name: string }, publicUrl: string) {
  const { kind, count, subject } = occurrence;
  const [one, many = one] = HEADLINES[kind];
  const headline = count === 1 ? one : many.replace('#', count.toLocaleString('en'));
  const scope = subject.scope && `${subject.scopeId ? 'one' : 'the'} ${subject.scope.toLowerCase()}`;
  const link = (path: string) => {
    const url = new URL(path, publicUrl);
    url.searchParams.set('workspace', workspace.id);
    return url.href;
  };
  return {
    title: `${headline}${scope ? ` ${scope}` : ''} in ${quote(workspace.name)}`,
    detail: detailOf(occurrence),
    url: link(pathOf(occurrence)),
    settingsUrl: link('/notifications'),
  };
}

export interface HoldHeadline {
  id: string;
  headline: string;
}

export type Letter = Occurrence &
  ReturnType<typeof word> & {
    id: string;
    workspace: { id: string; name: string };
    /** Only for a shared channel whose owner has asked for headlines. */
    holds?: HoldHeadline[];
  };

/** Why a message was not delivered, in words that name no address. */
export interface Failure {
  problem: string;
  /** Trying again will not help. */
  isFinal: boolean;
  /** The HTTP status, if there was an answer. */
  status?: number;
}
