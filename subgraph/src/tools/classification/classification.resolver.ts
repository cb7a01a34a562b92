import { Arg, Ctx, ID, Int, Mutation, Query, Resolver } from 'type-graphql';
import { OpenToKeys } from '../../callers/key-access.ts';
import type { Context } from '../../context.ts';
import { doc, maybe, OPTIONAL } from '../../platform/graphql/describe.ts';
import { OwnersOnly } from '../../platform/graphql/directives.ts';
import { CategoryEnum } from '../../platform/graphql/enums.ts';
import { OnNoSurface, OnSurfaces, WHY } from '../../platform/graphql/surfaces.ts';
import type { Category } from '../../policy/categories.ts';
import { EXPECTED_VERSION } from '../../platform/versions.ts';
import { ConnectionLossInput } from '../connections/connection-loss.ts';
import { ArgumentRoles } from '../manifests/argument-roles.ts';
import { ToolClassification } from './tool-classification.entity.ts';
import { ToolOverride } from './tool-override.type.ts';

const CONFIRM_NAME = maybe("The new category's name, needed when a tool's rung rises or it loses a role.");
const CONFIRM_LOSS = maybe(
  'Needed when the tool is pointed somewhere else, which discards its open holds. `CONFIRMATION_REQUIRED` gives it.',
);

@Resolver()
export class ClassificationResolver {
  @OpenToKeys('SERVICE')
  @OnSurfaces({ Assistant: 'runs' }, WHY.explainsVerdicts)
  @Query(() => [ToolClassification], doc("The owners' classifications, by pattern."))
  toolClassifications(@Ctx() { services, caller }: Context) {
    return services.classification.list(caller);
  }

  @OnNoSurface("For the REST editor. Each verdict names its tool's category.")
  @Query(
    () => [ToolOverride],
    doc("Which of these tools an owner's classification covers. The connection need not exist yet."),
  )
  toolOverrides(
    @Ctx() { services, person }: Context,
    @Arg('connectionName', () => String) connectionName: string,
    @Arg('toolNames', () => [String]) toolNames: string[],
  ) {
    return services.classification.overrides(person, connectionName, toolNames);
  }

  @OwnersOnly()
  @OnNoSurface(WHY.changesPosture)
  @Mutation(
    () => ToolClassification,
    doc(
      "Gives a tool a category. A connection needs an exact name. Without one, a tool that a connection offers stays with it, and the agent's own process performs any other.",
    ),
  )
  classifyTool(
    @Ctx() { services, person }: Context,
    @Arg('pattern', () => String) pattern: string,
    @Arg('category', () => CategoryEnum) category: Category,
    @Arg('connectionId', () => ID, OPTIONAL) connectionId?: string | null,
    @Arg('cost', () => Int, OPTIONAL) cost?: number | null,
    @Arg('roles', () => ArgumentRoles, maybe('Left out, the stored roles are kept. `{}` removes them.'))
    roles?: ArgumentRoles | null,
    @Arg('confirmName', () => String, CONFIRM_NAME) confirmName?: string | null,
    @Arg('confirmLoss', () => ConnectionLossInput, CONFIRM_LOSS) confirmLoss?: ConnectionLossInput | null,
    @Arg('expectedVersion', () => String, EXPECTED_VERSION) expectedVersion?: string | null,
  ) {
    return services.classification.classify(person, {
      pattern,
      category,
      connectionId,
      cost,
      roles,
      confirmName,
      confirmLoss,
      expectedVersion,
    });
  }

  @OwnersOnly()
  @OnNoSurface(WHY.changesPosture)
  @Mutation(
    () => Boolean,
    doc('Removes a classification, so that a glob or a manifest applies, or nothing does.'),
  )
  unclassifyTool(
    @Ctx() { services, person }: Context,
    @Arg('pattern', () => String) pattern: string,
    @Arg('confirmName', () => String, CONFIRM_NAME) confirmName?: string | null,
    @Arg('confirmLoss', () => ConnectionLossInput, CONFIRM_LOSS) confirmLoss?: ConnectionLossInput | null,
  ) {
    return services.classification.unclassify(person, pattern, { confirmName, confirmLoss });
  }
}
