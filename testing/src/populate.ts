import type { createWorkspace } from './workspace.ts';

type Workspace = Awaited<ReturnType<typeof createWorkspace>>;

export const POPULATED_CAP = 424_242;

/** Gives a workspace rows of every kind through the API, each with `mark` in some field that a reader would see. */
export async function populate(workspace: Workspace, receiver: { url: string }, mark: string) {
  const { owner } = workspace;
  const [deploy, run, search] = ['deploy', 'run', 'search'].map((verb) => `${verb}_${mark}`) as [
    string,
    string,
    string,
  ];
  const agent = await workspace.agent('agent');
  const service = await workspace.issueKey('SERVICE');
  await service.gql(`mutation { registerGatedAgent(id: "agent", name: "Agent ${mark}") { id } }`);
  await owner.gql(`mutation { issueGateKey(label: "Key ${mark}", scope: LADDER_READ) { id } }`);
  const member = await workspace.invite('APPROVER');
  const { invitation } = await owner.gql(
    `mutation { inviteSafetyMember(email: "${mark}@example.com", role: MEMBER) { invitation { id } } }`,
  );

  const tools = { [deploy]: 'PUBLISH_EXTERNAL', [search]: 'READ_EXTERNAL' };
  const connectionId = await workspace.connectWebhook(receiver, tools, { name: `Webhook ${mark}` });
  await workspace.connectSmtp(
    { host: '127.0.0.1', port: Number(new URL(receiver.url).port) },
    { username: mark, password: 'a mail password' },
  );
  await owner.classify(run, 'MACHINE_RUN');
  await owner.setRung('WRITE_INTERNAL', 'DRAFT', { agentId: 'agent', note: mark });
  await owner.gql(`mutation { setToolGrants(allow: [], deny: ["drop_${mark}"]) { deny } }`);
  const cap = await owner.gql(`mutation { setSpendCap(limit: ${POPULATED_CAP}, period: MONTH) { id } }`);
  const rule = await owner.gql(
    `mutation { setSafetyRule(input: { name: "Rule ${mark}", kind: PROTECTED_BRANCHES, tools: "merge", field: "base", values: ["main"] }) { id } }`,
  );
  const policy = await owner.gql(
    `mutation { setApprovalPolicy(input: { name: "Policy ${mark}", tools: "merge", approvals: 2 }) { id } }`,
  );
  const permission = await owner.gql(
    `mutation { grantStandingPermission(input: { command: "make ${mark}", maxUses: 3 }) { id } }`,
  );

  await agent.startRun('run', { missionId: `mission ${mark}` });
  const hold = async (tool: string, step: string, extra: object = {}) =>
    (await agent.ask(tool, { step, mark }, { runId: 'run', ...extra })).heldAction;
  const allowed = await agent.invoke(search, { mark }, { runId: 'run', cost: 3, idempotencyKey: 'search' });
  const executed = await hold(deploy, 'executed');
  await owner.approve(executed, { editedPayload: { step: 'edited', mark } });
  await owner.holdReaches(executed.id, 'EXECUTED');
  const rejected = await owner.reject(await hold(deploy, 'rejected'), `Not now, ${mark}`);
  const stale = await hold(deploy, 'stale', { dependsOn: [{ kind: 'BRANCH', key: mark, value: 'a1' }] });
  await service.gql(`mutation { reportGateFacts(facts: [{ kind: BRANCH, key: "${mark}", value: "b2" }]) }`);
  const waiting = await hold(deploy, 'waiting', { idempotencyKey: 'deploy' });
  const approved = await owner.approve(await hold(run, 'approved'));
  const executing = await owner.approve(await hold(run, 'executing'));
  const { claimToken } = await agent.claim(executing.id);
  await agent.ask(`unknown_${mark}`);
  await owner.classify(`refund_${mark}`, 'SPEND_COMMITMENT');
  await agent.ask(`refund_${mark}`, { amount: 5, order: mark });
  const escalation = await agent.gql(`mutation { raiseEscalation(request: "Help, ${mark}") { id } }`);

  await owner.gql(
    `mutation { pauseScope(scope: MISSION, id: "night", reason: "Paused ${mark}") { paused } }`,
  );
  await agent.startRun('parked', { missionId: 'night' });
  await owner.refusals();

  const file: string = await service.gql('{ settingsFile }');
  const proposal = await service.gql(
    'mutation ($file: String!) { proposeSettingsFile(file: $file) { id } }',
    {
      file: file.replace(`Rule ${mark}`, `Renamed ${mark}`),
    },
  );

  const holds = { executed, rejected, stale, waiting, approved, executing };
  const memberId = (await member.gql('{ safetyViewer { id } }')).id;
  const rows = [
    waiting,
    approved,
    executing,
    cap,
    rule,
    policy,
    permission,
    proposal,
    invitation,
    escalation,
    workspace,
  ];
  const otherIds = [connectionId, allowed.actionId, agent.keyId, memberId, 'agent', 'run', 'night'];
  const ids: string[] = [...rows.map(({ id }) => id), ...otherIds];
  return { agent, service, member, holds, claimToken, tools: { deploy, run, search }, ids };
}
