import { Arg, Ctx, Int, Mutation, Query, Resolver } from 'type-graphql';
import { OwnersOnly } from '../../platform/graphql/directives.ts';
import { OpenToKeys } from '../../callers/key-access.ts';
import type { Context } from '../../context.ts';
import { doc, maybe, OPTIONAL } from '../../platform/graphql/describe.ts';
import { CategoryEnum } from '../../platform/graphql/enums.ts';
import { OnNoSurface, WHY } from '../../platform/graphql/surfaces.ts';
import type { Category } from '../../policy/categories.ts';
import { EXPECTED_VERSION } from '../../platform/versions.ts';
import { RecordSettings } from './record-settings.type.ts';

@Resolver()
export class RecordSettingsResolver {
  @OpenToKeys('SERVICE')
  @OnNoSurface('For an owner who is choosing what the record keeps.')
  @Query(() => RecordSettings, doc('What the record keeps of each call, and for how long.'))
  recordSettings(@Ctx() { services, caller }: Context) {
    return services.recordSettings.read(caller);
  }

  @OwnersOnly()
  @OnNoSurface(WHY.changesPosture)
  @Mutation(
    () => RecordSettings,
    doc('Changes the given settings, and leaves the rest. Entries keep what they hold.'),
  )
  updateRecordSettings(
    @Ctx() { services, person }: Context,
    @Arg('keepsHeadlines', () => Boolean, OPTIONAL) keepsHeadlines?: boolean | null,
    @Arg('keepsArgumentsOf', () => [CategoryEnum], OPTIONAL) keepsArgumentsOf?: Category[] | null,
    @Arg('retentionDays', () => Int, maybe('From 31 to 3650.')) retentionDays?: number | null,
    @Arg('expectedVersion', () => String, EXPECTED_VERSION) expectedVersion?: string | null,
  ) {
    return services.recordSettings.update(
      person,
      { keepsHeadlines, keepsArgumentsOf, retentionDays },
      expectedVersion,
    );
  }
}
