import { Entity, Index } from '@mikro-orm/core';
import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { v7 } from 'uuid';
import { Column, KeyColumn, NullableColumn, WorkspaceColumn } from '../../platform/database/columns.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { CategoryEnum } from '../../platform/graphql/enums.ts';
import type { PolicyTerms } from '../../policy/approval-policies.ts';
import type { Category } from '../../policy/categories.ts';
import { VERSION, versionOf } from '../../platform/versions.ts';
import { ABOUT } from './approval-policy.input.ts';

export const termsOf = (policy: PolicyTerms): PolicyTerms => ({
  name: policy.name,
  category: policy.category,
  tools: policy.tools,
  agentId: policy.agentId,
  aboveAmount: policy.aboveAmount,
  amountField: policy.amountField,
  approvals: policy.approvals,
  approverIds: policy.approverIds,
  allowEdits: policy.allowEdits,
  remindAfterMinutes: policy.remindAfterMinutes,
  escalateAfterMinutes: policy.escalateAfterMinutes,
  escalateToIds: policy.escalateToIds,
  deadlineMinutes: policy.deadlineMinutes,
});

@Entity()
@ObjectType(
  doc(
    'Who must approve the held actions that it covers. Every policy that covers an action must be met. One that names tools or an amount holds those calls even on Auto.',
  ),
)
export class ApprovalPolicy implements PolicyTerms {
  @KeyColumn('uuid') @Field(() => ID, doc('Its id.')) id: string = v7();
  @WorkspaceColumn() @Index() workspaceId!: string;

  @Column('text') @Field(() => String, doc(ABOUT.name)) name!: string;
  @NullableColumn('text') @Field(() => CategoryEnum, maybe(ABOUT.category)) category!: Category | null;
  @Column('json') @Field(() => [String], doc(ABOUT.tools)) tools!: string[];
  @NullableColumn('text') @Field(() => ID, maybe(ABOUT.agentId)) agentId!: string | null;
  @NullableColumn('double') @Field(() => Float, maybe(ABOUT.aboveAmount)) aboveAmount!: number | null;
  @Column('text') @Field(() => String, doc(ABOUT.amountField)) amountField!: string;
  @Column('integer') @Field(() => Int, doc(ABOUT.approvals)) approvals!: number;
  @Column('json') @Field(() => [ID], doc(ABOUT.approverIds)) approverIds!: string[];
  @Column('boolean') @Field(() => Boolean, doc(ABOUT.allowEdits)) allowEdits!: boolean;

  @NullableColumn('integer')
  @Field(() => Int, maybe(ABOUT.remindAfterMinutes))
  remindAfterMinutes!: number | null;

  @NullableColumn('integer')
  @Field(() => Int, maybe(ABOUT.escalateAfterMinutes))
  escalateAfterMinutes!: number | null;

  @Column('json') @Field(() => [ID], doc(ABOUT.escalateToIds)) escalateToIds!: string[];
  @NullableColumn('integer') @Field(() => Int, maybe(ABOUT.deadlineMinutes)) deadlineMinutes!: number | null;

  @Field(() => String, VERSION)
  get version(): string {
    return versionOf(termsOf(this));
  }
}
