import { Arg, Ctx, FieldResolver, ID, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import { OpenToKeys } from '../../callers/key-access.ts';
import type { Context } from '../../context.ts';
import { doc, maybe, OPTIONAL } from '../../platform/graphql/describe.ts';
import { OwnersOnly } from '../../platform/graphql/directives.ts';
import { OnNoSurface, OnSurfaces, WHY } from '../../platform/graphql/surfaces.ts';
import type { UnclassifiedPolicy } from '../../policy/settings.ts';
import { SettingProblem } from '../../settings/setting-problems.ts';
import { EXPECTED_VERSION, grantsVersion, VERSION } from '../../platform/versions.ts';
import { settingsVersion } from './workspace-settings.service.ts';
import { ToolGrants } from '../../settings/tool-grants.type.ts';
import { SafetySettings, UnclassifiedPolicyEnum } from './workspace-settings.type.ts';

@Resolver(() => ToolGrants)
export class GrantsResolver {
  @FieldResolver(() => String, VERSION)
  version(@Root() grants: ToolGrants) {
    return grantsVersion(grants);
  }
}

@Resolver(() => SafetySettings)
export class SettingsResolver {
  @OpenToKeys('SERVICE')
  @OnSurfaces({ Assistant: 'runs' }, WHY.explainsVerdicts)
  @Query(() => SafetySettings, doc('Settings that apply to the whole workspace.'))
  safetySettings(@Ctx() { services, caller }: Context) {
    return services.workspaceSettings.read(caller);
  }

  @FieldResolver(() => String, VERSION)
  version(@Root() settings: SafetySettings) {
    return settingsVersion(settings);
  }

  @FieldResolver(
    () => [SettingProblem],
    doc('Stored grants, rules and classifications that an owner should correct.'),
  )
  problems(@Ctx() { services, caller }: Context) {
    return services.workspaceSettings.problems(caller);
  }

  @OwnersOnly()
  @OnNoSurface(WHY.changesPosture)
  @Mutation(() => SafetySettings, doc('Changes the given settings, and leaves the rest.'))
  updateSafetySettings(
    @Ctx() { services, person }: Context,
    @Arg('name', () => String, OPTIONAL) name?: string | null,
    @Arg('unclassifiedTools', () => UnclassifiedPolicyEnum, OPTIONAL)
    unclassifiedTools?: UnclassifiedPolicy | null,
    @Arg('undoDelaySeconds', () => Int, maybe('From 0 to 3600.')) undoDelaySeconds?: number | null,
    @Arg('expectedVersion', () => String, EXPECTED_VERSION) expectedVersion?: string | null,
    @Arg('approversMayPause', () => Boolean, OPTIONAL) approversMayPause?: boolean | null,
  ) {
    return services.workspaceSettings.update(
      person,
      { name, unclassifiedTools, undoDelaySeconds, approversMayPause },
      expectedVersion,
    );
  }

  @OwnersOnly()
  @OnNoSurface(WHY.changesPosture)
  @Mutation(
    () => ToolGrants,
    doc("Replaces the workspace's grants, or an agent's. An agent's can only narrow."),
  )
  setToolGrants(
    @Ctx() { services, person }: Context,
    @Arg('allow', () => [String]) allow: string[],
    @Arg('deny', () => [String]) deny: string[],
    @Arg('agentId', () => ID, OPTIONAL) agentId?: string | null,
    @Arg('expectedVersion', () => String, EXPECTED_VERSION) expectedVersion?: string | null,
  ) {
    return services.workspaceSettings.setGrants(person, agentId, { allow, deny }, expectedVersion);
  }
}
