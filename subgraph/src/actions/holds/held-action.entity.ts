import { Entity, Formula, Index } from '@mikro-orm/core';
import { Directive, Field, ID, Int, ObjectType } from 'type-graphql';
import { SafetyActor } from '../../callers/actor.type.ts';
import {
  Column,
  KeyColumn,
  NullableColumn,
  PlainFields,
  WorkspaceColumn,
} from '../../platform/database/columns.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { CategoryEnum, RailEnum, ReasonEnum, RungEnum } from '../../platform/graphql/enums.ts';
import { DateTime } from '../../platform/graphql/scalars.ts';
import type { Category } from '../../policy/categories.ts';
import type { Rung } from '../../policy/rungs.ts';
import type { FactKind } from '../../policy/staleness.ts';
import type { RailId, ReasonCode } from '../../policy/verdict.ts';
import { hostQueueOf } from './host-queue.ts';
import { HeldStateEnum, OPEN_STATES, type HeldState } from './states.ts';
import { CLOSED_UNDECIDED } from './quota.ts';

/** A dependency's key is stored as a hash, since an address or a branch is part of the encrypted payload. */
export interface StoredDependency {
  kind: FactKind;
  keyHash: string;
  value: string | null;
  /** True if Handrail took it from the payload, in which case an edit works it out again. */
  implied?: boolean;
}

/** A restore puts this mark on each open hold. The hold stays stale, since no fact can say what happened after the backup. */
export interface RestoreMark {
  kind: 'RESTORED';
  warning: string;
}

const UNCLAIMED_AFTER_MS = 10 * 60 * 1000;
const FALSE = { default: false };
const LAZY = { lazy: true };

const partialIndex = (name: string, rest: string) =>
  Index({ name, expression: `create index ${name} on held_action ${rest}` });

@Entity()
@PlainFields()
@Index({
  name: 'held_action_to_seal',
  expression: `create index held_action_to_seal on held_action (id) where error is not null and state <> 'DISCARDED'`,
})
@Index({ properties: ['workspaceId', 'id'] })
@Index({ properties: ['workspaceId', 'storedState', 'id'] })
@Index({ properties: ['workspaceId', 'fingerprint'] })
@Index({ properties: ['workspaceId', 'closedAt'] })
@partialIndex('held_action_open', '(state, workspace_id, agent_id) where closed_at is null')
@partialIndex('held_action_by_run', '(workspace_id, run_id) where run_id is not null')
@partialIndex(
  'held_action_decided',
  '(workspace_id, decided_at) include (category, state, edited) where decided_at is not null',
)
@partialIndex(
  'held_action_decided_by_agent',
  '(workspace_id, agent_id, decided_at) where decided_at is not null',
)
@partialIndex(
  'held_action_to_erase',
  '(closed_at) where sealed_envelope is not null and closed_at is not null',
)
@partialIndex(
  'held_action_closed_undecided',
  `(workspace_id, agent_id, closed_at) include (content_bytes) where ${CLOSED_UNDECIDED}`,
)
@partialIndex('held_action_mismatched', '(id) where digest_mismatch')
@Directive('@key(fields: "id")')
@ObjectType(doc('An action that waits for a person. What they approve runs once, unchanged.'))
export class HeldAction {
  @KeyColumn('uuid')
  @Field(() => ID, doc('Its id, which also goes downstream as the idempotency key.'))
  id!: string;

  @WorkspaceColumn() workspaceId!: string;

  @Column('text')
  @Field(() => ID, doc('The agent that asked.'))
  agentId!: string;

  @NullableColumn('text')
  @Field(() => ID, maybe('The run that it asked in.'))
  runId!: string | null;

  @NullableColumn('text') missionId!: string | null;

  @Column('boolean', FALSE)
  @Field(() => Boolean, doc("Whether a coding agent's session asked. No other session can use its approval."))
  inSession!: boolean;

  @NullableColumn('text')
  @Field(() => String, maybe('The project that its session named.'))
  project!: string | null;

  get performedBySession(): boolean {
    return this.inSession && this.connectionId === null;
  }

  /** Until when a call of its session is waiting on it, and which call, if that has an id. */
  @NullableColumn('datetime') awaitedUntil!: Date | null;
  @NullableColumn('text') awaitedBy!: string | null;

  @Column('text')
  @Field(() => String, doc('The tool.'))
  tool!: string;

  @NullableColumn('uuid')
  @Field(() => ID, maybe("The connection that performs it. Null when the agent's own process does."))
  connectionId!: string | null;

  @NullableColumn('text')
  @Field(() => String, maybe("Where it will be sent. Null when the agent's own process performs it."))
  destination!: string | null;

  @Column('text')
  @Field(() => CategoryEnum, doc('The category that decided.'))
  category!: Category;

  @Column('text[]')
  @Field(() => [CategoryEnum], doc("The tool's own categories, then those that its arguments add."))
  categories!: Category[];

  @Column('text')
  @Field(
    () => RungEnum,
    doc(
      'DRAFT is approved singly; ASK may be approved in a batch. AUTO needs nobody: it waits only for a queue worker.',
    ),
  )
  rung!: Rung;

  @Column('text')
  @Field(() => RailEnum, doc('The rail that held it.'))
  rail!: RailId;

  @Column('text')
  @Field(() => ReasonEnum, doc('Why it was held.'))
  reason!: ReasonCode;

  @Column('text')
  @Field(() => String, doc('Why it was held, in a sentence.'))
  summary!: string;

  /** True if it breaks a rule that holds, so that raising the rung would not have let it through. */
  @Column('boolean') heldByRule!: boolean;

  @Column('integer')
  @Field(() => Int, doc('The credits that it will cost when it runs.'))
  cost!: number;

  @Column('text') fingerprint!: string;
  /** True once the agent has been told the outcome. The same call without a key is then a new ask. */
  @Column('boolean', FALSE) outcomeHeard!: boolean;
  @NullableColumn('uuid') repeatOfId!: string | null;

  @Column('text')
  @Field(
    () => String,
    doc(
      'SHA-256, in hex, of the RFC 8785 form of `{v: 1, agentId, tool, destination, payload}`, with `context` if it has one.',
    ),
  )
  digest!: string;

  /** The three sealed columns are encrypted and decrypted by `HeldContent`. */
  @NullableColumn('text', LAZY) sealedEnvelope!: string | null;
  @NullableColumn('text', LAZY) sealedOriginal!: string | null;
  @NullableColumn('text', LAZY) sealedResult!: string | null;
  @Column('integer') contentBytes!: number;

  @Column('boolean', FALSE)
  @Field(() => Boolean, doc('Whether a person changed the payload.'))
  edited!: boolean;

  @Column('text', { fieldName: 'state' }) storedState!: HeldState;
  @Formula('clock_timestamp()', { type: 'datetime' }) readAt!: Date;

  @Field(() => HeldStateEnum, doc('Where it stands.'))
  get state(): HeldState {
    if (!OPEN_STATES.includes(this.storedState) || this.expiresAt > this.readAt) return this.storedState;
    return this.mayHaveRun ? 'UNKNOWN' : 'EXPIRED';
  }

  @Column('json') dependencies!: (StoredDependency | RestoreMark)[];

  @NullableColumn('text')
  @Field(
    () => String,
    maybe('What has changed in the world since it was held. Approving it needs this text repeated.'),
  )
  staleReason!: string | null;

  @Column('datetime')
  @Field(() => DateTime, doc('When it was held.'))
  heldAt!: Date;

  @Column('datetime')
  @Field(
    () => DateTime,
    doc("When it can no longer be approved or begun: 14 days after it was held, or at a policy's deadline."),
  )
  expiresAt!: Date;

  /** The policy's deadline that `expiresAt` was last set from. */
  @NullableColumn('integer') deadlineMinutes!: number | null;
  /** How long it had waited when its policies' reminders were last looked at. */
  @NullableColumn('integer') remindedMinutes!: number | null;

  @NullableColumn('datetime')
  @Field(() => DateTime, maybe('When it had waited 7 days, and the owners were warned.'))
  warnedAt!: Date | null;

  @NullableColumn('json')
  @Field(() => SafetyActor, maybe('Who gave the last approval that it needed, or rejected or withdrew it.'))
  decidedBy!: SafetyActor | null;

  @NullableColumn('datetime')
  @Field(() => DateTime, maybe('When they did.'))
  decidedAt!: Date | null;

  @NullableColumn('text')
  @Field(() => String, maybe('The reason given for rejecting, withdrawing or settling it.'))
  decisionNote!: string | null;

  @Column('boolean', FALSE)
  @Field(
    () => Boolean,
    doc(
      'Whether its rejection or withdrawal meant "not yet", or has been lifted. Asking again then makes a new hold.',
    ),
  )
  mayAskAgain!: boolean;

  @NullableColumn('datetime')
  @Field(
    () => DateTime,
    maybe('The earliest that it may begin: the end of the undo delay, or the next retry.'),
  )
  runsAt!: Date | null;

  @Column('boolean', FALSE)
  @Field(() => Boolean, doc('Whether it waits its turn after a resume.'))
  awaitingRelease!: boolean;

  @Field(
    () => Boolean,
    doc(
      "Whether the agent's process, or a queue's workers, have left it approved for 10 minutes without claiming it.",
    ),
  )
  get unclaimed(): boolean {
    const claimedFromOutside = this.connectionId === null || hostQueueOf(this) !== null;
    if (this.state !== 'APPROVED' || !claimedFromOutside || this.runsAt === null) return false;
    return this.readAt.getTime() - this.runsAt.getTime() >= UNCLAIMED_AFTER_MS;
  }

  @Column('integer', { default: 0 })
  @Field(() => Int, doc('How many times it has been begun.'))
  attempts!: number;

  /** True if an attempt on an idempotent connection ended without an answer. */
  @Column('boolean', FALSE) mayHaveRun!: boolean;
  @Column('boolean', FALSE) digestMismatch!: boolean;
  @NullableColumn('text') claimHash!: string | null;
  @NullableColumn('datetime') completeBy!: Date | null;

  /** What a tool or an agent said went wrong. `error` holds only Handrail's own words, and `errorOf` reads both. */
  @NullableColumn('text') sealedError!: string | null;

  @NullableColumn('text')
  @Field(() => String, maybe('Why it failed, is unknown, was discarded or is being retried.'))
  error!: string | null;

  @NullableColumn('datetime')
  @Field(() => DateTime, maybe('When it reached a final state.'))
  closedAt!: Date | null;
}
