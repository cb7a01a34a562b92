import { setTimeout as delay } from 'node:timers/promises';
import { Handrail, type GateInput } from '@handrail/sdk';
import { printable } from '../terminal.ts';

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
  const handrail = new Handrail({ url, key });
  signal.addEventListener('abort', () => handrail.close());

  async function ask(method: 'evaluate' | 'invoke', tool: string, payload: GateInput['payload']) {
    const verdict = await handrail[method]({ tool, payload });
    console.log(printable(`  ${verdict.outcome.padEnd(6)}  ${tool}: ${verdict.message}`));
    return verdict;
  }

  const outcomeOf = (id: string) =>
    new Promise<Outcome>((resolve, reject) => {
      const stop = handrail.subscribe<{ heldActionChanged: Outcome }, { id: string }>(
        WATCH,
        { id },
        {
          next({ heldActionChanged: outcome }) {
            if (STILL_OPEN.includes(outcome.state)) return;
            stop();
            resolve(outcome);
          },
          error: reject,
        },
      );
    });

  for (let order = 1042; ; order++) {
    console.log(`\nThe agent picks up a complaint about order ${order}.`);
    await ask('evaluate', 'look_up_order', { order });
    await ask('evaluate', 'issue_refund', { order, amount: 49, currency: 'USD' });
    const { heldAction } = await ask('invoke', 'mail__send_email', apology(order));
    if (heldAction) {
      console.log(`\nApprove, edit or reject it: ${heldAction.reviewUrl}`);
      report(await outcomeOf(heldAction.id));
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
