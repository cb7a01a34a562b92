import { setTimeout as sleep } from 'node:timers/promises';
import { signIn } from '@handrail/testing/callers';
import { createWorkspace } from '@handrail/testing/workspace';
import { OWNER, type Cluster } from './cluster.ts';
import { askingInLists } from './lists.ts';
import { patiently } from './patience.ts';
import type { Random } from './random.ts';
import type { Receiver } from './receiver.ts';

export const COST = 3;
const WORKSPACES = 4;

/**
 * `deploy` is held and sent by a worker, and `shell` is held and run by the agent. `search` is on Auto under a cap, and
 * `note` is on Auto with no cap and no key, so that its receipt is all that is stored.
 */
const TOOLS = ['deploy', 'deploy', 'deploy', 'shell', 'search', 'note', 'note'] as const;
const DECISIONS = [
  'approve',
  'approve',
  'approve',
  'approve',
  'approve',
  'approve',
  'edit',
  'reject',
] as const;

/** One action as it was planned, with what the API acknowledged about it. */
export interface Action {
  number: number;
  team: number;
  tool: (typeof TOOLS)[number];
  decision: (typeof DECISIONS)[number];
  keyed: boolean;
  askedAt?: number;
  heldId?: string;
  /** The id under which it was allowed, or performed on Auto. */
  allowedId?: string;
  decisionSentAt?: number;
  approved?: boolean;
}

export const planActions = (count: number, random: Random): Action[] =>
  Array.from({ length: count }, (_, number) => ({
    number,
    team: random.below(WORKSPACES),
    tool: random.pick(TOOLS),
    decision: random.pick(DECISIONS),
    keyed: random.below(2) === 0,
  }));

export const payloadOf = ({ number }: Action, edited = false) => ({
  number,
  text: `${edited ? 'edited' : 'asked'} \u202e\0 ${number}`,
});

const ASK = `mutation ($input: GateInput!) { invokeTool(input: $input) { outcome reason actionId heldAction { id digest } } }`;

async function createTeam(
  operator: Awaited<ReturnType<typeof signIn>>,
  cluster: Cluster,
  receiver: Receiver,
  cap: number,
) {
  const workspace = await createWorkspace(operator);
  const { owner } = workspace;
  await workspace.connectWebhook(receiver, { deploy: 'PUBLISH_EXTERNAL', search: 'SPEND_METERED' });
  await owner.classify('shell', 'MACHINE_RUN');
  await owner.classify('note', 'WRITE_INTERNAL');
  await owner.gql(`mutation { setSpendCap(limit: ${cap}, period: MONTH, category: SPEND_METERED) { id } }`);
  const agent = await workspace.agent();
  const at = (turn: number) => cluster.proxies[turn % cluster.proxies.length]!;
  const sockets = new Map<string, ReturnType<typeof agent.connect>>();
  const pauses: { acknowledgedAt: number; resumeSentAt: number; storedLate: boolean }[] = [];

  const askInList = askingInLists();

  async function askOnSocket(turn: number, input: object) {
    const { url } = at(turn);
    const socket = sockets.get(url) ?? agent.at({ url }).connect();
    if (!sockets.has(url)) void socket.closed.then(() => sockets.delete(url));
    sockets.set(url, socket);
    const { data, errors, code } = await socket.request(ASK, { input });
    if (errors) throw Object.assign(new Error(errors[0].message), { code, extensions: {} });
    return data.invokeTool;
  }

  function ask(action: Action) {
    const { number, tool } = action;
    // A call on Auto is safe to repeat only with a key.
    const extra = {
      cost: tool === 'search' ? COST : 0,
      idempotencyKey: tool === 'search' || (action.keyed && tool !== 'note') ? `key ${number}` : null,
    };
    action.askedAt = Date.now();
    return patiently(
      (tries) =>
        (tool === 'shell' || tool === 'note') && number % 2 === 0
          ? askInList(agent.at(at(number / 2 + tries)), { tool, payload: payloadOf(action), ...extra })
          : tool === 'shell' || tool === 'note'
            ? agent.at(at(number + tries)).ask(tool, payloadOf(action), extra)
            : askOnSocket(number + tries, { tool, payload: payloadOf(action), ...extra }),
      ({ reason }) => reason === 'SAFE_MODE' || reason === 'WORKSPACE_PAUSED',
    );
  }

  async function decide(action: Action, hold: { id: string; digest: string }, turn: number) {
    const editedPayload = action.decision === 'edit' ? payloadOf(action, true) : undefined;
    await patiently((tries) => {
      const approver = owner.at(at(turn + tries));
      return action.decision === 'reject' ? approver.reject(hold) : approver.approve(hold, { editedPayload });
    }).catch((error) => {
      if (error.code !== 'ALREADY_DECIDED') throw error;
    });
    action.approved = action.decision !== 'reject';
  }

  /** Two copies of the agent race for the claim, on different replicas. */
  const perform = (id: string) =>
    Promise.all(
      [0, 1].map(async (turn) => {
        const { claimToken, heldAction } = await patiently((tries) => agent.at(at(turn + tries)).claim(id));
        if (!claimToken) return;
        receiver.record(heldAction.payload);
        await patiently((tries) => agent.at(at(turn + tries)).complete(id, claimToken)).catch((error) => {
          // A token is void only if the action was claimed twice, which the ledger now shows.
          if (error.code !== 'FORBIDDEN') throw error;
        });
      }),
    );

  return {
    cap,
    pauses,
    perform,
    read: (query: string, variables?: object) =>
      patiently((tries) => owner.at(at(tries)).gql(query, variables)),
    close: () => Promise.allSettled([...sockets.values()].map((socket) => socket.close())),

    async act(action: Action) {
      const { heldAction, actionId } = await ask(action);
      if (!heldAction && actionId) action.allowedId = actionId;
      if (!heldAction) return;
      action.heldId = heldAction.id;
      action.decisionSentAt = Date.now();
      // Now and then two approvers click at once.
      await Promise.all(
        (action.number % 10 === 0 ? [0, 1] : [action.number]).map((turn) => decide(action, heldAction, turn)),
      );
      if (action.tool === 'shell') await perform(heldAction.id);
    },

    /** It keeps to one replica, since a pause that is not stored yet is known only there. */
    async pauseFor(ms: number) {
      const there = owner.at(at(pauses.length));
      const pause = () => there.gql('mutation { pauseWorkspace { paused unstored unverified } }');
      const first = await patiently(pause);
      if (first.unstored) {
        await patiently(
          async () => {
            const now = await there.gql('{ pause { paused unstored unverified } }');
            // A replica that was killed has forgotten it.
            return now.paused ? now : pause();
          },
          ({ unstored, unverified }) => unstored || unverified,
        );
      }
      const acknowledgedAt = Date.now();
      await sleep(ms);
      pauses.push({ acknowledgedAt, resumeSentAt: Date.now(), storedLate: first.unstored });
      await patiently(() => there.resume());
    },
  };
}

export type Team = Awaited<ReturnType<typeof createTeam>>;

/** Each workspace's cap affords two thirds of what its agent will ask for. */
export async function createTeams(cluster: Cluster, receiver: Receiver, actions: Action[]): Promise<Team[]> {
  const operator = await signIn(cluster.proxies[0]!.url, OWNER);
  const wanted = (team: number) =>
    actions.filter((action) => action.team === team && action.tool === 'search').length * COST;
  return Promise.all(
    Array.from({ length: WORKSPACES }, (_, team) =>
      createTeam(operator, cluster, receiver, Math.floor((wanted(team) * 2) / 3)),
    ),
  );
}
