import { Handrail } from '@handrail/sdk';
import { printable } from '../terminal.ts';
import { outcomeOf } from './outcome.ts';

const COMMANDS = [
  'git status',
  'grep -rn "delivery date" src',
  'npm test',
  'git commit -am "Show the delivery date"',
  'git push origin show-delivery-date',
];

const context = { cwd: '/home/demo/shop', projectDir: '/home/demo/shop', home: '/home/demo' };
const session = { id: 'demo', project: 'shop' };

/**
 * A scripted coding agent, which asks about its commands as a hook does and never runs one.
 * It returns once it has asked about them all, and `decided` settles when a person has dealt with those that wait.
 */
export async function runCodingAgent(url: string, key: string, signal: AbortSignal) {
  const handrail = new Handrail({ url, key });
  signal.addEventListener('abort', () => handrail.close());

  async function hearDecision(id: string, command: string): Promise<void> {
    const { state, decisionNote } = await outcomeOf(handrail, id, ['WAITING']);
    console.log(`\nThe coding agent hears that \`${command}\` is ${state}.`);
    if (decisionNote) console.log(printable(`The reason: ${decisionNote}`));
    if (state === 'APPROVED') console.log('A real agent would now run it. The demo runs no command.');
  }

  console.log('\nThe coding agent finishes a change.');
  const held = new Map<string, string>();
  for (const command of COMMANDS) {
    const { outcome, heldAction } = await handrail.evaluate({
      tool: 'Bash',
      payload: { command },
      context,
      session,
    });
    console.log(`  ${outcome.padEnd(6)}  ${command}`);
    if (!heldAction) continue;
    console.log(`\nDecide it: ${heldAction.reviewUrl}`);
    held.set(heldAction.id, command);
  }
  return { decided: Promise.all([...held].map(([id, command]) => hearDecision(id, command))) };
}
