import { Entity } from '@mikro-orm/core';
import { Field, InputType } from 'type-graphql';
import { Column, KeyColumn, WorkspaceColumn } from '../../platform/database/columns.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { graphqlEnum } from '../../platform/graphql/enums.ts';
import { FACT_KINDS, type FactKind } from '../../policy/staleness.ts';

const FactKindEnum = graphqlEnum(
  'GateFactKind',
  'Something that a held action can depend on. It goes stale when a RECIPIENT is `bounced`, a RECORD is `deleted`, a BRANCH or a TOOL has another value, or a PRICE has moved by more than 10%.',
  FACT_KINDS,
);

/** The value that was last reported for something that a held action can depend on. */
@Entity()
export class ReportedFact {
  @WorkspaceColumn({ primary: true }) workspaceId!: string;
  @KeyColumn('text') keyHash!: string;
  @Column('text') key!: string;
  @Column('text') value!: string;
  @Column('datetime') reportedAt!: Date;
}

@InputType(doc('Something in the world, and its value: as an agent saw it, or as a service now reports it.'))
export class GateFactInput {
  @Field(() => FactKindEnum, doc('What kind of thing it is.')) kind!: FactKind;
  @Field(() => String, doc("Which one: an address, or the host's name for a branch, record, price or tool."))
  key!: string;

  @Field(
    () => String,
    maybe(
      "A BRANCH's commit, a PRICE or a TOOL's version. In a report, a RECIPIENT is `bounced` or `ok`, and a RECORD `deleted` or `ok`.",
    ),
  )
  value?: string | null;
}
