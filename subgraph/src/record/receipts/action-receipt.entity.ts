import { Entity, Index } from '@mikro-orm/core';
import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Column, KeyColumn, NullableColumn } from '../../platform/database/columns.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { CategoryEnum } from '../../platform/graphql/enums.ts';
import { DateTime } from '../../platform/graphql/scalars.ts';
import type { Category } from '../../policy/categories.ts';

@ObjectType(doc('A standing permission that let an action through. It may have been revoked since.'))
class UsedPermission {
  @Field(() => ID, doc("The permission's id, which the activity log has as `subjectId`.")) id!: string;
  @Field(() => String, maybe('The preset that it covered.')) preset!: string | null;
  @Field(() => String, maybe('The command prefix that it covered.')) command!: string | null;
  @Field(() => String, maybe('The tool that it covered.')) tool!: string | null;
}

@Entity()
@Index({ properties: ['workspaceId', 'agentId', 'createdAt'] })
@Index({ properties: ['workspaceId', 'tool', 'createdAt'] })
@Index({ properties: ['workspaceId', 'createdAt'] })
@Index({ properties: ['workspaceId', 'id'] })
@Index({ properties: ['workspaceId', 'agentId', 'id'] })
@Index({ properties: ['createdAt'] })
@Index({
  name: 'action_receipt_by_run',
  expression:
    'create index action_receipt_by_run on action_receipt (workspace_id, run_id, id) where run_id is not null',
})
@ObjectType(doc('One action that went ahead.'))
export class ActionReceipt {
  @KeyColumn('uuid')
  @Field(() => ID, doc("The verdict's `actionId`, which for an approved action is the held action's id."))
  id!: string;

  @Column('uuid') workspaceId!: string;
  /** All that applied, since each one's caps were charged. */
  @Column('text[]') categories!: readonly Category[];
  /** Encrypted JSON, with a random salt in it. The digest is the SHA-256 of that JSON, so a new key leaves it as it is. */
  @NullableColumn('text') sealedDetails!: string | null;
  @NullableColumn('text') detailsDigest!: string | null;

  @Column('text')
  @Field(() => ID, doc('The agent.'))
  agentId!: string;

  @NullableColumn('text')
  @Field(() => ID, maybe('The run.'))
  runId!: string | null;

  @Column('text')
  @Field(() => String, doc('The tool.'))
  tool!: string;

  @NullableColumn('text')
  @Field(
    () => CategoryEnum,
    maybe('The category that decided. Null for an unclassified tool let through by WARN.'),
  )
  category!: Category | null;

  @Column('integer')
  @Field(() => Int, doc('Credits, as reserved or since settled.'))
  cost!: number;

  @Column('boolean')
  @Field(() => Boolean, doc('Whether a person approved it first.'))
  held!: boolean;

  @Column('json', { default: '[]' })
  @Field(() => [UsedPermission], doc('The standing permissions that let it go ahead without a person.'))
  permissions!: UsedPermission[];

  @Column('datetime')
  @Field(() => DateTime, doc('When it was allowed or began.'))
  createdAt!: Date;
}
