import { Field, Int, ObjectType } from 'type-graphql';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { CategoryEnum } from '../../platform/graphql/enums.ts';
import type { Category } from '../../policy/categories.ts';
import { explainParts } from '../../policy/explanation.ts';
import type { PolicySettings } from '../../policy/settings.ts';
import type { Ask, Verdict } from '../../policy/verdict.ts';

@ObjectType(
  doc('One thing that one part of a call does. A part that does several things has several findings.'),
)
export class ActionFinding {
  @Field(() => String, doc('A simple command, a redirection or a path, cut at 2,000 characters.'))
  part!: string;
  @Field(() => CategoryEnum, maybe("The category that it adds to the tool's own."))
  category!: Category | null;
  @Field(() => String, doc('What the part does, with no subject: "pushes to origin".')) summary!: string;
  @Field(() => Boolean, doc('Whether the part is known to stay inside the project and to be recoverable.'))
  everyday!: boolean;
  @Field(() => Boolean, doc('Whether this made the call wait or be refused.')) decisive!: boolean;
  @Field(() => String, doc('The argument that the part comes from.')) field!: string;
  @Field(
    () => Int,
    maybe('Where the part starts in that argument, in UTF-16 units. Null if it is not one text.'),
  )
  start!: number | null;
  @Field(() => Int, maybe('Where it ends.')) end!: number | null;
  /** The standing permission that covers the part. */
  permissionId!: string | null;
}

const LONGEST_TEXT = 2000;

const cut = (text: string) =>
  text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT - 1).toWellFormed()}…` : text;

export const findingsOf = (settings: PolicySettings, ask: Ask, verdict: Verdict): ActionFinding[] =>
  explainParts(settings, ask, verdict).map(({ part, category, summary, decisive }) => ({
    part: cut(part.text),
    category,
    summary: cut(summary),
    everyday: part.everyday,
    decisive,
    field: part.field,
    start: part.span?.start ?? null,
    end: part.span?.end ?? null,
    permissionId: verdict.coverage.covered.get(part)?.id ?? null,
  }));
