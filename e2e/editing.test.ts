import { readFileSync } from 'node:fs';
import { mcpAdmin, startMcpServer, startSmtpReceiver, startWebhookReceiver } from '@handrail/testing';
import { SET_MODEL } from '@handrail/testing/scripted-model';
import { expect, onTestFinished } from 'vitest';
import { appears, button, confirm, disappears, expectAccessible, visit } from './support/browser.ts';
import { test } from './support/test.ts';

const EMAIL = { to: 'customer@example.org', subject: 'Hello', body: 'Hello' };
const sample = (name) => readFileSync(new URL(`../examples/openapi/${name}`, import.meta.url), 'utf8');

/** One connection of each kind, with every setting away from its default. */
async function connectEachKind(workspace) {
  const { owner } = workspace;
  const [receiver, mailbox] = [await startWebhookReceiver(), await startSmtpReceiver()];
  onTestFinished(receiver.close);
  onTestFinished(mailbox.close);
  const server = await startMcpServer(['go']);
  const headers = [
    { name: 'X-API-Key', value: 'the-first-key' },
    { name: 'X-Api-Version', value: '2024-06' },
  ];
  const create = async (kind, input) =>
    (
      await owner.gql(
        `mutation ($input: ${kind}ConnectionInput!) { create${kind}Connection(input: $input) { id } }`,
        { input },
      )
    ).id;
  const mcp = { name: 'docs', url: `${server.url}?key=abc`, headers, shared: true };
  return {
    receiver,
    mail: await workspace.connectSmtp(mailbox, { username: 'agents', password: 'a mail password' }),
    webhook: await workspace.connectWebhook(
      { url: `${receiver.url}hooks/q8w2n5v7c1x4z9m3b6k0j2h5?team=ops&code=tulip` },
      { deploy: 'PUBLISH_EXTERNAL' },
      { idempotent: true },
    ),
    queue: await create('Queue', { name: 'jobs', idempotent: true }),
    mcp: (await mcpAdmin(owner).connect(mcp, 'PUBLISH_EXTERNAL')).id,
    rest: await create('OpenApi', {
      name: 'shop',
      baseUrl: `${receiver.url}q8w2n5v7c1x4z9m3b6k0j2h5`,
      document: sample('shop.openapi.yaml'),
      whitelist: sample('shop.whitelist.yaml'),
      headers,
      idempotent: true,
    }),
  };
}

const TABLES =
  `workspace gated_agent safety_rule spend_cap tool_classification tool_connection connection_credential
  tool_definition tool_manifest openapi_source assistant_model notification_setting held_action`.split(/\s+/);

/** Every stored setting and hold. A secret that is saved again shows too, as it is encrypted afresh. */
/** A channel's `problems` are left out, since the notifier writes them whenever it sends. */
async function everythingStored(handrail) {
  const rowsOf = async (table) => {
    const rows = await handrail.sql(
      `select (to_jsonb(t) - 'updated_at' - 'problems')::text as row from ${table} t order by 1`,
    );
    return [table, rows.map(({ row }) => JSON.parse(row))];
  };
  return Object.fromEntries(await Promise.all(TABLES.map(rowsOf)));
}

async function saveRoutes(page) {
  await page.getByRole('button', { name: /^Save \d+ tools?$/ }).click();
  await appears(page.getByRole('heading', { name: 'shop', level: 1 }));
}

test(
  'every edit dialog, saved untouched, changes nothing',
  { timeout: 180_000 },
  async ({ open, handrail, workspace, owner, agent }) => {
    const { receiver, rest, ...connections } = await connectEachKind(workspace);
    await owner.gql('mutation { registerGatedAgent(id: "support", name: "Support, first line") { id } }');
    await owner.gql(`mutation {
      updateSafetySettings(undoDelaySeconds: 7) { name }
      a: setToolGrants(allow: [], deny: ["db__{drop,truncate}_*", "WebFetch"]) { deny }
      b: setToolGrants(agentId: "support", allow: ["*"], deny: ["purge"]) { deny }
      setSafetyNotificationWebhook(input: { url: "${receiver.url}alerts?key=abc", format: JSON }) { webhookFormat }
    }`);
    const cap = await owner.gql(
      'mutation { setSpendCap(agentId: "support", category: READ_EXTERNAL, unit: CALLS, limit: 2, period: MONTH) { id } }',
    );
    const rules = [];
    for (const input of [
      'name: "Branches", kind: PROTECTED_BRANCHES, effect: HOLD, tools: "git__{merge,push}*", field: "base", values: ["main", "release/*"]',
      'name: "Paths", kind: PROTECTED_PATHS, category: WRITE_INTERNAL, field: "path", values: ["/srv/My Files/**", "**/*.{pem,key}"]',
      'name: "Amount", kind: MAX_AMOUNT, tools: "refund", field: "amount", maxAmount: 12.5',
    ])
      rules.push(await owner.gql(`mutation { setSafetyRule(input: { ${input} }) { id } }`));
    await owner.classify('lookup_*', 'SPEND_METERED', { cost: 3 });
    await owner.gql(SET_MODEL, {
      input: { baseUrl: `${receiver.url}v1`, model: 'small', apiKey: 'a-model-key' },
    });
    await agent.invoke('mail__send_email', EMAIL);
    for (const tool of ['deploy', 'docs__go']) await agent.invoke(tool);

    const page = await open('/');
    const before = await everythingStored(handrail);
    expect(before.held_action).toHaveLength(3);
    const expectUnchanged = async (dialog) =>
      expect(await everythingStored(handrail), dialog).toEqual(before);
    for (const address of [
      ...Object.values(connections).map((id) => `/tools?connection=${id}&open=edit`),
      '/tools?open=edit-tool-deploy',
      '/tools?open=edit-tool-lookup_*',
      '/agents?agent=support&open=rename',
      '/agents?agent=support&open=grants',
      '/rules?open=grants',
      ...[cap, ...rules].map(({ id }) => `/rules?open=edit-${id}`),
      '/settings?open=settings',
    ]) {
      await visit(page, address);
      await confirm(page);
      await expectUnchanged(address);
    }

    await visit(page, `/tools/openapi?connection=${rest}`);
    await saveRoutes(page);
    await expectUnchanged('the REST editor');

    // These two replace a secret, so they save nothing until one is typed.
    for (const address of [
      '/notifications?webhook=save',
      `/tools?connection=${connections.mail}&open=replace-password`,
    ]) {
      await visit(page, address);
      await button(page.getByRole('dialog'), 'Save').click();
      await appears(page.getByRole('dialog').locator('input[aria-invalid=true]'));
      await expectUnchanged(address);
      await button(page.getByRole('dialog'), 'Cancel').click();
    }

    await button(page, 'Assistant').click();
    await page.getByRole('dialog').getByRole('button', { name: /model/i }).first().click();
    await button(page, 'Save').click();
    await disappears(button(page, 'Save'));
    await expectUnchanged("the assistant's model");
  },
);

test('an edit that someone else has overtaken is a conflict, and saves nothing', async ({
  open,
  handrail,
  workspace,
  owner,
}) => {
  await workspace.agent('support');
  const { rest, mail, webhook, queue, mcp } = await connectEachKind(workspace);
  const edit = (kind, id, input) => [
    kind === 'OpenApi' ? `/tools/openapi?connection=${id}` : `/tools?connection=${id}&open=edit`,
    `update${kind}Connection(id: "${id}", input: { ${input} }) { id }`,
  ];
  const page = await open('/');
  for (const [address, overtaking, label = /^Save/] of [
    edit('Smtp', mail, 'from: "other@example.com"'),
    edit('Webhook', webhook, 'idempotent: false'),
    edit('Queue', queue, 'name: "tasks"'),
    edit('Mcp', mcp, 'shared: false'),
    edit('OpenApi', rest, 'idempotent: false'),
    ['/tools?open=edit-tool-search', 'classifyTool(pattern: "search", category: MACHINE_RUN) { pattern }'],
    ['/agents?agent=support&open=rename', 'registerGatedAgent(id: "support", name: "Other") { id }'],
    [
      '/ladder?category=READ_EXTERNAL&rung=ASK',
      'setRung(category: READ_EXTERNAL, rung: OFF) { agentId }',
      /Ask/,
    ],
  ]) {
    await visit(page, address);
    const form = address.includes('openapi') ? page.getByRole('main') : page.getByRole('dialog');
    const save = form.getByRole('button', { name: label }).last();
    await appears(save);
    await owner.gql(`mutation { ${overtaking} }`);
    const before = await everythingStored(handrail);
    await save.click();
    await appears(form.getByText('was changed after you opened it'));
    expect(await everythingStored(handrail), address).toEqual(before);
  }
});

test(
  'a new key replaces the old one, and a new address says what it costs and asks first',
  { timeout: 120_000 },
  async ({ open, workspace, owner, agent }) => {
    const { receiver, rest, mail, mcp } = await connectEachKind(workspace);
    const page = await open(`/tools/openapi?connection=${rest}`);
    const dialog = page.getByRole('dialog');
    await page.getByLabel('X-API-Key header').fill('the-second-key');
    await saveRoutes(page);
    await agent.invoke('shop__list_orders');
    expect(receiver.requests[0].headers).toMatchObject({ 'x-api-key': 'the-second-key' });
    expect(receiver.requests[0].headers.authorization).toBeUndefined();

    const { heldAction } = await agent.invoke('mail__send_email', EMAIL);
    await visit(page, `/tools?connection=${mail}&open=edit`);
    expect(await dialog.getByLabel('Username').inputValue()).toBe('agents');
    await dialog.getByLabel('Port', { exact: true }).fill('465');
    await appears(dialog.getByRole('button', { name: /^TLS/ }));
    await button(dialog, 'Save').click();
    await appears(dialog.getByText('This clears 1 credential and discards 1 open held action.'));
    await dialog.getByLabel('Port', { exact: true }).press('Enter');
    await expectAccessible(page);
    expect((await owner.hold(heldAction.id)).state).toBe('WAITING');
    await dialog.getByText('Go ahead').click();
    await confirm(page);
    expect((await owner.hold(heldAction.id)).state).toBe('DISCARDED');

    await visit(page, `/tools?connection=${mcp}&open=edit`);
    await dialog.getByText('All agents share one session').click();
    await confirm(page);
    await button(page, 'Mark as not secret: key').click();
    await dialog.getByLabel('Value').fill('abc');
    await confirm(page);
    await appears(button(page, 'Mark as secret: key'));
    expect(await owner.gql(`{ toolConnectionSettings(id: "${mcp}") { url shared } }`)).toEqual({
      url: expect.stringMatching(/\?key=abc$/),
      shared: false,
    });
  },
);
