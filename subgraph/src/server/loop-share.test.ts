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

test('while connections are being accepted, only an agent that sends much waits', async () => {
  const share = new LoopShare();
  const begun = [];
  const send = (caller, name) =>
    new Promise((resolve) => share.pace(caller, 100, () => resolve(begun.push(name))));
  share.noteConnection();
  const burst = Array.from({ length: 10 }, (_, number) => send(agent('busy'), number));
  void send({ kind: 'person', id: 'owner' }, 'person');
  void send(agent('quiet'), 'quiet');
  await Promise.all(burst);
  expect(begun).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 'person', 'quiet', 8, 9]);
});
