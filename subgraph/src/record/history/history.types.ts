import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { graphqlEnum } from '../../platform/graphql/enums.ts';
import { DateTime, Json } from '../../platform/graphql/scalars.ts';
import type { ActivityKind } from '../activity/activity-kinds.ts';
import { Activity, ActivityKindEnum } from '../activity/activity.entity.ts';
import { ActionReceipt } from '../receipts/action-receipt.entity.ts';
import { Refusal } from '../refusals/refusal.entity.ts';
import { HISTORY_KINDS, type HistoryKind } from './history-kinds.ts';

const HistoryKindEnum = graphqlEnum(
  'HistoryKind',
  'A call WENT_AHEAD, WAITED or was REFUSED. A person DECIDED a held action or an escalation. A held action ENDED. Anything else CHANGED.',
  HISTORY_KINDS,
);

@InputType(doc('Narrows the history. Every given field must match.'))
export class HistoryFilter {
  @Field(() => [HistoryKindEnum], maybe('Only these kinds.')) kinds?: HistoryKind[] | null;
  @Field(() => [ActivityKindEnum], maybe('Only activity, and only of these kinds.'))
  activityKinds?: ActivityKind[] | null;
  @Field(() => ID, maybe("Only this agent's calls, and the decisions, keys and settings that concern it."))
  agentId?: string | null;
  @Field(() => ID, maybe('Only this run.')) runId?: string | null;
  @Field(() => String, maybe('Only the tool with exactly this name.')) tool?: string | null;
  @Field(() => ID, maybe('Only what this person did.')) personId?: string | null;
  @Field(() => DateTime, maybe('At or after this moment.')) from?: Date | null;
  @Field(() => DateTime, maybe('At or before this moment.')) to?: Date | null;
}

@ObjectType(doc('One thing that happened. Exactly one of `receipt`, `refusal` and `activity` is set.'))
export class HistoryEntry {
  @Field(() => ID, doc('The id of its receipt, refusal or activity.')) id!: string;
  @Field(() => HistoryKindEnum, doc('What kind of thing happened.')) kind!: HistoryKind;
  @Field(() => DateTime, doc('When.')) createdAt!: Date;
  @Field(() => ID, maybe('The agent that it concerns.')) agentId!: string | null;
  @Field(() => ID, maybe('The run that it concerns.')) runId!: string | null;
  @Field(() => String, maybe('The tool that it concerns.')) tool!: string | null;
  @Field(() => String, maybe("The call's command, path or recipient, in one masked line."))
  headline!: string | null;
  @Field(() => Json, maybe("The call's arguments with credentials masked, if its category keeps them."))
  arguments!: unknown;
  @Field(() => Boolean, doc('Whether the arguments were to be kept, and were over 8 KiB.'))
  argumentsTooLarge!: boolean;
  @Field(() => String, maybe('Why the action failed, is unknown or was discarded.')) error!: string | null;
  @Field(() => Boolean, doc('Whether its encrypted part has been altered or removed, or its key is missing.'))
  detailsUnreadable!: boolean;
  @Field(() => ActionReceipt, maybe('Set if it went ahead.')) receipt?: ActionReceipt;
  @Field(() => Refusal, maybe('Set if it waited or was refused.')) refusal?: Refusal;
  @Field(() => Activity, maybe('Set for every other kind.')) activity?: Activity;
}
