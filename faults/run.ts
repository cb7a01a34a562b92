import { setTimeout as sleep } from 'node:timers/promises';
import { verifyRecord } from '@handrail/testing/proof';
import { createTeams, planActions, type Action, type Team } from './actors.ts';
import { check } from './check.ts';
import { startCluster, type Cluster } from './cluster.ts';
import { faultsOf } from './faults.ts';
import { patiently } from './patience.ts';
import { seeded } from './random.ts';
import { startReceiver } from './receiver.ts';

export interface FaultRun {
  program: string;
  queue: 'postgres' | 'redis';
  seed: number;
  actions: number;
  faults: number;
  /** How many replicas there are, and how many workers. The default is two of each. */
  copies?: number;
  report?(line: string): void;
}

const AT_ONCE = 12;
const STALL_MS = 5 * 60 * 1000;
/** The agents look at the workers' backlog after this many actions, and wait while it is longer than this. */
const MAX_BACKLOG = 500;

async function everyRow(team: Team, field: string, selection: string, args = ''): Promise<any[]> {
  const query = `query ($after: String) { ${field}(first: 200, after: $after ${args}) { items { ${selection} } nextCursor } }`;
  const rows = [];
  let after = null;
  do {
    const page: any = await team.read(query, { after });
    rows.push(...page.items);
    after = page.nextCursor;
  } while (after);
  return rows;
}

/**
 * Waits until the workers have at most this many approved actions left, or have stopped getting through them. A slow
 * machine therefore makes the run longer, and does not fail it.
 */
async function awaitWorkers(cluster: Cluster, most: number): Promise<void> {
  const backlog = `select count(*)::int from held_action where state = 'APPROVED' and connection_id is not null`;
  for (let least = Infinity, deadline = Infinity; Date.now() < deadline; await sleep(500)) {
    const { count } = (await patiently(() => cluster.sql((client) => client.query(backlog)))).rows[0];
    if (count <= most) return;
    if (count < least) [least, deadline] = [count, Date.now() + STALL_MS];
  }
}

/** Gives recovery its time. Whatever is still open when nothing has closed for a while is for the checker to report. */
async function settle(cluster: Cluster, teams: Team[]): Promise<void> {
  await awaitWorkers(cluster, MAX_BACKLOG);
  for (let least = Infinity, deadline = Infinity; Date.now() < deadline; await sleep(500)) {
    let open = 0;
    for (const team of teams) {
      const holds = await everyRow(
        team,
        'heldActions',
        'id state connectionId',
        'states: [APPROVED, EXECUTING]',
      );
      for (const { id, state, connectionId } of holds)
        if (state === 'APPROVED' && !connectionId) await team.perform(id);
      open += holds.length;
    }
    if (open === 0) return;
    if (open < least) [least, deadline] = [open, Date.now() + STALL_MS];
    // No agent holds a claim now, so any that is left lost its answer. This stands in for its five minutes passing.
    await cluster.sql((client) =>
      client.query(
        `update held_action set complete_by = now() where state = 'EXECUTING' and connection_id is null`,
      ),
    );
  }
}

async function work(
  cluster: Cluster,
  teams: Team[],
  actions: Action[],
  midway: { at: number; disturb(): Promise<unknown> },
): Promise<void> {
  const waiting = actions.entries();
  let disturbance: Promise<unknown> | undefined;
  let caughtUp: Promise<void> | undefined;
  const loop = async () => {
    for (const [index, action] of waiting) {
      // It is awaited below; until then a failure must not count as unhandled.
      if (index === midway.at) (disturbance = midway.disturb()).catch(() => {});
      if ((action.number + 1) % MAX_BACKLOG === 0) caughtUp = awaitWorkers(cluster, MAX_BACKLOG);
      await caughtUp;
      await teams[action.team]!.act(action);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, loop));
  await disturbance;
}

/** The seed fixes the actions and the faults. The timing between processes still varies from run to run. */
export async function runFaults({ program, queue, seed, copies = 2, report = () => {}, ...size }: FaultRun) {
  const startedAt = Date.now();
  const random = seeded(seed);
  const actions = planActions(size.actions, random);
  const receiver = await startReceiver();
  const cluster = await startCluster(program, queue, copies);
  let teams: Team[] = [];
  try {
    await cluster.start();
    teams = await createTeams(cluster, receiver, actions);
    const faults = Object.entries(faultsOf(cluster, receiver, seeded(seed + 1)));
    const rounds = Math.max(1, size.faults);
    const deck: typeof faults = [];
    for (let round = 0; round < rounds; round++) {
      // Dealt like cards, so that every kind comes up before any is repeated.
      if (deck.length === 0) deck.push(...faults);
      const [name, fault] =
        size.faults > 0 ? deck.splice(random.below(deck.length), 1)[0]! : ['no fault', async () => {}];
      const share = actions.slice(
        Math.floor((round * actions.length) / rounds),
        Math.floor(((round + 1) * actions.length) / rounds),
      );
      const [paused, pauseMs] = [random.pick(teams), 100 + random.below(500)];
      report(`${round + 1}/${rounds} ${name}`);
      await work(cluster, teams, share, {
        at: random.below(Math.ceil(share.length / 2)),
        disturb: () => Promise.all([fault(), paused.pauseFor(pauseMs)]),
      });
    }
    await settle(cluster, teams);

    const holds = (await Promise.all(teams.map((team) => everyRow(team, 'heldActions', 'id state')))).flat();
    const receipts = await Promise.all(
      teams.map((team) => everyRow(team, 'actionReceipts', 'id tool createdAt')),
    );
    const gaps = await everyRow(teams[0]!, 'safetyActivity', 'id', 'kinds: [RECORD_GAP]');
    const proofs = await Promise.all(teams.map((team) => verifyRecord({ gql: team.read })));
    const chains = proofs.flatMap(({ workspace, installation }) => [workspace, installation]);
    const states = new Map<string, string>(holds.map(({ id, state }) => [id, state]));
    const evidence = {
      actions,
      ledger: receiver.ledger,
      states,
      recordProblems: chains.flatMap(({ problems }) => problems.map(({ message }) => message)),
      receiptIds: new Set<string>(receipts.flat().map(({ id }) => id)),
      teams: teams.map((team, index) => ({
        ...team,
        // A plain ask on another replica is judged from its cache, which hears of a pause a moment later.
        begunAt: receipts[index]!.filter(({ tool }) => tool !== 'note').map(({ createdAt }) =>
          Date.parse(createdAt),
        ),
      })),
    };
    const delivered = new Set(receiver.ledger.map(({ payload }) => payload.number));
    const ended = (state: string) => actions.filter(({ heldId }) => heldId && states.get(heldId) === state);
    return {
      evidence,
      violations: [...check(evidence), ...cluster.crashes],
      figures: {
        actions: actions.length,
        faults: size.faults,
        pauses: teams.flatMap(({ pauses }) => pauses).length,
        pausesStoredLate: teams.flatMap(({ pauses }) => pauses).filter(({ storedLate }) => storedLate).length,
        gaps: gaps.length,
        sealed: proofs.reduce((sum, { workspace }) => sum + workspace.entries, 0),
        allowed: actions.filter(({ allowedId }) => allowedId).length,
        approvals: actions.filter(({ approved }) => approved).length,
        deliveries: receiver.ledger.length,
        executed: ended('EXECUTED').length,
        failed: ended('FAILED').length,
        unknown: ended('UNKNOWN').length,
        unknownButDelivered: ended('UNKNOWN').filter(({ number }) => delivered.has(number)).length,
        seconds: Math.round((Date.now() - startedAt) / 1000),
      },
    };
  } finally {
    await Promise.all(teams.map((team) => team.close()));
    await cluster.close();
    await receiver.close();
  }
}
