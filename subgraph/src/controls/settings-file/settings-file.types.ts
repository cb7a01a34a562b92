import { Field, ID, Int, ObjectType, registerEnumType } from 'type-graphql';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { graphqlEnum } from '../../platform/graphql/enums.ts';
import { EFFECTS, type Effect } from './effects.ts';
import { LISTS } from './format.ts';

export const SECTIONS = ['workspace', 'ladder', 'grants', ...LISTS] as const;
const KINDS = ['ADDED', 'CHANGED', 'REMOVED'] as const;

const SectionEnum = Object.fromEntries(
  SECTIONS.map((name) => [name.replace(/[A-Z]/, '_$&').toUpperCase(), name]),
);
registerEnumType(SectionEnum, { name: 'SettingsSection', description: 'A section of the settings file.' });
const KindEnum = graphqlEnum('SettingsChangeKind', 'What becomes of an entry.', KINDS);
const EffectEnum = graphqlEnum(
  'SettingsChangeEffect',
  'Whether a change lets more through. MAY_LOOSEN means that Handrail cannot tell.',
  EFFECTS,
);

@ObjectType(doc('One entry in which a file differs from the settings.'))
export class SettingsChange {
  @Field(() => SectionEnum, doc('Its section.')) section!: (typeof SECTIONS)[number];
  @Field(() => String, doc("The entry's name. Empty for the workspace and its grants.")) name!: string;
  @Field(() => KindEnum, doc('What becomes of it.')) kind!: (typeof KINDS)[number];
  @Field(() => EffectEnum, doc('The most worrying effect of any of its lines.')) effect!: Effect;
  @Field(() => [String], doc('Its values that stay, unless there are many.')) kept!: string[];
  @Field(() => [String], doc('Its values that go.')) removed!: string[];
  @Field(() => [String], doc('Its new values.')) added!: string[];
}

@ObjectType(doc('How a file differs from the settings.'))
export class SettingsDiff {
  @Field(() => [SettingsChange], doc('Empty if nothing differs.')) changes!: SettingsChange[];
  @Field(() => String, maybe("Why the ladder's rules keep it from being proposed as it is.")) obstacle!:
    | string
    | null;
}

const OUTCOMES = ['ALLOW', 'HOLD', 'REFUSE'] as const;
export type Outcome = (typeof OUTCOMES)[number];
const OutcomeEnum = graphqlEnum('ReplayedOutcome', 'What the rails make of a call.', OUTCOMES);

@ObjectType(doc("One agent's past calls of one tool that would have had another outcome."))
export class ReplayedCalls {
  @Field(() => ID, doc('The agent.')) agentId!: string;
  @Field(() => String, doc('The tool.')) tool!: string;
  @Field(() => OutcomeEnum, doc('What the gate answered.')) was!: Outcome;
  @Field(() => OutcomeEnum, doc('What it would have answered.')) wouldBe!: Outcome;
  @Field(() => Int, doc('How many calls.')) count!: number;
  @Field(() => Int, doc('How many of them a person edited, rejected or withdrew.')) overruled!: number;
}

@ObjectType(
  doc(
    'What a proposal would have done to the last 30 days. Running totals of caps, and limits on the uses of permissions, are not replayed.',
  ),
)
export class SettingsReplay {
  @Field(() => Int, doc('Held calls that were judged again with their arguments.')) inFull!: number;
  @Field(() => Int, doc('Calls that were judged again by grants, categories and the ladder alone.'))
  byName!: number;
  @Field(
    () => Int,
    doc('Calls that were not judged again, such as those that a rule, a cap or a pause refused.'),
  )
  notReplayed!: number;
  @Field(() => Int, doc('Calls that would have had another outcome.')) changed!: number;
  @Field(
    () => [ReplayedCalls],
    doc('The 100 groups of those that matter most: overruled first, then the largest.'),
  )
  groups!: ReplayedCalls[];
}
