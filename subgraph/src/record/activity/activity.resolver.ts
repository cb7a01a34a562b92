import { Arg, Args, Ctx, FieldResolver, ID, Query, Resolver, Root } from 'type-graphql';
import { OpenToKeys } from '../../callers/key-access.ts';
import type { Context } from '../../context.ts';
import { doc, OPTIONAL } from '../../platform/graphql/describe.ts';
import { pageType } from '../../platform/graphql/page-type.ts';
import { OnSurfaces, WHY } from '../../platform/graphql/surfaces.ts';
import { PageArgs } from '../../platform/paging.ts';
import type { ActivityKind } from './activity-kinds.ts';
import { Activity, ActivityKindEnum } from './activity.entity.ts';
import { openDetails } from '../history/details.ts';

const ActivityPage = pageType('SafetyActivityPage', Activity);

@Resolver(() => Activity)
export class ActivityResolver {
  @OpenToKeys('SERVICE')
  @OnSurfaces({ Assistant: 'runs' }, WHY.explainsVerdicts)
  @Query(() => ActivityPage, doc('What people did, and each execution.'))
  safetyActivity(
    @Ctx() { services, caller }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('kinds', () => [ActivityKindEnum], OPTIONAL) kinds?: ActivityKind[] | null,
    @Arg('subjectId', () => ID, OPTIONAL) subjectId?: string | null,
  ) {
    return services.activity.page(caller, { kinds, subjectId }, page);
  }

  /** An execution's error is stored apart from its other values, encrypted. */
  @FieldResolver()
  after(@Root() activity: Activity, @Ctx() { services }: Context) {
    const error = openDetails(services.platform.cipher, 'activity', activity)?.error;
    return error ? { ...activity.after, error } : activity.after;
  }
}
