import type { CallToolResult } from '@modelcontextprotocol/server';
import {
  TasksExtension,
  type DetailedTask,
  type Task,
  type TaskStore,
} from '@modelcontextprotocol/server/ext/tasks';
import { CANCELLED_BY_AGENT, cancelHold } from '../../actions/holds/cancel.ts';
import { markHeard } from '../../actions/holds/heard.ts';
import type { HeldAction } from '../../actions/holds/held-action.entity.ts';
import type { Services } from '../../services.ts';
import { standingText } from './hold-progress.ts';
import { resultOf } from './results.ts';
import type { McpCaller } from './tool-source.ts';

// A task is a hold under the same id, so nothing more is stored and any replica can answer for it.

const POLL_MS = 2000;

const aboutTask = ({ id, heldAt, decidedAt, closedAt }: HeldAction) => ({
  taskId: id,
  createdAt: heldAt.toISOString(),
  lastUpdatedAt: (closedAt ?? decidedAt ?? heldAt).toISOString(),
  ttlMs: null,
  pollIntervalMs: POLL_MS,
});

const workingTask = ({ heldActions }: Services, hold: HeldAction) =>
  ({
    ...aboutTask(hold),
    status: 'working',
    statusMessage: standingText(hold, heldActions.reviewUrl(hold)),
  }) as const;

/** What a client that supports tasks gets in place of "Pending". */
export const taskResult = (services: Services, hold: HeldAction): CallToolResult => ({
  content: [],
  resultType: 'task',
  ...workingTask(services, hold),
});

class HoldTasks implements TaskStore {
  constructor(
    private readonly services: Services,
    private readonly caller: McpCaller,
    private readonly fault: (error: unknown) => never,
  ) {}

  create(): Promise<Task> {
    throw new Error('Only the gate makes a task, by holding a call.');
  }

  get(id: string): Promise<DetailedTask | undefined> {
    return this.#with(id, async (hold): Promise<DetailedTask> => {
      const { services, caller } = this;
      if (hold.state === 'DISCARDED' && hold.error === CANCELLED_BY_AGENT)
        return { ...aboutTask(hold), status: 'cancelled', statusMessage: hold.error };
      const answer = await services.holdAnswers.now(caller.agent, hold);
      if (answer.outcome === 'HOLD') return workingTask(services, hold);
      const { routes } = await services.settings.cached(hold.workspaceId);
      const result = await resultOf(
        services,
        { ...answer, replayed: false, escalationAnswers: [] },
        routes.get(hold.tool),
      );
      await markHeard(services.platform.database, hold, caller.departure());
      return { ...aboutTask(hold), status: 'completed', result };
    });
  }

  /** A hold asks its client nothing, so there is nothing to answer. */
  async update(id: string): Promise<boolean> {
    return (await this.#with(id, async () => true)) ?? false;
  }

  async cancel(id: string): Promise<boolean> {
    const { database } = this.services.platform;
    return (await this.#with(id, (hold) => cancelHold(database, hold).then(() => true))) ?? false;
  }

  /** Only this agent's holds are found, and only those that Handrail performs. */
  #with<T>(id: string, work: (hold: HeldAction) => Promise<T>): Promise<T | undefined> {
    return this.services.heldActions
      .find(this.caller.agent, id)
      .then((hold) => (hold?.connectionId ? work(hold) : undefined))
      .catch(this.fault);
  }
}

/** Answers `tasks/get`, `tasks/update` and `tasks/cancel`. `fault` decides what a caller learns of an error. */
export const holdTasks = (services: Services, caller: McpCaller, fault: (error: unknown) => never) =>
  new TasksExtension(new HoldTasks(services, caller, fault));
