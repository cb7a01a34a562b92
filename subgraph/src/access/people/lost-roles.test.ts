import { stageHolds, useHandrail } from '@handrail/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { advisoryLock, fillLanes, holdLock } from '../../../test/waits.ts';

const handrail = useHandrail({ replicas: 2, workers: 0 });

const idOf = async (person) => (await person.gql('{ safetyViewer { id } }')).id;
const setRole = (id, role) => `mutation { setSafetyMemberRole(id: "${id}", role: ${role}) { role } }`;
const INVITE = 'mutation { inviteSafetyMember(email: "back@example.com", role: OWNER) { url } }';

test.each([
  ['removed', (id) => `mutation { removeSafetyMember(id: "${id}") }`],
  ['demoted', (id) => setRole(id, 'APPROVER')],
])('the writes that queue behind an owner being %s are refused', async (_, ending) => {
  const { id: workspaceId, owner, invite } = await handrail.workspace();
  const leaver = await invite('OWNER');
  const id = await idOf(leaver);
  await owner.pause();

  // The change is held once it has the locks of the settings and the members.
  const lock = await holdLock(
    handrail,
    `select from membership where workspace_id = '${workspaceId}' and user_id = '${id}' for update`,
  );
  const ended = owner.gql(ending(id));
  await lock.waitedForBy(1);
  const writes = [
    INVITE,
    setRole(id, 'OWNER'),
    'mutation { updateSafetySettings(undoDelaySeconds: 7) { name } }',
    'mutation { resumeWorkspace { paused } }',
  ].map((write) => leaver.request(write));
  await lock.waitedForBy(1 + writes.length);
  await lock.release();
  await ended;

  expect((await Promise.all(writes)).map(({ code }) => code)).toEqual(writes.map(() => 'FORBIDDEN'));
  expect(await owner.gql('{ safetyInvitations { email } }')).toEqual([]);
  expect(await owner.gql('{ pause { paused } }')).toEqual({ paused: true });
});

test('a write that waits for a connection needs its role when it gets one', async () => {
  const { workspace, owner, agent, hold } = await stageHolds(handrail);
  const leaver = await workspace.invite('OWNER');
  const [id, held] = [await idOf(leaver), await hold('shell', 'ls')];
  await owner.gql(INVITE);
  const escalation = await agent.gql('mutation { raiseEscalation(request: "May I?") { id } }');
  const [invitation] = await owner.gql('{ safetyInvitations { id } }');

  const { database } = handrail.replicas[0].services.platform;
  const free = await fillLanes(handrail);
  const admitted = vi.spyOn(database, 'transaction');
  onTestFinished(() => admitted.mockRestore());
  const writes = [
    'issueGateKey(label: "mine", scope: SERVICE) { key }',
    `revokeGateKey(id: "${agent.keyId}")`,
    `revokeSafetyInvitation(id: "${invitation.id}")`,
    `resolveEscalation(id: "${escalation.id}") { id }`,
    'removeSafetySharedChannel',
    `rejectHeldAction(id: "${held.id}") { state }`,
    `approveHeldAction(id: "${held.id}", digest: "${held.digest}") { state }`,
  ].map((write) => leaver.request(`mutation { ${write} }`));
  await expect.poll(() => admitted.mock.calls.length).toBeGreaterThanOrEqual(writes.length);
  await owner.at(handrail.replicas[1]).gql(setRole(id, 'MEMBER'));
  free();

  expect((await Promise.all(writes)).map(({ code }) => code)).toEqual(writes.map(() => 'FORBIDDEN'));
});

test('a pause stands even if its maker is demoted while it waits', async () => {
  const { id: workspaceId, owner, invite } = await handrail.workspace();
  const leaver = await invite('OWNER');
  const id = await idOf(leaver);
  const lock = await holdLock(handrail, advisoryLock(`pauses:${workspaceId}`));
  const pausing = leaver.pause();
  await lock.waitedForBy(1);
  await owner.gql(setRole(id, 'MEMBER'));
  await lock.release();
  expect(await pausing).toMatchObject({ paused: true });
});
