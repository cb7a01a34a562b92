import type { Transaction } from '../../platform/database/transaction.ts';
import type { Refusal } from '../refusals/refusal.entity.ts';
import type { Kind } from './kinds.ts';
import { MAX_SUBJECT_IDS, NotificationEvent } from './notification.entity.ts';
import type { Subject } from './subject.type.ts';

/** Commits with what it reports, so that neither exists without the other. The notifier does the rest. */
export function notify(
  tx: Transaction,
  workspaceId: string | null,
  kind: Kind,
  subject: Subject,
  more: Partial<Pick<NotificationEvent, 'count' | 'userIds' | 'subjectIds'>> = {},
): void {
  const subjectIds = subject.id ? [subject.id] : [];
  tx.insert(NotificationEvent, { workspaceId, kind, subject, subjectIds, count: 1, ...more });
  tx.publish({ topic: 'NOTIFIER', workspaceId: null });
}

/**
 * Notifies about a held action or an escalation. Only its id, agent and tool are passed on.
 * With `userIds`, only those people and the shared channel hear of it, each on the channels that they have chosen.
 */
export function notifyAbout(
  tx: Transaction,
  kind: Kind,
  { workspaceId, id, agentId, tool }: Subject & { workspaceId: string },
  userIds: string[] | null = null,
): void {
  notify(tx, workspaceId, kind, { id, agentId, tool }, { userIds });
}

type Logged = Pick<Refusal, 'workspaceId' | 'outcome' | 'reason'> &
  Partial<Pick<Refusal, 'agentId' | 'tool' | 'heldActionId'>> & { approverIds?: string[] | null };

const OF_THE_LOG: [Kind, (row: Logged) => boolean][] = [
  ['HELD', (row) => row.outcome === 'HOLD'],
  ['CAP_REACHED', (row) => row.reason === 'CAP_REACHED'],
  ['WIDENING_ATTEMPT', (row) => row.reason === 'INSTRUCTION_WIDENING_ATTEMPT'],
];

/** Verdicts are noticed as the refusal log is written, after the agent has had its answer. */
export function notifyOfVerdicts(tx: Transaction, rows: Logged[]): void {
  for (const [kind, matches] of OF_THE_LOG) {
    const audienceOf = (row: Logged) => (kind === 'HELD' && row.approverIds) || null;
    const byAudience = new Map<string, Logged[]>();
    for (const row of rows.filter(matches)) {
      const key = `${row.workspaceId} ${audienceOf(row)?.join()}`;
      if (!byAudience.has(key)) byAudience.set(key, []);
      byAudience.get(key)!.push(row);
    }
    for (const own of byAudience.values()) {
      const latest = own.at(-1)!;
      const { workspaceId, heldActionId: id, agentId, tool } = latest;
      const subjectIds = own.slice(0, MAX_SUBJECT_IDS).flatMap(({ heldActionId }) => heldActionId ?? []);
      notify(
        tx,
        workspaceId,
        kind,
        { id, agentId, tool },
        { count: own.length, subjectIds, userIds: audienceOf(latest) },
      );
    }
  }
}
