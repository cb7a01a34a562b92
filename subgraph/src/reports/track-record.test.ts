import { useHandrail } from '@handrail/testing';
import { expect, test } from 'vitest';

const handrail = useHandrail({ workers: 0 });

async function setUp() {
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  await owner.classify('shell*', 'MACHINE_RUN');
  const agent = await workspace.agent();
  let asked = 0;
  const hold = async (who = agent) => (await who.ask('shell', { size: 1, call: asked++ })).heldAction;
  return {
    ...workspace,
    agent,
    hold,
    approveMany: (count) =>
      Promise.all(Array.from({ length: count }, async () => owner.approve(await hold()))),
    async record(args = '') {
      const fields = 'category ready answered approvedUnedited edited rejected withdrawn refusedByOtherRails';
      return (await owner.gql(`{ ladderReadiness${args} { ${fields} } }`)).find(
        ({ category }) => category === 'MACHINE_RUN',
      );
    },
    preview: (args) =>
      owner.gql(
        `{ rungPreview(category: MACHINE_RUN, ${args}) { wouldProceed wouldWait wouldBeRefused overruledCount overruled { id } } }`,
      ),
  };
}

const deny = (owner, tool) => owner.gql(`mutation { setToolGrants(allow: [], deny: ["${tool}"]) { deny } }`);

test('a category is ready from 20 answers with 95% unedited, and its rung does not move', async () => {
  const { owner, hold, approveMany, record } = await setUp();
  await approveMany(19);
  await hold();
  expect(await record()).toMatchObject({ answered: 19, ready: false });
  await owner.reject(await hold());
  expect(await record()).toMatchObject({ answered: 20, approvedUnedited: 19, rejected: 1, ready: true });
  expect(await record('(agentId: "other")')).toMatchObject({ answered: 0, ready: false });
  await owner.approve(await hold(), { editedPayload: { size: 2 } });
  expect(await record()).toMatchObject({ answered: 21, approvedUnedited: 19, edited: 1, ready: false });
});

test("one withdrawal or another rail's refusal undoes readiness, for 30 days", async () => {
  const { owner, agent, approveMany, record } = await setUp();
  const [first] = await approveMany(21);
  await owner.withdraw(first);
  const age = (days) =>
    handrail.sql(`update held_action set decided_at = now() - interval '${days} days' where id = $1`, [
      first.id,
    ]);
  await age(29);
  expect(await record()).toMatchObject({ withdrawn: 1, ready: false });
  await age(31);
  expect(await record()).toMatchObject({ answered: 20, withdrawn: 0, ready: true });
  await deny(owner, 'shell_root');
  await agent.ask('shell_root');
  expect(await record()).toMatchObject({ refusedByOtherRails: 1, ready: false });
});

test('the preview replays past asks under a rung, and lists what a person overruled', async () => {
  const { owner, agent, hold, preview, issueKey } = await setUp();
  await owner.setRung('MACHINE_RUN', 'AUTO', { confirmName: 'Run commands' });
  await agent.ask('shell');
  await owner.setRung('MACHINE_RUN', 'OFF');
  await agent.ask('shell');
  await owner.setRung('MACHINE_RUN', 'DRAFT');
  const [approved, rejected, edited] = [await hold(), await hold(), await hold()];
  await owner.approve(approved);
  await agent.claim(approved.id);
  await owner.reject(rejected);
  await owner.approve(edited, { editedPayload: { size: 2 } });

  // Whatever the workspace's rung, two of these would wait and one would be refused.
  const narrowed = await issueKey('AGENT', 'narrowed');
  await owner.setRung('MACHINE_RUN', 'DRAFT', { agentId: 'narrowed' });
  await owner.reject(await hold(narrowed));
  await owner.gql(
    'mutation { setSafetyRule(input: {name: "Size", kind: MAX_AMOUNT, effect: HOLD, field: "size", maxAmount: 5}) { id } }',
  );
  await agent.ask('shell', { size: 6 });
  await deny(owner, 'shell_root');
  await agent.ask('shell_root');

  expect(await preview('rung: AUTO')).toEqual({
    wouldProceed: 5,
    wouldWait: 2,
    wouldBeRefused: 1,
    overruledCount: 2,
    overruled: [{ id: edited.id }, { id: rejected.id }],
  });
  expect(await preview('rung: ASK')).toMatchObject({
    wouldProceed: 0,
    wouldWait: 7,
    wouldBeRefused: 1,
    overruled: [],
  });
  expect(await preview('rung: OFF, agentId: "narrowed"')).toMatchObject({ wouldWait: 0, wouldBeRefused: 1 });
  await expect(
    owner.gql('{ rungPreview(category: ACCESS_GRANT, rung: AUTO) { wouldWait } }'),
  ).rejects.toMatchObject({ code: 'ABOVE_CEILING' });
});
