import { Ctx, FieldResolver, Query, Resolver, Root, Subscription } from 'type-graphql';
import { OpenToKeys } from '../callers/key-access.ts';
import type { Context } from '../context.ts';
import { Ladder } from '../controls/ladder/ladder.types.ts';
import { Pause, SafeMode } from '../runs/pause/pause.types.ts';
import type { Topic } from '../platform/changes.ts';
import { doc } from '../platform/graphql/describe.ts';
import { graphqlEnum } from '../platform/graphql/enums.ts';
import { live } from '../platform/graphql/live.ts';
import { OnNoSurface, OnSurfaces, WHY } from '../platform/graphql/surfaces.ts';
import { WORKSPACE_TOPICS } from './overview.service.ts';
import { SafetyOverview } from './overview.type.ts';

const TopicEnum = graphqlEnum(
  'SafetyTopic',
  'A part of a workspace that can change. Later releases may add topics.',
  WORKSPACE_TOPICS,
);

@Resolver(() => SafetyOverview)
export class OverviewResolver {
  @OpenToKeys('SERVICE')
  @OnSurfaces({ Assistant: 'runs', CLI: 'runs' }, WHY.explainsVerdicts)
  @Query(() => SafetyOverview, doc("The workspace's state at a glance."))
  safetyOverview(@Ctx() { services, caller }: Context) {
    return services.overview.read(caller);
  }

  @FieldResolver(() => Pause, doc("The platform stop if it is set, otherwise the workspace's pause."))
  pause(@Ctx() { services, caller }: Context) {
    return services.pauseStatus.current(caller);
  }

  @FieldResolver(() => SafeMode, doc('Whether the replica that answers is in safe mode.'))
  safeMode(@Ctx() { services }: Context) {
    return services.pauseStatus.safeMode();
  }

  @FieldResolver(() => Ladder, doc("The workspace's ladder."))
  ladder(@Ctx() { services, caller }: Context) {
    return services.ladder.resolve(caller);
  }

  @OpenToKeys('SERVICE')
  @OnNoSurface(WHY.liveFeed)
  @Subscription(
    () => [TopicEnum],
    live(
      'What to read again, five times a second at most. It sends every topic first, and whenever changes may have been missed.',
      ({ services, caller }: Context) => services.overview.watch(caller),
    ),
  )
  safetyChanged(@Root() topics: Topic[]) {
    return topics;
  }
}
