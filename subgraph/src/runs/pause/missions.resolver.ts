import { Arg, Ctx, FieldResolver, ID, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '../../context.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { OnNoSurface } from '../../platform/graphql/surfaces.ts';
import { Pause } from './pause.types.ts';

@Resolver(() => Pause)
export class MissionsResolver {
  @OnNoSurface('The list of runs says the same.')
  @Query(() => [ID], doc('The 200 missions that most recently started a run.'))
  gatedMissions(
    @Ctx() { services, caller }: Context,
    @Arg('id', () => ID, maybe('Lists only this mission, if any run has it.')) id?: string | null,
  ) {
    return services.pause.missions(caller, id);
  }

  @FieldResolver(
    () => String,
    maybe(
      'Set when the pause is not stored yet, or when no run has the paused mission, whose id may be mistyped.',
    ),
  )
  async warning(@Root() { scope, scopeId, paused, unstored }: Pause, @Ctx() { services, caller }: Context) {
    if (unstored)
      return 'This pause could not be stored. It holds on this replica only, and is stored as soon as the database takes it. If the replica stops first, it is lost.';
    if (scope !== 'MISSION' || !paused) return null;
    const known = await services.pause.missions(caller, scopeId);
    return known.length > 0
      ? null
      : 'No run has this mission, so no run has been stopped. Check its id, including letter case.';
  }
}
