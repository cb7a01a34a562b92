import { setTimeout as sleep } from 'node:timers/promises';
import { percentile, type Options, type Row } from '../support/rounds.ts';
import { Stage } from '../support/stage.ts';
import { http, mcp, socket, type Transport } from './floods-senders.ts';

const MIB = 1024 * 1024;
/** An owner may pause ten times a minute. */
const PAUSES = 8;
const RETRY_MS = 1000;
const PROBE_EVERY_MS = 25;

type Handrail = Awaited<ReturnType<Stage['handrail']>>;
type Workspace = Awaited<ReturnType<Handrail['workspace']>>;

interface Flood {
  name: string;
  /** How many asks are kept open. Each is sent again when it has been answered. */
  senders: number;
  data: () => unknown;
  transport?: Transport;
  isAnonymous?: boolean;
  waits?: boolean;
  /** All send the same payload, so that the quota ends no wait. */
  repeats?: boolean;
}

const words = (bytes: number) => () => 'some plain words '.repeat(bytes / 17);
const keys = (count: number, value: unknown) => () =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`k${index.toString(36)}`, value]));
const waiting = { senders: 100, data: words(7 * MIB), waits: true };

const FLOODS: Flood[] = [
  { name: '500 held asks of 70 KiB', senders: 500, data: words(70 * 1024) },
  { name: '500 held asks of 15 KiB', senders: 500, data: words(15 * 1024) },
  { name: 'three asks of 8 MiB in 800,000 keys', senders: 3, data: keys(800_000, 0) },
  { name: 'three asks of 8 MiB in 99,000 keys', senders: 3, data: keys(99_000, 'x'.repeat(72)) },
  {
    name: '20 bodies of 16 MiB with no credential',
    senders: 20,
    data: keys(1_500_000, 0),
    isAnonymous: true,
  },
  { name: '100 waiting asks of 7 MiB', ...waiting },
  { name: '100 waits on one hold of 7 MiB, over HTTP', ...waiting, repeats: true },
  { name: '100 waits on one hold of 7 MiB, on a socket', ...waiting, repeats: true, transport: socket },
  { name: '100 waits on one hold of 7 MiB, over MCP', ...waiting, repeats: true, transport: mcp },
];

/** The limit or the outcome that an answer names. */
const NAMED =
  /100,000 JSON values|MiB of requests in flight|limit of 32 KiB|CAP_REACHED|quota|PAUSED|paused|HOLD|held/;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

async function withAgent(handrail: Handrail) {
  const workspace = await handrail.workspace();
  await workspace.connectWebhook({ url: handrail.url }, { deploy: 'MACHINE_RUN' });
  await workspace.owner.classify('search', 'READ_INTERNAL');
  return { ...workspace, agent: await workspace.agent(), issueAgent: workspace.agent };
}

/** Starts the senders. The function that it returns stops them, and says how they were answered. */
async function apply(
  stage: Stage,
  { url, headers }: { url: string; headers: Record<string, string> },
  flood: Flood,
) {
  const send = await (flood.transport ?? http)(stage, { url, headers: flood.isAnonymous ? {} : headers });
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
      answers.set(name, [...(answers.get(name) ?? []), performance.now() - sentAt]);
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

/** Asks in a workspace of its own until `during` ends. Every other ask is a hold, which needs a transaction. */
async function probe({ agent }: Awaited<ReturnType<typeof withAgent>>, during: Promise<unknown>) {
  const state = { isOn: true };
  const stop = () => (state.isOn = false);
  during.then(stop, stop);
  const asks: Promise<number>[] = [];
  // Asks go at a steady rate, so that a stall counts for every ask that it delays.
  for (let count = 0; state.isOn; count++) {
    const [tool, expected] = count % 2 === 0 ? ['search', 'ALLOW'] : ['deploy', 'HOLD'];
    const ask = async () => {
      if ((await agent.ask(tool, { count: count % 1000 })).outcome !== expected)
        throw new Error('Wrong answer');
    };
    asks.push(timed(ask).catch(() => Infinity));
    await sleep(PROBE_EVERY_MS);
  }
  return percentile(await Promise.all(asks), 0.95);
}

async function pauseAndResume({ owner }: Pick<Workspace, 'owner'>): Promise<number> {
  const ms = await timed(() => owner.pause()).catch(() => Infinity);
  await owner.resume().catch(() => undefined);
  return ms;
}

type Trial = (stage: Stage, handrail: Handrail) => Promise<() => Promise<{ pauses: number[]; said: string }>>;

const flooding =
  (flood: Flood, seconds: number): Trial =>
  async (stage, handrail) => {
    const workspace = await withAgent(handrail);
    const stop = await apply(stage, workspace.agent, flood);
    return async () => {
      const pauses = [];
      for (let count = 0; count < PAUSES; count++) {
        await sleep((seconds * (flood.waits ? 22 : 5) * 1000) / PAUSES);
        pauses.push(await pauseAndResume(workspace));
      }
      return { pauses, said: stop() };
    };
  };

const turningOff: Trial = async (_stage, handrail) => {
  const workspace = await withAgent(handrail);
  for (let number = 0; number < 5; number++) {
    const { heldAction } = await (await workspace.issueAgent(`agent-${number}`)).ask('deploy', words(500)());
    await handrail.pool.query(
      `insert into held_action select (jsonb_populate_record(h, jsonb_build_object('id', gen_random_uuid(), 'fingerprint', n))).*
       from held_action h, generate_series(1, 999) n where id = $1`,
      [heldAction.id],
    );
  }
  return async () => {
    const off = timed(() => workspace.owner.setRung('MACHINE_RUN', 'OFF'));
    // The pause is sent once the change holds the lock that it must wait for.
    const locked = `select from pg_locks where locktype = 'advisory' and mode = 'ExclusiveLock'
                    and objid::bigint = hashtextextended('settings:' || $1, 0) & 4294967295`;
    while (
      !(await Promise.race([
        off,
        handrail.pool.query(locked, [workspace.id]).then(({ rowCount }) => rowCount),
      ]))
    );
    const pauses = [await pauseAndResume(workspace)];
    const { rows } = await handrail.pool.query(`select count(*) from held_action where state = 'DISCARDED'`);
    return { pauses, said: `${rows[0].count} discarded in ${Math.round(await off)} ms` };
  };
};

async function run(name: string, trial: Trial): Promise<Row> {
  const stage = new Stage();
  try {
    const handrail = await stage.handrail('postgres', ['--max-old-space-size=512']);
    const bystander = await withAgent(handrail);
    await probe(bystander, sleep(1000));
    const ended = (await trial(stage, handrail))();
    const p95 = await probe(bystander, ended);
    const { pauses, said } = await ended;
    const lives = await fetch(`${handrail.url}/healthz`).then(
      ({ ok }) => ok,
      () => false,
    );
    const slowest = Math.max(...pauses);
    return {
      measure: `Flood: ${name}`,
      handrail: `slowest pause ${Math.round(slowest)} ms; another workspace's p95 ${Math.round(p95)} ms; ${lives ? 'lives' : 'DIED'}`,
      beside: said,
      goal: '1 s; 250 ms; lives',
      met: lives && slowest < 1000 && p95 < 250,
    };
  } finally {
    await stage.close();
  }
}

/** Each flood gets a server of its own, with a heap of 512 MB. BENCH_FLOODS picks some by a pattern. */
export async function floods(_stage: Stage, { seconds }: Options): Promise<Row[]> {
  const trials = new Map(FLOODS.map((flood) => [flood.name, flooding(flood, seconds)]));
  trials.set('Off, with 5,000 holds waiting', turningOff);
  const rows = [];
  for (const [name, trial] of trials)
    if (new RegExp(process.env.BENCH_FLOODS ?? '').test(name)) rows.push(await run(name, trial));
  return rows;
}
