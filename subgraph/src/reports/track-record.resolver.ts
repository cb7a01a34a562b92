import { Arg, Ctx, ID, Query, Resolver } from 'type-graphql';
import { OpenToKeys } from '../callers/key-access.ts';
import type { Context } from '../context.ts';
import { doc, OPTIONAL } from '../platform/graphql/describe.ts';
import { CategoryEnum, RungEnum } from '../platform/graphql/enums.ts';
import { OnSurfaces } from '../platform/graphql/surfaces.ts';
import type { Category } from '../policy/categories.ts';
import type { Rung } from '../policy/rungs.ts';
import { CategoryReadiness, RungPreview } from './track-record.types.ts';

@Resolver()
export class TrackRecordResolver {
  @OpenToKeys('SERVICE')
  @OnSurfaces({ Assistant: 'runs' }, 'A read. Readiness is shown and never applied.')
  @Query(() => [CategoryReadiness], doc("Each category's 30-day record, for the workspace or one agent."))
  ladderReadiness(
    @Ctx() { services, caller }: Context,
    @Arg('agentId', () => ID, OPTIONAL) agentId?: string | null,
  ) {
    return services.trackRecord.readiness(caller, agentId);
  }

  @OpenToKeys('SERVICE')
  @OnSurfaces({ Assistant: 'runs' }, 'A replay that stores nothing.')
  @Query(() => RungPreview, doc('Replays the last 30 days under a proposed rung. It changes nothing.'))
  rungPreview(
    @Ctx() { services, caller }: Context,
    @Arg('category', () => CategoryEnum) category: Category,
    @Arg('rung', () => RungEnum) rung: Rung,
    @Arg('agentId', () => ID, OPTIONAL) agentId?: string | null,
  ) {
    return services.trackRecord.preview(caller, category, rung, agentId);
  }
}
