import { Field, Int, ObjectType, Resolver, Root, Subscription } from 'type-graphql';
import { OpenToKeys } from '../callers/key-access.ts';
import type { Context } from '../context.ts';
import { doc, maybe } from '../platform/graphql/describe.ts';
import { live } from '../platform/graphql/live.ts';
import { DateTime } from '../platform/graphql/scalars.ts';
import { OnNoSurface, WHY } from '../platform/graphql/surfaces.ts';
import { watch } from '../platform/watch.ts';
import { readDeliveryStatus } from './delivery-status.ts';

@ObjectType(doc("Whether the workspace's approved actions are reaching their connections."))
class DeliveryStatus {
  @Field(() => Int, doc('Approved actions that were due over 30 s ago, are not paused, and have not begun.'))
  undelivered!: number;

  @Field(() => DateTime, maybe('When the oldest of them was due.')) since!: Date | null;

  @Field(() => Boolean, doc("Whether one of Handrail's workers has run a job in the last 30 s."))
  workerRunning!: boolean;
}

const watchDelivery = ({ services: { platform }, caller: { workspaceId } }: Context) =>
  watch<DeliveryStatus>(platform.changes, {
    workspaceId,
    topics: ['HELD_ACTIONS', 'PAUSE'],
    read: async () => [await readDeliveryStatus(platform, workspaceId)],
    throttleMs: 1000,
    // Nothing announces that an action has become late.
    rereadInMs: () => 5000,
    distinctBy: (status) => JSON.stringify(status),
  });

@Resolver()
export class DeliveryStatusResolver {
  @OpenToKeys('SERVICE')
  @OnNoSurface(WHY.liveFeed)
  @Subscription(
    () => DeliveryStatus,
    live('The status of delivery now, then after every change.', watchDelivery),
  )
  deliveryStatusChanged(@Root() status: DeliveryStatus) {
    return status;
  }
}
