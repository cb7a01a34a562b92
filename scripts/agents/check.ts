// Takes each agent through the steps, in one session. main.ts starts this inside the sandbox.
import assert from 'node:assert/strict';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { AGENTS, type Agent } from './agents.ts';
import { Installation } from './installation.ts';
import { ScriptedModel } from './model.ts';
import { Session } from './session.ts';
import { stepsOf } from './steps.ts';

assert(
  process.getuid?.() !== 0 && Object.keys(networkInterfaces()).join() === 'lo',
  'This is not the sandbox. Run `npm run check:agents`.',
);
const [folder, programs, ...asked] = process.argv.slice(2) as [string, string, ...string[]];
const handrail = new Installation(join(folder, 'handrail'));

async function check(agent: Agent): Promise<void> {
  console.log(`${agent.name} (${agent.npm.name} ${agent.npm.version})`);
  const model = new ScriptedModel(agent.protocol);
  await model.listen();
  const session = new Session(agent, model, handrail, join(folder, agent.name), programs);
  try {
    for (const [name, step] of Object.entries(stepsOf(agent))) {
      try {
        await step(session);
        console.log(`  Passed: ${name}`);
      } catch (error) {
        process.exitCode = 1;
        console.error(`  Failed: ${name}\n${(error as Error).message.replace(/^/gm, '    ')}`);
        if (session.canGoOn) continue;
        console.error('  The later steps were not run.');
        return;
      }
    }
  } finally {
    await session.stop();
    model.close();
  }
}

try {
  await handrail.start();
  for (const agent of AGENTS) if (asked.includes(agent.name)) await check(agent);
} finally {
  await handrail.stop();
}
