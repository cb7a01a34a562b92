import { expect, test } from 'vitest';
import { LoopShare } from './loop-share.ts';

const agent = (agentId) => ({ kind: 'key', id: agentId, workspaceId: 'workspace', agentId });

test("an agent's burst begins in order and over many turns, and another caller does not wait for it", async () => {
  const share = new LoopShare();
  const begun = [];
  const send = (caller, name) =>
    new Promise((resolve) => share.pace(caller, 100, () => resolve(begun.push(name))));
  const numbers = Array.from({ length: 200 }, (_, index) => index);
  const burst = numbers.map((number) => send(agent('busy'), number));
  expect(begun).toHaveLength(64);
  await burst[64];
  expect(begun).toHaveLength(80);
  void send(agent('quiet'), 'quiet');
  expect(begun.pop()).toBe('quiet');
  await Promise.all(burst);
  expect(begun).toEqual(numbers);
});

test('while connections are being accepted, a person goes ahead and a machine waits', async () => {
  const share = new LoopShare();
  const begun = [];
  share.noteConnection();
  const machine = new Promise((resolve) =>
    share.pace(agent('busy'), 100, () => resolve(begun.push('machine'))),
  );
  share.pace({ kind: 'person', id: 'owner' }, 100, () => begun.push('person'));
  await machine;
  expect(begun).toEqual(['person', 'machine']);
});
