import { Arg, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../context.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { OwnersOnly } from '../../platform/graphql/directives.ts';
import { OnNoSurface, WHY } from '../../platform/graphql/surfaces.ts';
import { EXPECTED_VERSION } from '../../platform/versions.ts';
import { AssistantModel, AssistantModelInput } from './assistant-model.entity.ts';

@Resolver()
export class AssistantResolver {
  @OnNoSurface("The assistant's own settings, for its panel.")
  @Query(() => AssistantModel, maybe("The assistant's model, if an owner has set one."))
  assistantModel(@Ctx() { services, person }: Context) {
    return services.assistantModel.find(person);
  }

  @OwnersOnly()
  @OnNoSurface(WHY.carriesSecret)
  @Mutation(() => AssistantModel, doc("Sets the assistant's model. What the assistant reads is sent there."))
  setAssistantModel(
    @Ctx() { services, person }: Context,
    @Arg('input', () => AssistantModelInput) input: AssistantModelInput,
    @Arg('expectedVersion', () => String, EXPECTED_VERSION) expectedVersion?: string | null,
  ) {
    return services.assistantModel.set(person, input, expectedVersion);
  }

  @OwnersOnly()
  @OnNoSurface(WHY.changesPosture)
  @Mutation(() => Boolean, doc("Removes the assistant's model and its key."))
  removeAssistantModel(@Ctx() { services, person }: Context) {
    return services.assistantModel.remove(person);
  }
}
