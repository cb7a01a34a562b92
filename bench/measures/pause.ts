import { setTimeout as sleep } from 'node:timers/promises';
import { overSocket } from '../support/callers.ts';
import { createPolicy } from '../support/policy.ts';
import { median, percentile, type Row } from '../support/rounds.ts';
import type { Stage } from '../support/stage.ts';

const SUBSCRIBERS = 1000;
const SAMPLES = 200;
const WARM_UP = 5;

function rowOf(measure: string, times: number[], goalMs: number): Row {
  const p99 = percentile(times, 0.99);
  return {
    measure,
    handrail: `p99 ${p99} ms`,
    beside: `p50 ${median(times)} ms and at most ${Math.max(...times)} ms, of ${times.length} pauses`,
    goal: `p99 under ${goalMs} ms`,
    met: p99 < goalMs,
  };
}

/** Both clocks start at `pausedAt`, which is stamped before the pause commits. */
export async function pause(stage: Stage): Promise<Row[]> {
  const policy = createPolicy();
  const allowed = policy.asks.find(({ expected }) => expected === 'ALLOW')!;
  const handrail = await stage.handrail();
  const other = await handrail.startReplica();

  async function sample(audience: number): Promise<number[]> {
    const { owner, service } = await handrail.governed(policy);
    const ask = overSocket(stage, service.at(other));
    const sockets = Array.from({ length: audience }, () => service.at(other).connect());
    const subscriptions = sockets.map((socket) =>
      socket.subscribe('subscription { pauseChanged { paused } }'),
    );
    const allShow = (paused: boolean) =>
      Promise.all(subscriptions.map(({ until }) => until((shown) => shown.paused === paused)));
    const until = async (outcome: string) => {
      while ((await ask(allowed)) !== outcome) await sleep(1);
    };
    const times = [];
    for (let count = 0; count < WARM_UP + SAMPLES; count++) {
      // An owner may pause ten times a minute, so the count is cleared before each pause.
      await Promise.all([allShow(false), until('ALLOW'), handrail.pool.query('delete from rate_limit')]);
      const seenAt = (audience > 0 ? allShow(true) : until('REFUSE')).then(() => Date.now());
      const { pausedAt } = await owner.pause();
      times.push((await seenAt) - Date.parse(pausedAt));
      await owner.resume();
    }
    await Promise.all(sockets.map((socket) => socket.close()));
    return times.slice(WARM_UP);
  }

  return [
    rowOf('Pause → refused on another replica', await sample(0), 50),
    rowOf('Pause → shown to the last of 1,000 sockets', await sample(SUBSCRIBERS), 250),
  ];
}
