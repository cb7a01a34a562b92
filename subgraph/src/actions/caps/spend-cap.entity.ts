import { Entity, Formula, Index } from '@mikro-orm/core';
import { Field, ID, Int, ObjectType } from 'type-graphql';
import { v7 } from 'uuid';
import { Column, KeyColumn, NullableColumn, WorkspaceColumn } from '../../platform/database/columns.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { CategoryEnum, graphqlEnum } from '../../platform/graphql/enums.ts';
import { DateTime } from '../../platform/graphql/scalars.ts';
import { periodEnd, periodStart } from '../../policy/caps.ts';
import type { Category } from '../../policy/categories.ts';
import { CAP_PERIODS, CAP_UNITS, type CapPeriod, type CapUnit } from '../../policy/settings.ts';
import { VERSION, versionOf } from '../../platform/versions.ts';

export const CapPeriodEnum = graphqlEnum('CapPeriod', 'A calendar day or month, in UTC.', CAP_PERIODS);
export const CapUnitEnum = graphqlEnum(
  'CapUnit',
  'What a cap counts: the cost of actions, or their number.',
  CAP_UNITS,
);

/** A cap's count belongs to the period that began at `countedFrom`. In any later period it is zero. */
export const usedAt = (cap: Pick<SpendCap, 'period' | 'counted' | 'countedFrom'>, now: Date): number =>
  cap.countedFrom >= periodStart(cap.period, now) ? cap.counted : 0;

@Entity()
@ObjectType(doc('A hard limit on credits or calls. It is exact across replicas.'))
export class SpendCap {
  @KeyColumn('uuid')
  @Field(() => ID, doc('Its id.'))
  id: string = v7();

  @WorkspaceColumn() @Index() workspaceId!: string;
  @Column('integer') counted!: number;
  @Column('datetime') countedFrom!: Date;
  @Formula('clock_timestamp()', { type: 'datetime' }) readAt!: Date;

  @NullableColumn('text')
  @Field(() => ID, maybe('The agent that it limits. Null for the whole workspace.'))
  agentId!: string | null;

  @NullableColumn('text')
  @Field(() => CategoryEnum, maybe('The category that it limits. Null for all.'))
  category!: Category | null;

  @Column('text')
  @Field(() => CapUnitEnum, doc('What it counts.'))
  unit!: CapUnit;

  @Column('text')
  @Field(() => CapPeriodEnum, doc('How often it starts again.'))
  period!: CapPeriod;

  @Column('integer')
  @Field(() => Int, doc('The most that a period may use.'))
  limit!: number;

  @Field(() => String, VERSION)
  get version(): string {
    return versionOf(this.id, this.limit);
  }

  @Field(() => Int, doc('Reserved or settled in this period. A settlement can take it past the limit.'))
  get used(): number {
    return usedAt(this, this.readAt);
  }

  @Field(() => DateTime, doc('When this period ends.'))
  get resetsAt(): Date {
    return periodEnd(this.period, this.readAt);
  }
}
