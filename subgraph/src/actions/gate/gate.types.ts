import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { GateFactInput } from '../holds/fact.entity.ts';
import { HeldAction } from '../holds/held-action.entity.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import {
  CategoryEnum,
  OutcomeEnum,
  RailEnum,
  ReasonEnum,
  type Outcome,
} from '../../platform/graphql/enums.ts';
import { Json } from '../../platform/graphql/scalars.ts';
import type { Category } from '../../policy/categories.ts';
import type { RailId, ReasonCode } from '../../policy/verdict.ts';
import { GateContext } from '../../settings/call-context.ts';
import { GateSessionInput } from './session.ts';

@InputType(doc('An action that an agent wants to take.'))
export class GateInput {
  @Field(() => String, doc("The tool's name, which gives its category. Arguments can only tighten."))
  tool!: string;
  @Field(() => Json, doc('Its arguments: 8 MiB and 64 levels at most.')) payload!: unknown;
  @Field(
    () => GateContext,
    maybe('Where it runs, which is part of what is approved. Ignored for a tool that has a connection.'),
  )
  context?: GateContext | null;
  @Field(() => ID, maybe('Needed with a service key. An agent key may name only its own agent.')) agentId?:
    | string
    | null;
  @Field(() => ID, maybe('The run that it is part of, which must be RUNNING.')) runId?: string | null;
  @Field(() => Int, maybe("Whole credits. Can raise the tool's declared cost, never lower it.")) cost?:
    | number
    | null;

  @Field(() => GateSessionInput, maybe("The coding agent's session that asks, in place of a `runId`."))
  session?: GateSessionInput | null;

  @Field(
    () => String,
    maybe('Names this ask for 90 days, so that a repeat is neither run nor charged twice.'),
  )
  idempotencyKey?: string | null;

  @Field(() => Int, maybe('If it is held, wait this long (50 at most) for a decision before answering.'))
  waitSeconds?: number | null;

  @Field(
    () => ID,
    maybe('The hold that this call was given and still waits for, so that it is never taken for a new ask.'),
  )
  waitingFor?: string | null;

  @Field(
    () => String,
    maybe('Untrusted prompt text. Read only after the verdict, to label widening attempts; never stored.'),
  )
  instructions?: string | null;

  @Field(() => [GateFactInput], maybe('If it is held, up to 50 things whose change would make it stale.'))
  dependsOn?: GateFactInput[] | null;
}

@ObjectType(doc("The gate's answer. A hold or a refusal is data, not an error."))
export class GateVerdict {
  @Field(() => OutcomeEnum, doc('What the caller should do.')) outcome!: Outcome;
  @Field(() => ID, maybe('Names the receipt line, and settles its cost.')) actionId?: string | null;
  @Field(() => CategoryEnum, maybe('The category that decided, where several apply.'))
  category?: Category | null;
  @Field(() => RailEnum, maybe('The rail that held or refused it.')) rail?: RailId;
  @Field(() => ReasonEnum, maybe('Why it was held or refused.')) reason?: ReasonCode;

  @Field(
    () => String,
    doc('One or two sentences for the model: what happened, and whether to wait, retry or give up.'),
  )
  message!: string;

  @Field(
    () => Boolean,
    doc('True if this is the stored outcome of an earlier ask, and nothing ran for this one.'),
  )
  replayed!: boolean;

  @Field(
    () => [String],
    doc(
      "People's answers to this agent's escalations, worded for the model. Each is given once, and ends `message` too.",
    ),
  )
  escalationAnswers!: string[];

  @Field(() => HeldAction, maybe('The held action that this ask made or repeats.')) heldAction?: HeldAction;
  @Field(() => String, maybe('With CLAIMED, the token for `completeHeldAction`.')) claimToken?: string;
  @Field(() => Json, maybe('With PERFORMED, what the tool answered, with credentials masked.'))
  result?: unknown;
  @Field(() => String, maybe('With PERFORMED, why it failed or may not have happened.')) error?:
    | string
    | null;
}

/** What the caller is told. What is left out is false, or empty. */
export type Answer = Omit<GateVerdict, 'replayed' | 'escalationAnswers'> & Partial<GateVerdict>;
