import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { connectReads } from '../support/mcp-reads.ts';
import { percentile, type Options, type Row } from '../support/rounds.ts';
import { Stage } from '../support/stage.ts';
import { FLOODS, words, type Flood } from './floods-list.ts';
import type { Target } from './floods-senders.ts';

/** An owner may pause ten times a minute. */
const PAUSES = 8;
const PROBE_EVERY_MS = 25;

type Handrail = Awaited<ReturnType<Stage['handrail']>>;
type Workspace = Awaited<ReturnType<Handrail['workspace']>>;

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
async function apply(stage: Stage, { url, headers }: Target, { name }: Flood) {
  const senders = fork(
    new URL('./floods-process.ts', import.meta.url),
    [JSON.stringify({ name, target: { url, headers } })],
    { detached: true },
  );
  stage.defer(() => senders.kill() && once(senders, 'exit'));
  await once(senders, 'message');
  return async () => {
    senders.send('stop');
    return String((await once(senders, 'message'))[0]);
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
    if (flood.isFromServer) await connectReads(stage, workspace.owner, 'unruly-mcp.ts');
    const stop = await apply(stage, workspace.agent, flood);
    return async () => {
      const pauses = [];
      for (let count = 0; count < PAUSES; count++) {
        await sleep((seconds * (flood.waits ? 22 : 5) * 1000) / PAUSES);
        pauses.push(await pauseAndResume(workspace));
      }
      return { pauses, said: await stop() };
    };
  };

/** Pauses once the change holds the settings lock, and says how long each took. */
async function pauseDuring(
  handrail: Handrail,
  workspace: Pick<Workspace, 'id' | 'owner'>,
  change: () => Promise<unknown>,
) {
  const changed = timed(change);
  const locked = `select from pg_locks where locktype = 'advisory' and mode = 'ExclusiveLock'
                  and objid::bigint = hashtextextended('settings:' || $1, 0) & 4294967295`;
  const isLocked = async () => (await handrail.pool.query(locked, [workspace.id])).rowCount;
  while (!(await Promise.race([changed, isLocked()])));
  return { pauses: [await pauseAndResume(workspace)], ms: Math.round(await changed) };
}

/** A change of settings that touches 5,000 waiting holds. `touched` is the condition that they meet afterwards. */
const changing =
  (change: (owner: Workspace['owner']) => Promise<unknown>, touched: string): Trial =>
  async (_stage, handrail) => {
    const workspace = await withAgent(handrail);
    for (let number = 0; number < 5; number++) {
      const { heldAction } = await (
        await workspace.issueAgent(`agent-${number}`)
      ).ask('deploy', words(500)());
      await handrail.pool.query(
        `insert into held_action select (jsonb_populate_record(h, jsonb_build_object('id', gen_random_uuid(), 'fingerprint', n))).*
       from held_action h, generate_series(1, 999) n where id = $1`,
        [heldAction.id],
      );
    }
    return async () => {
      const { pauses, ms } = await pauseDuring(handrail, workspace, () => change(workspace.owner));
      const { rows } = await handrail.pool.query(`select count(*) from held_action where ${touched}`);
      return { pauses, said: `${rows[0].count} changed in ${ms} ms` };
    };
  };

const FILE_CHANGES = 990;

const applyingFile: Trial = async (_stage, handrail) => {
  const workspace = await withAgent(handrail);
  const { owner } = workspace;
  const numbers = Array.from({ length: FILE_CHANGES / 2 }, (_, number) => number);
  const agents = numbers.map((number) => `\n  - { id: agent-${number}, requireApproval: true }`);
  const tools = numbers.map((number) => `\n  - { tool: tool-${number}, category: machine.run }`);
  const file = String(await owner.gql('{ settingsFile }'))
    .replace(/^agents:$/m, `$&${agents.join('')}`)
    .replace(/^classifications:$/m, `$&${tools.join('')}`);
  const { id, digest, confirmNames, changes } = await owner.gql(
    'mutation ($file: String!) { proposeSettingsFile(file: $file) { id digest confirmNames changes { name } } }',
    { file },
  );
  const approve = () =>
    owner.gql(
      `mutation ($id: ID!, $digest: String!, $confirmName: String) {
         approveSettingsProposal(id: $id, digest: $digest, confirmName: $confirmName) { state } }`,
      { id, digest, confirmName: confirmNames.join('; ') },
    );
  return async () => {
    const { pauses, ms } = await pauseDuring(handrail, workspace, approve);
    return { pauses, said: `${changes.length} changes in ${ms} ms` };
  };
};

const turningOff = changing((owner) => owner.setRung('MACHINE_RUN', 'OFF'), `state = 'DISCARDED'`);
const settingDeadline = changing(
  (owner) =>
    owner.gql('mutation ($input: ApprovalPolicyInput!) { setApprovalPolicy(input: $input) { id } }', {
      input: { name: 'Within a day', approvals: 1, deadlineMinutes: 1440 },
    }),
  'deadline_minutes is not null',
);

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
  trials.set('a new deadline, with 5,000 holds waiting', settingDeadline);
  trials.set(`approving a settings file of ${FILE_CHANGES} changes`, applyingFile);
  const rows = [];
  for (const [name, trial] of trials)
    if (new RegExp(process.env.BENCH_FLOODS ?? '').test(name)) rows.push(await run(name, trial));
  return rows;
}
