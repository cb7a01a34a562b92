import { DelayedError, type Job } from 'bullmq';
import { HandrailError } from './errors.ts';
import { ExecutorDocument, RunDocument } from './generated/graphql.ts';
import type { Handrail } from './handrail.ts';
import { performClaimed } from './perform.ts';
import { workOnPostgres, workOnRedis } from './queue-connection.ts';
import type { HeldAction, Run } from './types.ts';

const RETRY_RUN_MS = 2000;

export interface QueueOptions {
  /** Where Handrail keeps its queues: its `redis://` URL if it has one, and otherwise a `postgres://` one. */
  queueUrl: string;
  /** How many jobs may run at once. The default is 5. */
  concurrency?: number;
}

export interface Consumer {
  /** Takes no more jobs, and waits for those that have begun. */
  close(): Promise<void>;
}

function consume(
  handrail: Handrail,
  queue: string,
  { queueUrl, concurrency = 5 }: QueueOptions,
  handle: (id: string, job: Job, token?: string) => Promise<void>,
): Consumer {
  const url = queueUrl.trim();
  const process = async (job: Job, token?: string) => {
    const { v, id } = (job.data ?? {}) as { v?: unknown; id?: unknown };
    if (v === 1 && typeof id === 'string') await handle(id, job, token);
  };
  if (!/^(postgres(ql)?|rediss?):/i.test(url))
    throw new HandrailError('BAD_USER_INPUT', 'queueUrl must begin with redis://, rediss:// or postgres://.');
  const { onError } = handrail;
  const options = { concurrency, runRetryDelay: 1000 };
  const closing = new AbortController();
  const opening = /^postgres/i.test(url)
    ? workOnPostgres(url, queue, process, options)
    : workOnRedis(url, queue, process, { ...options, onError, signal: closing.signal });
  opening.then((open) => open?.worker.on('error', onError), onError);

  async function close(): Promise<void> {
    closing.abort();
    const open = await opening.catch(() => null);
    await open?.worker.close();
    await open?.disconnect?.();
  }
  let closed: Promise<void> | undefined;
  return { close: () => (closed ??= close()) };
}

/**
 * Performs a queue connection's actions, with a service key. Only a claim lets one run, so a forged or repeated job
 * runs nothing. If the claim cannot be made now, Handrail queues the action again.
 */
export function consumeActions(
  handrail: Handrail,
  options: QueueOptions & { connectionId: string; perform(action: HeldAction): unknown },
): Consumer {
  const connectionId = options.connectionId.trim().toLowerCase();
  async function claimAndPerform(id: string): Promise<void> {
    // A service key could also claim what is another queue's to perform, or an agent's.
    const named = await handrail.request(ExecutorDocument, { id });
    if (named.heldAction?.connectionId !== connectionId) return;
    const { claimToken, heldAction } = await handrail.claim(id);
    if (claimToken !== null)
      await performClaimed(handrail, { id, claimToken }, () => options.perform(heldAction));
  }
  return consume(handrail, `handrail-execute-${connectionId}`, options, (id) =>
    claimAndPerform(id).catch(handrail.onError),
  );
}

/**
 * Hears of runs that a resume released or a person cancelled. A run is handed over as Handrail has it now, at least
 * once, and again if the handler throws. Start it only if your own records say that it has not started.
 */
export function consumeRuns(
  handrail: Handrail,
  options: QueueOptions & {
    workspaceId: string;
    onRunning(run: Run): unknown;
    onCancelled(run: Run): unknown;
  },
): Consumer {
  const queue = `handrail-runs-${options.workspaceId.trim().toLowerCase()}`;
  return consume(handrail, queue, options, async (id, job, token) => {
    try {
      const { gatedRun: run } = await handrail.request(RunDocument, { id });
      if (run?.state === 'RUNNING') await options.onRunning(run);
      if (run?.state === 'CANCELLED') await options.onCancelled(run);
    } catch (error) {
      handrail.onError(error);
      if (error instanceof HandrailError && error.code === 'BAD_USER_INPUT') return;
      // Handrail sends this job once, so it must stay on the queue.
      await job.moveToDelayed(Date.now() + RETRY_RUN_MS, token);
      throw new DelayedError();
    }
  });
}
