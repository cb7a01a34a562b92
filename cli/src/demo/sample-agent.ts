import { setTimeout as delay } from 'node:timers/promises';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { printable } from '../terminal.ts';
import { apiClient } from './api.ts';

interface Verdict {
  outcome: string;
  message: string;
  heldAction: { id: string; reviewUrl: string } | null;
}

interface Outcome {
  state: string;
  decisionNote: string | null;
  error: string | null;
}

const SECONDS_BETWEEN_ORDERS = 10;
const STILL_OPEN = ['WAITING', 'APPROVED', 'EXECUTING'];
const WATCH = 'subscription ($id: ID!) { heldActionChanged(id: $id) { state decisionNote error } }';

/** A scripted support agent. Like any other, it has its own key and the public API, and nothing more. */
export async function runSampleAgent(url: string, key: string, signal: AbortSignal): Promise<void> {
  const authorization = `Bearer ${key}`;
  const api = apiClient(url, { authorization });
  const socket = createClient({
    url: `${url.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: { authorization },
  });

  async function ask(field: 'evaluateAction' | 'invokeTool', tool: string, payload: object) {
    const { verdict } = await api<{ verdict: Verdict }>(
      `mutation ($input: GateInput!) {
        verdict: ${field}(input: $input) { outcome message heldAction { id reviewUrl } }
      }`,
      { input: { tool, payload } },
    );
    console.log(printable(`  ${verdict.outcome.padEnd(6)}  ${tool}: ${verdict.message}`));
    return verdict;
  }

  async function outcomeOf(id: string): Promise<Outcome | undefined> {
    signal.throwIfAborted();
    const changes = socket.iterate<{ heldActionChanged: Outcome }>({
      query: WATCH,
      variables: { id },
    });
    const stop = () => void changes.return?.();
    signal.addEventListener('abort', stop);
    try {
      for await (const { data, errors } of changes) {
        if (!data) throw new Error(errors?.[0]?.message);
        if (!STILL_OPEN.includes(data.heldActionChanged.state)) return data.heldActionChanged;
      }
    } finally {
      signal.removeEventListener('abort', stop);
    }
  }

  for (let order = 1042; ; order++) {
    console.log(`\nThe agent picks up a complaint about order ${order}.`);
    await ask('evaluateAction', 'look_up_order', { order });
    await ask('evaluateAction', 'issue_refund', { order, amount: 49, currency: 'USD' });
    const { heldAction } = await ask('invokeTool', 'mail__send_email', apology(order));
    if (heldAction) {
      console.log(`\nApprove, edit or reject it: ${heldAction.reviewUrl}`);
      const outcome = await outcomeOf(heldAction.id);
      signal.throwIfAborted();
      if (outcome) report(outcome);
    }
    await delay(SECONDS_BETWEEN_ORDERS * 1000, undefined, { signal });
  }
}

function report({ state, decisionNote, error }: Outcome): void {
  const reason = decisionNote ?? error;
  console.log(`\nThe agent hears that its email is ${state}.`);
  if (reason) console.log(printable(`The reason: ${reason}`));
  console.log('Try pausing the workspace before its next order.');
}

function apology(order: number) {
  return {
    to: 'customer@example.com',
    subject: `Your order ${order} is on its way`,
    body: `Hello,\n\nWe are sorry that order ${order} is late. It left our warehouse today.\nA colleague will be in touch about your refund.\n\nCustomer support`,
  };
}
