import { onTestFinished } from 'vitest';
import type { startHandrail } from './installation.ts';
import { startWebhookReceiver } from './receivers.ts';
import { SIGNING_SECRET } from './workspace.ts';

type Handrail = Awaited<ReturnType<typeof startHandrail>>;
type Hold = { id: string };

/** A workspace with two tools on Ask: a webhook performs `deploy`, and the agent itself performs `shell`. */
export async function stageHolds(
  handrail: Handrail,
  answer?: Parameters<typeof startWebhookReceiver>[0],
  connection: object = {},
) {
  const receiver = await startWebhookReceiver(answer);
  onTestFinished(receiver.close);
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  const connectionId = await workspace.connectWebhook(receiver, { deploy: 'MACHINE_RUN' }, connection);
  await owner.classify('shell', 'MACHINE_RUN');
  const agent = await workspace.agent();
  const hold = async (tool: string, payload?: unknown, extra?: object) =>
    (await agent.ask(tool, payload, extra)).heldAction;

  return {
    receiver,
    workspace,
    owner,
    agent,
    connectionId,
    hold,
    approved: async (tool: string, payload?: unknown, extra?: object) =>
      owner.approve(await hold(tool, payload, extra)),
    delivered: () => receiver.requests.map(({ body }) => body.data.payload),
    raiseToAuto: () => owner.setRung('MACHINE_RUN', 'AUTO', { confirmName: 'Run commands' }),
    updateConnection: (change: object) =>
      owner.gql(
        'mutation ($id: ID!, $input: WebhookConnectionInput!) { updateWebhookConnection(id: $id, input: $input, confirmLoss: {credentials: 0, heldActions: 100}) { id } }',
        {
          id: connectionId,
          input: { name: 'hook', url: receiver.url, signingSecret: SIGNING_SECRET, ...change },
        },
      ),

    /** Hands an executor the job, as a queue may at any time, and reads the hold when it has finished. */
    async work({ id }: Hold) {
      await handrail.replicas.at(-1)!.services.executor.execute({ workspaceId: workspace.id, id });
      return agent.hold(id);
    },

    /** Moves each of a hold's times back, as if this long had passed. */
    elapse({ id }: Hold, interval: string) {
      const times = ['held_at', 'expires_at', 'runs_at', 'complete_by', 'closed_at'];
      const earlier = times.map((time) => `${time} = ${time} - $2::interval`).join(', ');
      return handrail.sql(`update held_action set ${earlier} where id = $1`, [id, interval]);
    },
  };
}
