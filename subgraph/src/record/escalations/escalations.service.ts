import { LockMode } from '@mikro-orm/core';
import { v7 } from 'uuid';
import { actorOf } from '../../callers/actor.type.ts';
import { actingAgent, namedAgent, within, type Reach } from '../../callers/caller.ts';
import type { Person } from '../../callers/person.ts';
import { assertStillHolds } from '../../callers/still-holds.ts';
import { recordActivity } from '../activity/record-activity.ts';
import { notifyAbout } from '../notifications/raise.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { ApiError, notFound } from '../../platform/errors.ts';
import { isUuid, readName, storableText } from '../../platform/input.ts';
import { cursorAt, following, readOrderedPage, type ListOrder } from '../../platform/list-order.ts';
import { toPage, type Page, type PageArgs } from '../../platform/paging.ts';
import type { Platform } from '../../platform/platform.ts';
import { hashToken } from '../../platform/secrets/tokens.ts';
import { WriteBuffer } from '../../platform/write-buffer.ts';
import { ownCopy } from '../../policy/own-copy.ts';
import { EscalationContent } from './escalation-content.ts';
import { Escalation } from './escalation.entity.ts';
import {
  countRepeats,
  MAX_OPEN_FOR_AN_AGENT,
  MAX_OPEN_OF_A_KIND,
  takeUnheardAnswers,
  upsertEscalations,
  type Answered,
  type NewEscalation,
} from './escalation.store.ts';
import { SimilarRequests } from './similar-requests.ts';

async function upsert(
  tx: Transaction,
  content: EscalationContent,
  raised: NewEscalation[],
): Promise<Escalation[]> {
  const folded = new Map<string, NewEscalation & { id: string; count: number }>();
  for (const row of raised) {
    const key = `${row.workspaceId} ${row.kind} ${row.foldKey}`;
    const first = folded.get(key) ?? { ...row, summary: storableText(row.summary, 500), id: v7(), count: 0 };
    folded.set(key, { ...first, count: first.count + 1 });
  }
  const rows = [...folded.values()].map(({ request, ...row }) => ({
    ...row,
    ...content.seal(row.id, request),
  }));
  const stored = await upsertEscalations(tx, rows);
  for (const { workspaceId } of stored) tx.publish({ topic: 'ESCALATIONS', workspaceId });
  const newIds = new Set([...folded.values()].map(({ id }) => id));
  for (const row of stored) if (newIds.has(row.id)) notifyAbout(tx, 'ESCALATION', row);
  return stored;
}

/** The gate's snapshot lists the agents for which an answer waits. */
const announceAnswers = (tx: Transaction, workspaceId: string) =>
  tx.publish({ topic: 'SETTINGS', workspaceId });

async function close(tx: Transaction, person: Person, escalation: Escalation, answer: string | null) {
  Object.assign(escalation, { resolvedAt: await tx.now(), resolvedBy: actorOf(person), answer });
  if (answer !== null && escalation.agentId !== null) {
    escalation.answerUnheard = true;
    announceAnswers(tx, person.workspaceId);
  }
  const summary =
    escalation.kind === 'MOVE_MONEY'
      ? `Closed a request to move money from ${escalation.agentId}.`
      : `Closed the escalation: ${escalation.summary}`;
  recordActivity(tx, person, {
    kind: 'ESCALATION_RESOLVED',
    subjectId: escalation.id,
    agentId: escalation.agentId,
    tool: escalation.tool,
    summary,
    note: answer,
  });
  tx.publish({ topic: 'ESCALATIONS', workspaceId: person.workspaceId });
}

/** Raises escalations if, and when, the transaction commits. */
export const raiseEscalations = (platform: Platform, tx: Transaction, raised: NewEscalation[]) =>
  upsert(tx, new EscalationContent(platform), raised);

/** A new escalation, or the id of an open one that has been raised again. */
type Raised = NewEscalation | string;

async function store(tx: Transaction, content: EscalationContent, raised: Raised[]): Promise<void> {
  const ids = raised.filter((row) => typeof row === 'string');
  const others = raised.filter((row) => typeof row !== 'string');
  if (others.length > 0) await upsert(tx, content, others);
  if (ids.length === 0) return;
  const workspaceIds = new Set((await countRepeats(tx, ids)).map(({ workspaceId }) => workspaceId));
  for (const workspaceId of workspaceIds) tx.publish({ topic: 'ESCALATIONS', workspaceId });
}

export class EscalationsService {
  readonly buffer: WriteBuffer<Raised>;
  readonly content: EscalationContent;
  readonly similar: SimilarRequests;

  constructor(private readonly platform: Platform) {
    this.content = new EscalationContent(platform);
    this.similar = new SimilarRequests(platform.database, this.content);
    const write = (rows: Raised[]) => platform.database.transaction((tx) => store(tx, this.content, rows));
    this.buffer = new WriteBuffer('escalation', write, platform);
  }

  /** Never delays the caller and never fails. */
  raise(escalation: NewEscalation): void {
    this.buffer.push(ownCopy(escalation));
  }

  /** Counts a repeat, and never opens a second escalation if a person closes this one meanwhile. */
  raiseAgain(id: string): void {
    this.buffer.push(id);
  }

  async askOwner(reach: Reach, request: string, named?: string | null): Promise<Escalation> {
    const agentId = actingAgent(reach, named);
    const summary = await this.platform.masking.text(readName(request, 'request', 500));
    const foldKey = hashToken(`${agentId}\n${summary}`);
    const [stored] = await this.platform.database.transaction((tx) =>
      upsert(tx, this.content, [
        { workspaceId: reach.workspaceId, kind: 'AGENT_REQUEST', foldKey, summary, agentId, tool: null },
      ]),
    );
    if (stored) return stored;
    throw new ApiError(
      'LIMIT_EXCEEDED',
      `Too many requests wait for a person: the limit is ${MAX_OPEN_FOR_AN_AGENT} for an agent and ${MAX_OPEN_OF_A_KIND} for a workspace. Try again later.`,
    );
  }

  async page(
    reach: Reach,
    { open, id, agentId }: { open?: boolean | null; id?: string | null; agentId?: string | null },
    args: PageArgs,
    order: ListOrder = 'CREATED',
  ): Promise<Page<Escalation>> {
    const { size, before } = readOrderedPage(args, order);
    const byClosing = order === 'CLOSED';
    if (typeof id === 'string' && !isUuid(id)) return { items: [], nextCursor: null };
    const where = {
      ...within({ workspaceId: reach.workspaceId, agentId: namedAgent(reach, agentId) }),
      ...(id && { id }),
      $and: [following(before, 'resolvedAt'), byClosing ? { resolvedAt: { $ne: null } } : {}],
      ...(typeof open === 'boolean' && { resolvedAt: open ? null : { $ne: null } }),
    };
    await this.buffer.flush();
    const rows = await this.platform.database.read((em) =>
      em.find(Escalation, where, {
        orderBy: { ...(byClosing && { resolvedAt: 'desc' }), id: 'desc' },
        limit: size + 1,
      }),
    );
    return toPage(
      rows.map((row) => this.content.withHeadline(row)),
      size,
      (row) => cursorAt({ id: row.id, closedAt: byClosing ? row.resolvedAt : null }),
    );
  }

  async resolve(person: Person, id: string, typedAnswer?: string | null): Promise<Escalation> {
    const answer = await this.platform.masking.note(typedAnswer, 'answer');
    return this.platform.database.transaction(async (tx) => {
      const where = { workspaceId: person.workspaceId, id };
      const escalation =
        isUuid(id) && (await tx.em.findOne(Escalation, where, { lockMode: LockMode.PESSIMISTIC_WRITE }));
      if (!escalation) throw notFound('escalation');
      await assertStillHolds(tx, person, 'APPROVER');
      if (escalation.resolvedBy)
        throw new ApiError('ALREADY_DECIDED', `${escalation.resolvedBy.name} has already closed this.`);
      await close(tx, person, escalation, answer);
      return this.content.withHeadline(escalation);
    });
  }

  /** Hands over the answers that an agent has not heard. Each is handed over once. */
  takeAnswers(workspaceId: string, agentId: string): Promise<Answered[]> {
    return this.platform.database.transaction(async (tx) => {
      const answers = await takeUnheardAnswers(tx, workspaceId, agentId);
      if (answers.length > 0) announceAnswers(tx, workspaceId);
      return answers;
    });
  }

  /** Closes the escalations about unclassified tools that have just been given a category. */
  resolveClassified(tx: Transaction, person: Person, isClassified: (tool: string) => boolean): Promise<void> {
    return this.resolveKind(tx, person, 'UNCLASSIFIED_TOOL', isClassified);
  }

  async resolveKind(
    tx: Transaction,
    person: Person,
    kind: Escalation['kind'],
    isAnswered: (foldKey: string) => boolean,
  ): Promise<void> {
    const where = { workspaceId: person.workspaceId, kind, resolvedAt: null };
    for (const escalation of await tx.em.find(Escalation, where)) {
      if (isAnswered(escalation.foldKey)) await close(tx, person, escalation, null);
    }
  }
}
