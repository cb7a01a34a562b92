import { Arg, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { OpenToKeys } from '../../callers/key-access.ts';
import type { Context } from '../../context.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { OwnersOnly, RateLimit } from '../../platform/graphql/directives.ts';
import { OnNoSurface, OnSurfaces, WHY } from '../../platform/graphql/surfaces.ts';
import { ConnectionLossInput } from '../../tools/connections/connection-loss.ts';
import { SettingsProposal } from './proposal.entity.ts';
import { SettingsChange, SettingsDiff, SettingsReplay } from './settings-file.types.ts';

const FILE = doc('The text of a settings file, in YAML or JSON. An error names its line.');
const FOR_CONFIG = 'For `handrail config`, with a service key. It changes no setting.';
const FOR_REVIEW = 'For the owner who reviews a settings file.';

@Resolver(() => SettingsProposal)
export class SettingsFileResolver {
  @OpenToKeys('SERVICE')
  @RateLimit(120)
  @OnSurfaces({ CLI: 'runs' }, FOR_CONFIG)
  @Query(
    () => String,
    doc("The workspace's settings as YAML. Equal settings give equal text, and it holds no credential."),
  )
  settingsFile(@Ctx() { services, caller }: Context) {
    return services.settingsFile.export(caller);
  }

  @OpenToKeys('SERVICE')
  @RateLimit(120)
  @OnSurfaces({ CLI: 'runs' }, FOR_CONFIG)
  @Query(() => SettingsDiff, doc('What a settings file would change. It stores nothing.'))
  settingsFileDiff(@Ctx() { services, caller }: Context, @Arg('file', () => String, FILE) file: string) {
    return services.settingsFile.diff(caller, file);
  }

  @OpenToKeys('SERVICE')
  @RateLimit(30)
  @OnSurfaces({ CLI: 'runs' }, FOR_CONFIG)
  @Mutation(
    () => SettingsProposal,
    maybe('Files a settings file for an owner to approve. Null if nothing differs.'),
  )
  proposeSettingsFile(@Ctx() { services, caller }: Context, @Arg('file', () => String, FILE) file: string) {
    return services.settingsFile.propose(caller, file);
  }

  @OnNoSurface(FOR_REVIEW)
  @Query(() => [SettingsProposal], doc('The open proposals and the latest closed ones, newest first.'))
  settingsProposals(@Ctx() { services, person }: Context) {
    return services.settingsFile.list(person);
  }

  @OpenToKeys('SERVICE')
  @OnNoSurface(FOR_REVIEW)
  @Query(() => SettingsProposal, maybe('One proposal.'))
  settingsProposal(@Ctx() { services, caller }: Context, @Arg('id', () => ID) id: string) {
    return services.settingsFile.find(caller, id);
  }

  @RateLimit(60)
  @OnNoSurface(FOR_REVIEW)
  @Query(
    () => SettingsReplay,
    maybe('What a proposal would have done to the last 30 days. Null unless it is open.'),
  )
  settingsProposalReplay(@Ctx() { services, person }: Context, @Arg('id', () => ID) id: string) {
    return services.settingsFile.replay(person, id);
  }

  @OwnersOnly()
  @OnNoSurface(WHY.changesPosture)
  @Mutation(
    () => SettingsProposal,
    doc("Applies all of a proposal or none of it, under the ordinary mutations' rules."),
  )
  approveSettingsProposal(
    @Ctx() { services, person }: Context,
    @Arg('id', () => ID) id: string,
    @Arg('digest', () => String, doc('The digest of the proposal that was read.')) digest: string,
    @Arg('confirmName', () => String, maybe('Its `confirmNames`, with semicolons between them.'))
    confirmName?: string | null,
    @Arg(
      'confirmLoss',
      () => ConnectionLossInput,
      maybe(
        'Needed when a tool with open holds is pointed somewhere else. `CONFIRMATION_REQUIRED` gives it.',
      ),
    )
    confirmLoss?: ConnectionLossInput | null,
  ) {
    return services.settingsFile.approve(person, id, digest, { confirmName, confirmLoss });
  }

  @OwnersOnly()
  @OnNoSurface(FOR_REVIEW)
  @Mutation(() => SettingsProposal, doc('Closes a proposal, and changes no setting.'))
  rejectSettingsProposal(@Ctx() { services, person }: Context, @Arg('id', () => ID) id: string) {
    return services.settingsFile.reject(person, id);
  }

  @FieldResolver(() => [SettingsChange], doc('How it differed from the settings when it was filed.'))
  changes(@Root() proposal: SettingsProposal, @Ctx() { services }: Context) {
    return services.settingsFile.changesOf(proposal);
  }

  @FieldResolver(() => String, doc('The page on which an owner reviews it.'))
  reviewUrl(@Root() { id, workspaceId }: SettingsProposal, @Ctx() { services }: Context) {
    return `${services.platform.config.publicUrl}/settings/proposal?id=${id}&workspace=${workspaceId}`;
  }
}
