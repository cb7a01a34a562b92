import { Entity, Index } from '@mikro-orm/core';
import { Field, Float, ID, InputType, ObjectType } from 'type-graphql';
import { v7 } from 'uuid';
import { Column, KeyColumn, NullableColumn, WorkspaceColumn } from '../../platform/database/columns.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { CategoryEnum, graphqlEnum } from '../../platform/graphql/enums.ts';
import type { Category } from '../../policy/categories.ts';
import { RULE_EFFECTS, RULE_KINDS, type Rule, type RuleEffect, type RuleKind } from '../../policy/rules.ts';
import { VERSION, versionOf } from '../../platform/versions.ts';

const KindEnum = graphqlEnum(
  'SafetyRuleKind',
  'RECIPIENT_DOMAINS lists the only domains allowed, in the field and in `cc` and `bcc` beside it. The PROTECTED kinds list what may not be named. MAX_AMOUNT bounds a number.',
  RULE_KINDS,
);
const EffectEnum = graphqlEnum(
  'SafetyRuleEffect',
  'Whether a breach is refused, or held for a person as Ask.',
  RULE_EFFECTS,
);

export const describeRule = ({ name, kind, effect, tools, category, field, values, maxAmount }: Rule) => ({
  name,
  kind,
  effect,
  tools,
  category,
  field,
  values,
  maxAmount,
});

@Entity({ abstract: true })
@ObjectType('SafetyRuleFields')
@InputType(doc('A rule to store.'))
export class SafetyRuleInput {
  @Column('text')
  @Field(() => String, doc('Shown to the agent and in the log.'))
  name!: string;

  @Column('text')
  @Field(() => KindEnum, doc('What it checks.'))
  kind!: RuleKind;

  @Column('text')
  @Field(() => EffectEnum, { ...doc('What a breach leads to.'), defaultValue: 'REFUSE' })
  effect!: RuleEffect;

  @Column('text')
  @Field(() => String, {
    ...doc('Names or globs of the tools that it applies to, with commas between them.'),
    defaultValue: '*',
  })
  tools!: string;

  @NullableColumn('text')
  @Field(
    () => CategoryEnum,
    maybe('If set, it applies only to calls in this category, by their tool or their arguments.'),
  )
  category!: Category | null;

  @Column('text')
  @Field(() => String, {
    ...doc(
      'Dotted paths into the payload, such as `to` or `pull_request.base`, with commas between them. If empty, a command or path rule covers every command or path that reading finds.',
    ),
    defaultValue: '',
  })
  field!: string;

  @Column('json')
  @Field(() => [String], {
    ...doc('Globs of domains, branches, paths or commands. Empty for MAX_AMOUNT.'),
    defaultValue: [],
  })
  values!: string[];

  @NullableColumn('double')
  @Field(() => Float, maybe('The largest amount, for MAX_AMOUNT.'))
  maxAmount!: number | null;
}

@Entity()
@ObjectType(
  doc(
    'A check on a payload. It can only tighten, and it refuses a call that has none of its fields, or a mistyped one.',
  ),
)
export class SafetyRule extends SafetyRuleInput {
  @KeyColumn('uuid')
  @Field(() => ID, doc('Its id.'))
  id: string = v7();

  @WorkspaceColumn() @Index() workspaceId!: string;

  @Field(() => String, VERSION)
  get version(): string {
    return versionOf(describeRule(this));
  }
}
