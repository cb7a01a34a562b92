import { Field, Int, ObjectType } from 'type-graphql';
import { doc } from '../../platform/graphql/describe.ts';
import { graphqlEnum } from '../../platform/graphql/enums.ts';
import { UNCLASSIFIED_POLICIES, type UnclassifiedPolicy } from '../../policy/settings.ts';
import { ToolGrants } from '../../settings/tool-grants.type.ts';

export const UnclassifiedPolicyEnum = graphqlEnum(
  'UnclassifiedToolPolicy',
  'What happens to a tool with no category. REFUSE refuses it. WARN, for a roll-out, lets it meet the other rails and counts it.',
  UNCLASSIFIED_POLICIES,
);

@ObjectType(doc('Settings that apply to the whole workspace.'))
export class SafetySettings {
  @Field(() => String, doc("The workspace's name.")) name!: string;
  @Field(() => ToolGrants, doc('The tools that any agent may ask for.')) grants!: ToolGrants;
  @Field(() => UnclassifiedPolicyEnum, doc('What happens to a tool with no category.'))
  unclassifiedTools!: UnclassifiedPolicy;
  @Field(() => Int, doc('How long an approval waits, and can be withdrawn, before it runs.'))
  undoDelaySeconds!: number;
  @Field(
    () => Boolean,
    doc('Whether approvers may pause the workspace or a part of it. Only an owner resumes.'),
  )
  approversMayPause!: boolean;
}
