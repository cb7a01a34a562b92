import { Arg, Ctx, Field, ID, InputType, Mutation, Resolver } from 'type-graphql';
import { v7 } from 'uuid';
import type { Context } from '../../../context.ts';
import { doc, maybe } from '../../../platform/graphql/describe.ts';
import { OwnersOnly } from '../../../platform/graphql/directives.ts';
import { OnNoSurface, WHY } from '../../../platform/graphql/surfaces.ts';
import { readName } from '../../../platform/input.ts';
import { executeQueue } from '../../../platform/queues.ts';
import { EXPECTED_VERSION } from '../../../platform/versions.ts';
import type { ConnectionPlan, StoredConnection } from '../../connections/connection-plan.ts';
import { ToolConnection } from '../../connections/tool-connection.entity.ts';

@InputType(doc("A BullMQ queue that a host's own workers consume, with a service key."))
class QueueConnectionInput {
  @Field(() => String, maybe('A name of its own in the workspace.')) name?: string | null;

  @Field(() => Boolean, maybe("True if the workers ignore a held action's id that they have already seen."))
  idempotent?: boolean | null;
}

const planQueue = (id: string, input: QueueConnectionInput, stored?: StoredConnection): ConnectionPlan => ({
  kind: 'QUEUE',
  name: readName(input.name ?? stored?.name ?? '', 'name', 60),
  destination: executeQueue(id),
  options: {},
  credentials: {},
  idempotent: input.idempotent ?? stored?.idempotent ?? false,
  tools: [],
});

@Resolver()
export class QueueResolver {
  @OwnersOnly()
  @OnNoSurface(WHY.changesDestination)
  @Mutation(
    () => ToolConnection,
    doc("Adds a queue, whose name is the connection's `destination`. Point tools at it with `classifyTool`."),
  )
  createQueueConnection(
    @Ctx() { services, person }: Context,
    @Arg('input', () => QueueConnectionInput) input: QueueConnectionInput,
  ) {
    const id = v7();
    return services.connections.create(person, planQueue(id, input), id);
  }

  @OwnersOnly()
  @OnNoSurface(WHY.changesDestination)
  @Mutation(
    () => ToolConnection,
    doc('Changes a queue connection, and keeps what is left out. Its queue stays the same.'),
  )
  updateQueueConnection(
    @Ctx() { services, person }: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => QueueConnectionInput) input: QueueConnectionInput,
    @Arg('expectedVersion', () => String, EXPECTED_VERSION) expectedVersion?: string | null,
  ) {
    return services.connections.update<object>(
      person,
      { id, kind: 'QUEUE', guards: { expectedVersion } },
      (stored) => planQueue(id.toLowerCase(), input, stored),
    );
  }
}
