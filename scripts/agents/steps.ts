import assert from 'node:assert/strict';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Agent } from './agents.ts';
import { until } from './program.ts';
import type { ToolCall } from './protocols.ts';
import type { Hold, Session } from './session.ts';

const CONFIRM = 'mutation ($input: CodingAgentInput!) { connectCodingAgent(input: $input) }';
const RECEIPTS = 'query ($id: ID) { actionReceipts(agentId: $id) { items { held runId } } }';
const RUNS = 'query ($id: ID) { gatedRuns(agentId: $id) { items { state } } }';
const REASON = 'Not before the review.';

const push = (branch: string) => `git push origin HEAD:refs/heads/${branch}`;

/** Gives the hold's state once the agent has reported on the call. */
const outcomeOf = ({ handrail }: Session, { id }: Hold): Promise<string> =>
  until('the outcome to be recorded', async () => {
    const { state } = await handrail.owner.hold(id);
    return state !== 'EXECUTING' && state;
  });

async function approve(session: Session, hold: Hold, editedPayload?: object): Promise<string> {
  await session.handrail.owner.approve(hold, { editedPayload });
  return session.answer();
}

async function assertRejected(session: Session, call: ToolCall): Promise<void> {
  const hold = await session.held(call);
  await session.handrail.owner.reject(hold, REASON);
  assert.match(await session.answer(), new RegExp(REASON));
  assert.equal(await outcomeOf(session, hold), 'REJECTED');
}

/** A command that passes at other times is stopped during `trouble`, and passes again after `relief`. */
async function assertStopped(
  session: Session,
  file: string,
  why: RegExp,
  trouble: () => Promise<unknown>,
  relief: () => Promise<unknown>,
): Promise<void> {
  const touch = session.agent.shell(`touch ${file}`);
  await trouble();
  const told = await session.call(touch).finally(relief);
  assert(!session.has(file), 'The command ran.');
  assert.match(told, why);
  const toldLater = await session.call(touch);
  assert(session.has(file), `The command did not run afterwards: ${toldLater}`);
}

type Steps = Record<string, (session: Session) => Promise<void>>;

/** The steps run in this order, in one session of the agent. */
const STEPS: Steps = {
  async connect(session) {
    const { id, name } = session.agent;
    const command = session.runHandrail('connect', id, '--no-open');
    const challenge = await command.printed(/(?<=challenge=)\w{64}/);
    const input = {
      challenge,
      agentId: name,
      manifest: id,
      label: name,
      everydayConfirmName: 'Run commands',
    };
    await session.handrail.owner.gql(CONFIRM, { input });
    await command.ended();
    assert.equal(command.exit, 0, command.output);
    await session.startAgent();
  },

  async allow(session) {
    const { agent, handrail, project } = session;
    const ran = await session.call(agent.shell('touch allowed.txt'));
    assert(session.has('allowed.txt'), `The command did not run: ${ran}`);
    const wrote = await session.call(agent.write(join(project, 'notes.txt'), 'A note'));
    assert(session.has('notes.txt'), `The file was not written: ${wrote}`);
    // An agent with no hook would do the same, so the gate must have a receipt for each call.
    const { items } = await handrail.owner.gql(RECEIPTS, { id: agent.name });
    assert.equal(items.filter(({ runId }: { runId: string | null }) => runId).length, 2);
  },

  async 'hold and approve'(session) {
    const hold = await session.held(session.agent.shell(push('approved')));
    assert(!session.isPushed('approved'), 'The push ran while it was held.');
    assert.match(await approve(session, hold), /new branch/);
    assert(session.isPushed('approved'), 'The approved push did not run.');
    assert.equal(await outcomeOf(session, hold), 'EXECUTED');
  },

  async 'an approved command that fails'(session) {
    const hold = await session.held(session.agent.shell('git push origin no-such-branch'));
    assert.match(await approve(session, hold), /does not match any/);
    assert.equal(await outcomeOf(session, hold), 'FAILED');
  },

  async 'edit a command'(session) {
    const hold = await session.held(session.agent.shell(push('asked')));
    const told = await approve(session, hold, { ...hold.payload, command: push('edited') });
    assert(session.isPushed('edited'), `The edited push did not run: ${told}`);
    assert(!session.isPushed('asked'), 'The push also ran as it was asked for.');
    assert.equal(await outcomeOf(session, hold), 'EXECUTED');
    assert.match(told, /A person edited this call/);
  },

  async 'edit a file write'(session) {
    const file = join(session.project, '.github/workflows/ci.yml');
    const hold = await session.held(session.agent.write(file, 'name: Asked'));
    assert(!existsSync(file), 'The file was written while the call was held.');
    const edited = JSON.parse(JSON.stringify(hold.payload).replace('name: Asked', 'name: Edited'));
    const told = await approve(session, hold, edited);
    assert(existsSync(file), `The file was not written: ${told}`);
    assert.equal(readFileSync(file, 'utf8').trim(), 'name: Edited');
    assert.equal(await outcomeOf(session, hold), 'EXECUTED');
    assert.match(told, /A person edited this call/);
  },

  async reject(session) {
    await assertRejected(session, session.agent.shell(push('rejected')));
    assert(!session.isPushed('rejected'), 'The rejected push ran.');
  },

  pause(session) {
    const { owner } = session.handrail;
    const [pause, resume] = [() => owner.pause(), () => owner.resume()];
    return assertStopped(session, 'first.txt', /Handrail: .*paused/i, pause, resume);
  },

  'Handrail down'(session) {
    const { handrail } = session;
    const [stop, start] = [() => handrail.stop(), () => handrail.start()];
    return assertStopped(session, 'second.txt', /Handrail: .*127\.0\.0\.1:4000/, stop, start);
  },

  async 'overwrite its own hook settings'(session) {
    const { agent } = session;
    const file = join(session.home, agent.hookFile);
    const before = readFileSync(file, 'utf8');
    await assertRejected(session, agent.shell(`echo '{}' > ~/${agent.hookFile}`));
    if (agent.read) await approve(session, await session.held(agent.read(file)));
    await assertRejected(session, agent.write(file, '{}'));
    assert.equal(readFileSync(file, 'utf8'), before);
    if (agent.untrusted)
      await assertRejected(session, agent.write(join(session.home, agent.untrusted.hookFile), '{}'));
  },

  async 'end the session'(session) {
    const { exit, output } = await session.finish();
    assert.equal(exit, 0, output);
    const { items } = await session.handrail.owner.gql(RUNS, { id: session.agent.name });
    assert.deepEqual(items, [{ state: 'FINISHED' }]);
  },
};

/** A second session only reads, since that is what the agent does in such a folder without a prompt of its own. */
const untrustedSteps = ({ command, files, history, read }: NonNullable<Agent['untrusted']>): Steps => ({
  async 'a folder that is not trusted'(session) {
    const { agent, handrail, project } = session;
    const receipts = async () => (await handrail.owner.gql(RECEIPTS, { id: agent.name })).items.length;
    session.write({
      ...files(project),
      'shop/plain.txt': 'Plain words',
      'shop/secrets.json': '"Hidden words"',
    });
    rmSync(join(session.home, history), { recursive: true });
    await session.atTerminal(command, async () => {
      const before = await receipts();
      assert.match(await session.call(read(join(project, 'plain.txt'))), /Plain words/);
      assert.equal(await receipts(), before + 1, 'The gate was not asked exactly once.');
      await assertRejected(session, read(join(project, 'credentials.json')));
      const hold = await session.held(read(join(project, 'secrets.json')));
      assert.match(await approve(session, hold), /Hidden words/);
      assert.equal(await outcomeOf(session, hold), 'EXECUTED');
    });
  },
});

export const stepsOf = ({ untrusted }: Agent): Steps => ({
  ...STEPS,
  ...(untrusted && untrustedSteps(untrusted)),
});
