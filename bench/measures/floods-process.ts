import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from '../support/rounds.ts';
import { Stage } from '../support/stage.ts';
import { FLOODS, type Flood } from './floods-list.ts';
import { http, type Target } from './floods-senders.ts';

// A flood is sent from this process of its own, so that sending does not delay the probes that the bench times.

const RETRY_MS = 1000;

/** The limit or the outcome that an answer names. */
const NAMED =
  /100,000 JSON values|MiB of requests in flight|limit of 32 KiB|CAP_REACHED|quota|PAUSED|paused|HOLD|held|ALLOW|operations at once|a minute|plain words/;

/** Starts the senders. The function that it returns stops them, and says how they were answered. */
async function apply(stage: Stage, { url, headers }: Target, flood: Flood) {
  const sender = { url, headers: flood.isAnonymous ? {} : headers };
  const send = await (flood.transport ?? http)(stage, sender, flood.operation);
  const data = Buffer.from(`"data":${JSON.stringify(flood.data())}}`);
  const answers = new Map<string, number[]>();
  const state = { isOn: true, sent: 0, open: 0 };
  async function sendAgainAndAgain(): Promise<void> {
    while (state.isOn) {
      const payload = [Buffer.from(`{"n":${flood.repeats ? 0 : state.sent++},`), data];
      const sentAt = performance.now();
      state.open += 1;
      const answer = await send(payload, flood.waits ? 50 : 0).catch(() => '');
      state.open -= 1;
      const name = NAMED.exec(answer)?.[0] ?? (answer.slice(0, 80) || 'cut off');
      if (!answers.has(name)) answers.set(name, []);
      answers.get(name)!.push(performance.now() - sentAt);
      if (flood.waits || flood.isAnonymous) await sleep(RETRY_MS);
    }
  }
  for (let count = 0; count < flood.senders; count++) void sendAgainAndAgain();
  return () => {
    state.isOn = false;
    const said = [...answers].map(
      ([name, times]) => `${times.length} × "${name}" in ${Math.round(percentile(times, 0.5))} ms`,
    );
    return [...said, `${state.open} still open`].join(', ');
  };
}

process.on('disconnect', () => process.exit());
const { name, target } = JSON.parse(process.argv[2]!) as { name: string; target: Target };
const stop = await apply(
  new Stage(),
  target,
  FLOODS.find((flood) => flood.name === name)!,
);
process.send!('sending');
await once(process, 'message');
process.send!(stop());
