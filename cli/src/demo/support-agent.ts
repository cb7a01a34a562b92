import { setTimeout as delay } from 'node:timers/promises';
import { Handrail, type GateInput } from '@handrail/sdk';
import { printable } from '../terminal.ts';
import { outcomeOf, type Outcome } from './outcome.ts';

const SECONDS_BETWEEN_ORDERS = 10;
const STILL_OPEN = ['WAITING', 'APPROVED', 'EXECUTING'];

/** A scripted support agent. Like any other, it has its own key and the public API, and nothing more. */
export async function runSupportAgent(url: string, key: string, signal: AbortSignal): Promise<void> {
  const handrail = new Handrail({ url, key });
  signal.addEventListener('abort', () => handrail.close());

  async function ask(method: 'evaluate' | 'invoke', tool: string, payload: GateInput['payload']) {
    const verdict = await handrail[method]({ tool, payload });
    console.log(printable(`  ${verdict.outcome.padEnd(6)}  ${tool}: ${verdict.message}`));
    return verdict;
  }

  for (let order = 1042; ; order++) {
    console.log(`\nThe support agent picks up a complaint about order ${order}.`);
    await ask('evaluate', 'look_up_order', { order });
    await ask('evaluate', 'issue_refund', { order, amount: 49, currency: 'USD' });
    const { heldAction } = await ask('invoke', 'mail__send_email', apology(order));
    if (heldAction) {
      console.log(`\nApprove, edit or reject it: ${heldAction.reviewUrl}`);
      report(await outcomeOf(handrail, heldAction.id, STILL_OPEN));
    }
    await delay(SECONDS_BETWEEN_ORDERS * 1000, undefined, { signal });
  }
}

function report({ state, decisionNote, error }: Outcome): void {
  const reason = decisionNote ?? error;
  console.log(`\nThe support agent hears that its email is ${state}.`);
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
