import { useHandrail } from '@handrail/testing';
import { describe, expect, test, vi } from 'vitest';
import { agentWorld } from '../test/agent-world.ts';
import { NotPerformedError, OutcomeUnknownError } from './index.ts';

const installation = useHandrail();

const heldBy = (call) => call.catch((error) => error.verdict.heldAction);

async function setUp(execute = vi.fn(({ version }) => `deployed ${version}`)) {
  const world = await agentWorld(installation);
  return { ...world, execute, deploy: world.handrail.guard({ name: 'deploy', execute }, { waitSeconds: 0 }) };
}

describe('guard', () => {
  test('runs what is allowed, and not what has no category', async () => {
    const { handrail } = await setUp();
    const execute = vi.fn(() => new Date(0));
    expect(await handrail.guard({ name: 'look_up', execute })({})).toEqual(new Date(0));
    await expect(handrail.guard({ name: 'mystery', execute })({})).rejects.toMatchObject({
      verdict: { reason: 'UNCLASSIFIED_ACTION' },
    });
    expect(execute).toHaveBeenCalledOnce();
  });

  test("sends its context, which the approved call's tool is given", async () => {
    const { owner, handrail } = await setUp();
    const execute = (_input, { heldAction }) => heldAction.context.cwd;
    const options = { context: { cwd: '/srv/app' }, onHold: (hold) => owner.approve(hold) };
    expect(await handrail.guard({ name: 'deploy', execute }, options)({})).toBe('/srv/app');
  });

  test('two clients wait for the same call, which runs once', async () => {
    const { owner, connect, execute, holds } = await setUp();
    const held = [];
    const onHold = (hold) => held.push(hold) === 2 && owner.approve(hold);
    const calls = [connect(), connect()].map((client) =>
      client.guard({ name: 'deploy', execute }, { onHold })({ version: 7 }),
    );
    expect(await Promise.all(calls)).toEqual(['deployed 7', 'deployed 7']);
    expect(execute).toHaveBeenCalledOnce();
    expect(await holds()).toMatchObject([{ state: 'EXECUTED' }]);
  });

  test('a second run is a new ask, and gives its own outcome', async () => {
    const execute = vi.fn().mockRejectedValueOnce(new Error('1 test failed')).mockResolvedValue('all passed');
    const { owner, deploy } = await setUp(execute);
    const approving = { waitSeconds: 30, onHold: (hold) => owner.approve(hold) };
    await expect(deploy({}, approving)).rejects.toThrow('1 test failed');
    expect(await deploy({}, approving)).toBe('all passed');
  });

  test('a "not yet" gives its reason and any answer that came before it, and may be asked again', async () => {
    const { owner, handrail, deploy, execute } = await setUp();
    await handrail
      .guard({ name: 'mystery', execute })({})
      .catch(() => undefined);
    const [question] = (await owner.gql('{ escalations { items { id } } }')).items;
    await owner.gql(`mutation { resolveEscalation(id: "${question.id}", answer: "Use deploy") { id } }`);
    const onEscalationAnswer = vi.fn();
    const onHold = ({ id }) =>
      owner.gql(`mutation { rejectHeldAction(id: "${id}", reason: "After six", mayAskAgain: true) { id } }`);
    await expect(deploy({}, { waitSeconds: 30, onHold, onEscalationAnswer })).rejects.toThrow(
      /may ask again.*After six\n.*Use deploy/,
    );
    expect(onEscalationAnswer).toHaveBeenCalledOnce();
    expect(await heldBy(deploy({}))).toMatchObject({ state: 'WAITING' });
  });

  test('a stored result is labelled as a replay', async () => {
    const { owner, deploy, execute } = await setUp();
    const onReplay = vi.fn();
    const options = { waitSeconds: 30, idempotencyKey: 'a', onReplay, onHold: (hold) => owner.approve(hold) };
    await deploy({ version: 7 }, options);
    expect(onReplay).not.toHaveBeenCalled();
    expect(await deploy({ version: 7 }, options)).toBe('deployed 7');
    expect(onReplay).toHaveBeenCalledOnce();
    expect(execute).toHaveBeenCalledOnce();
  });

  test('an approved action does not run under a pause, and does after it', async () => {
    const { owner, deploy, execute } = await setUp();
    const hold = await heldBy(deploy({ version: 7 }));
    await owner.approve(hold);
    await owner.pause();
    await expect(deploy({ version: 7 })).rejects.toMatchObject({
      verdict: { outcome: 'REFUSE', heldAction: { id: hold.id } },
    });
    expect(execute).not.toHaveBeenCalled();
    await owner.resume();
    expect(await deploy({ version: 7 }, { waitSeconds: 30 })).toBe('deployed 7');
  });

  test.each([
    [new Error('The disk is full.'), { state: 'FAILED', error: 'The disk is full.' }],
    [new OutcomeUnknownError('No answer.'), { state: 'EXECUTING' }],
    [new DOMException('Too slow.', 'TimeoutError'), { state: 'EXECUTING' }],
  ])('after %s the action is %o, and is not tried again', async (error, expected) => {
    const { owner, agent, deploy, execute } = await setUp(vi.fn().mockRejectedValue(error));
    const hold = await heldBy(deploy({}));
    await owner.approve(hold);
    await expect(deploy({})).rejects.toBe(error);
    expect(await agent.hold(hold.id)).toMatchObject(expected);
    await expect(deploy({})).rejects.toBeInstanceOf(NotPerformedError);
    expect(execute).toHaveBeenCalledOnce();
  });

  test.each([
    ['a BigInt', 1n],
    ['9 MiB', 'x'.repeat(9 * 2 ** 20)],
    ['17 MiB', 'x'.repeat(17 * 2 ** 20)],
  ])('a result of %s is returned and the action EXECUTED, though it cannot be stored', async (_, result) => {
    const { owner, agent, deploy } = await setUp(vi.fn(() => result));
    const hold = await heldBy(deploy({}));
    await owner.approve(hold);
    expect((await deploy({})) === result).toBe(true);
    expect(await agent.hold(hold.id)).toMatchObject({ state: 'EXECUTED', result: null });
  });

  test('what runs is what the gate saw', async () => {
    const { handrail } = await setUp();
    const lookUp = handrail.guard({ name: 'look_up', execute: (input) => input });
    const input = { page: 'harmless' };
    const call = lookUp(input);
    input.page = 'changed';
    expect(await call).toEqual({ page: 'harmless' });
    await expect(lookUp({ pages: new Set(['hidden']) })).rejects.toThrow('"pages" is not plain JSON');
  });
});

describe('performApproved', () => {
  test('performs what was approved while it was down, oldest first, and what is approved later', async () => {
    const { owner, agent, handrail, deploy, execute, errors } = await setUp();
    const holds = [];
    for (const version of [1, 2, 3]) holds.push(await heldBy(deploy({ version })));
    await owner.approve(holds[1]);
    await owner.approve(holds[0]);

    const onPerformed = vi.fn();
    const loop = handrail.performApproved({ onPerformed });
    await agent.holdReaches(holds[1].id, 'EXECUTED');
    await owner.approve(holds[2], { editedPayload: { version: 4 } });
    await agent.holdReaches(holds[2].id, 'EXECUTED');
    await loop.stop();
    expect(execute.mock.calls.map(([{ version }]) => version)).toEqual([1, 2, 4]);
    expect(onPerformed.mock.lastCall[0]).toMatchObject({
      result: 'deployed 4',
      heldAction: { edited: true },
    });
    expect(errors).toEqual([]);
  });

  test('two loops perform an action once after a resume, and leave other tools alone', async () => {
    const { owner, agent, handrail, connect, deploy, execute } = await setUp();
    await owner.classify('merge', 'PUBLISH_EXTERNAL');
    const other = (await agent.ask('merge')).heldAction;
    const hold = await heldBy(deploy({ version: 1 }));
    await owner.pause();
    await Promise.all([owner.approve(other), owner.approve(hold)]);
    const second = connect();
    second.register({ name: 'deploy', execute });
    const loops = [handrail.performApproved(), second.performApproved()];

    await owner.resume();
    await agent.holdReaches(hold.id, 'EXECUTED');
    await Promise.all(loops.map((loop) => loop.stop()));
    expect(execute).toHaveBeenCalledOnce();
    expect((await agent.hold(other.id)).state).toBe('APPROVED');
  });
});

describe('run', () => {
  const stateOf = async (owner) => (await owner.gql('{ gatedRun(id: "r1") { state } }'))?.state;

  test('waits out a pause, names itself in each ask, and finishes', async () => {
    const { owner, handrail, deploy } = await setUp();
    await owner.pause();
    expect(await handrail.admit({ kind: 'TRIGGER' })).toMatchObject({ admitted: false });
    const work = vi.fn(() => heldBy(deploy({})));
    const run = handrail.run({ id: 'r1' }, work);
    await expect.poll(() => stateOf(owner)).toBe('PARKED');
    expect(work).not.toHaveBeenCalled();
    await owner.resume();
    expect(await run).toMatchObject({ runId: 'r1' });
    expect(await stateOf(owner)).toBe('FINISHED');
    await expect(handrail.run({ id: 'r1' }, work)).rejects.toThrow('The run is FINISHED.');
  });

  test('fires its signal when it is cancelled', async () => {
    const { owner, handrail } = await setUp();
    const reason = await handrail.run({ id: 'r1' }, async ({ signal }) => {
      const aborted = new Promise((resolve) => signal.addEventListener('abort', resolve));
      await owner.pause();
      await owner.gql('mutation { cancelInFlight(confirm: true) }');
      await aborted;
      return signal.reason;
    });
    expect(reason.message).toBe('The run is CANCELLED.');
    expect(await stateOf(owner)).toBe('CANCELLED');
  });
});
