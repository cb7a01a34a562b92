import { Field, ObjectType } from 'type-graphql';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { graphqlEnum } from '../../platform/graphql/enums.ts';
import { storableText } from '../../platform/input.ts';
import { explainParts } from '../../policy/explanation.ts';
import { judge } from '../../policy/gate.ts';
import { HEADLINE_KINDS, headlineOf, type Headline } from '../../policy/headline.ts';
import { hiddenRuns } from '../../policy/hidden-characters.ts';
import { someText } from '../../policy/payload.ts';
import type { PolicySettings } from '../../policy/settings.ts';
import { subjectOf } from './claims.service.ts';
import type { HeldAction } from './held-action.entity.ts';
import type { Call } from './held-content.ts';

const HeadlineKindEnum = graphqlEnum('HeadlineKind', 'What a headline is about.', HEADLINE_KINDS);

@ObjectType(doc('What matters in a held action, read under the settings of today. It is not stored.'))
export class HeldActionHeadline implements Headline {
  @Field(() => HeadlineKindEnum, doc('What it is about.')) kind!: Headline['kind'];

  @Field(
    () => String,
    doc(
      "The part of the command that decided, the file, the recipient or the amount. Once pruned, or past an answer's 32 MiB, the tool's name.",
    ),
  )
  text!: string;

  @Field(() => String, maybe('What the part that decided does: "pushes to origin".')) why!: string | null;
  @Field(() => String, maybe('The name of the folder in which it runs.')) folder!: string | null;

  @Field(() => Boolean, doc('Whether the call holds characters that cannot be seen, or that reorder text.'))
  hasHiddenCharacters!: boolean;
}

const hidesSomething = (text: string) => !hiddenRuns(text).next().done;

export function headlineOfHold(
  settings: PolicySettings,
  hold: Pick<HeldAction, 'agentId' | 'runId' | 'missionId' | 'tool'>,
  call: Call | null,
): HeldActionHeadline {
  const { payload, context } = call ?? {};
  const ask = { ...subjectOf(hold), tool: hold.tool, payload, context };
  const isRead = call !== null && settings.classify(hold.tool)?.roles.length;
  const findings = isRead ? explainParts(settings, ask, judge(settings, ask)) : [];
  const why = findings.find(({ decisive }) => decisive)?.summary;
  return {
    ...headlineOf(ask, findings),
    why: why ? storableText(why, 200) : null,
    folder: (context?.projectDir ?? context?.cwd)?.split(/[/\\]/).at(-1) || null,
    // This reads the whole payload, so it is worked out only when asked for.
    get hasHiddenCharacters() {
      return someText([payload, context], hidesSomething);
    },
  };
}
