import { readFileSync } from 'node:fs';
import {
  connectMcp,
  mcpAdmin,
  startWebhookReceiver,
  textOf,
  useHandrail,
  verdictOf,
} from '@handrail/testing';
import { expect, onTestFinished, test } from 'vitest';

const handrail = useHandrail();

const sample = (name) =>
  readFileSync(new URL(`../../../../../examples/openapi/${name}`, import.meta.url), 'utf8');
const [DOCUMENT, WHITELIST] = [sample('shop.openapi.yaml'), sample('shop.whitelist.yaml')];
const TOKEN = 'shop-token-0123456789';
const CONNECTION = 'id listing { error } credentials { name } pinnedTools { name status digest categories }';
const CREATE = `mutation ($input: OpenApiConnectionInput!) { createOpenApiConnection(input: $input) { ${CONNECTION} } }`;
const UPDATE = `mutation ($id: ID!, $input: OpenApiConnectionInput!, $confirmName: String) {
  updateOpenApiConnection(id: $id, input: $input, confirmName: $confirmName,
    confirmLoss: {credentials: 1, heldActions: 100}) { ${CONNECTION} } }`;

async function setUp(answer?, changes = {}) {
  const service = await startWebhookReceiver(answer);
  onTestFinished(service.close);
  const workspace = await handrail.workspace();
  const { owner } = workspace;
  const input = {
    name: 'Shop',
    baseUrl: `${service.url}v1/`,
    document: DOCUMENT,
    whitelist: WHITELIST,
    headers: [{ name: 'Authorization', value: `Bearer ${TOKEN}` }],
    ...changes,
  };
  const connection = await owner.gql(CREATE, { input });
  const agent = await workspace.agent();
  const client = await connectMcp({ url: handrail.url, key: agent.key });
  return {
    service,
    workspace,
    owner,
    input,
    connection,
    client,
    update: (change, confirmName?) => owner.gql(UPDATE, { id: connection.id, input: change, confirmName }),
    tool: async (name) => (await client.listTools()).tools.find((tool) => tool.name === `shop__${name}`),
    async order(args) {
      const { heldActionId } = verdictOf(await client.call('shop__create_order', args));
      return owner.hold(heldActionId);
    },
    async refusal(name, args) {
      const result = await client.call(`shop__${name}`, args);
      expect(result.isError).toBe(true);
      return textOf(result);
    },
  };
}

const shopTools = async (client) => (await client.names()).filter((name) => name.startsWith('shop__')).sort();

test('the tools are exactly the whitelist, and a call reaches the service with its credential', async () => {
  const echo = ({ headers }) => ({
    body: `{"id":9007199254740993,"seen":"${headers.authorization.slice(7)}"}`,
  });
  const whitelist = `${WHITELIST}- { method: GET, path: /gone, toolName: gone, category: read.internal }`;
  const { owner, service, connection, client, tool } = await setUp(echo, { whitelist });
  const categories = {
    shop__cancel_order: ['WRITE_INTERNAL'],
    shop__create_order: ['PUBLISH_EXTERNAL'],
    shop__get_order: ['READ_INTERNAL'],
    shop__list_orders: ['READ_INTERNAL'],
  };
  expect(await shopTools(client)).toEqual(Object.keys(categories));
  expect(Object.fromEntries(connection.pinnedTools.map((pin) => [pin.name, pin.categories]))).toEqual(
    categories,
  );
  expect(await owner.gql(`{ openApiReview(connectionId: "${connection.id}") { warnings } }`)).toEqual({
    warnings: ['GET /gone: It is not in the document, so gone is skipped.'],
  });
  expect((await tool('list_orders')).annotations).toEqual({ readOnlyHint: true });

  const result = await client.call('shop__list_orders', { status: ['open', 'sent'], search: 'a&purge=1 #é' });
  expect(textOf(result)).toContain('"id":9007199254740993');
  expect(textOf(result)).not.toContain(TOKEN);
  await client.call('shop__cancel_order', { orderId: 'A 1', mode: 'soft' });
  expect(service.requests).toMatchObject([
    { route: 'GET /v1/orders?status=open&status=sent&search=a%26purge%3D1%20%23%C3%A9', rawBody: '' },
    {
      route: 'POST /v1/orders/A%201/cancel',
      rawBody: '{"mode":"soft"}',
      headers: { authorization: `Bearer ${TOKEN}` },
    },
  ]);
});

test('a bad call is refused before it is held or sent', async () => {
  const { owner, service, tool, refusal } = await setUp();
  expect((await tool('cancel_order')).inputSchema).toEqual({
    type: 'object',
    properties: {
      orderId: { type: 'string' },
      mode: { type: 'string', enum: ['soft'] },
      reason: { type: 'string' },
    },
    required: ['orderId', 'mode'],
    additionalProperties: false,
  });
  expect(JSON.stringify(await tool('create_order'))).not.toContain('cardNumber');

  const cancel = { orderId: '7', mode: 'soft' };
  for (const [name, args, says] of [
    ['cancel_order', { ...cancel, purge: true }, 'purge is not an argument'],
    ['cancel_order', { ...cancel, mode: 'refund' }, 'mode: It does not match'],
    ['cancel_order', { orderId: '7' }, 'required property "mode"'],
    ['create_order', { sku: 'a', payment: { cardNumber: '4242' } }, 'payment.cardNumber is a secret'],
    ['create_order', { sku: 'a', parts: [{ sku: 'b', parts: [{ sku: 3 }] }] }, 'parts.0.parts.0.sku'],
    ['list_orders', { 'X-Act-As': 'owner' }, 'X-Act-As is not an argument'],
    ['get_order', { orderId: 'EXPORT' }, 'another route, /orders/export'],
    ['get_order', { orderId: 'export.json' }, 'another route, /orders/export'],
    ...[
      '../keys',
      '..',
      '',
      '%2e%2e',
      '7/cancel',
      '..\\keys',
      '7?purge=1',
      '..;',
      '7\r\nX-Act-As: owner',
    ].map((orderId) => ['get_order', { orderId }, 'one part of a path']),
  ])
    expect(await refusal(name, args)).toContain(says);
  expect(service.requests).toEqual([]);
  expect(await owner.gql('{ heldActions { items { id } } }')).toEqual({ items: [] });
});

test("a held call with a recursive body is sent once approved, under the hold's id", async () => {
  const { owner, service, order } = await setUp();
  const payload = {
    sku: 'kit',
    note: null,
    parts: [{ sku: 'a', parts: [{ sku: 'b' }] }],
    payment: { method: 'card' },
  };
  const hold = await order(payload);
  const editedPayload = { sku: 'kit', payment: { cardNumber: '4242' } };
  await expect(owner.approve(hold, { editedPayload })).rejects.toThrow('cardNumber is a secret');
  expect(service.requests).toEqual([]);
  await owner.approve(hold);
  await owner.holdReaches(hold.id, 'EXECUTED');
  expect(service.requests).toMatchObject([
    { route: 'POST /v1/orders', body: payload, headers: { 'idempotency-key': hold.id } },
  ]);
});

test('a 4xx fails, and a 5xx, a redirect or a cut connection is unknown and not repeated', async () => {
  const answers = {
    no: { status: 422 },
    down: { status: 503 },
    moved: { status: 307, headers: { location: '/keys' } },
    cut: 'drop',
  };
  const { owner, service, order } = await setUp(({ body }) => answers[body.sku]);
  for (const sku of Object.keys(answers)) {
    const { id } = await owner.approve(await order({ sku }));
    await owner.holdReaches(id, sku === 'no' ? 'FAILED' : 'UNKNOWN');
  }
  expect(service.requests.map(({ body }) => body.sku)).toEqual(Object.keys(answers));
});

test('a service that answers 429 is asked again, though it is not idempotent', async () => {
  const answers = [{ status: 429, headers: { 'retry-after': '1' } }];
  const { owner, service, order } = await setUp(() => answers.shift());
  const { id } = await owner.approve(await order({ sku: 'a' }));
  expect(await owner.holdReaches(id, 'EXECUTED', 'FAILED')).toMatchObject({ state: 'EXECUTED', attempts: 2 });
  expect(service.requests).toHaveLength(2);
});

test('an idempotent service is asked again under the same key, and one that is down gets nothing', async () => {
  const statuses = [503, 201];
  const { owner, service, order, refusal } = await setUp(() => ({ status: statuses.shift() }), {
    idempotent: true,
  });
  const { id } = await owner.approve(await order({ sku: 'a' }));
  await owner.holdReaches(id, 'EXECUTED');
  expect(service.requests.map(({ headers }) => headers['idempotency-key'])).toEqual([id, id]);
  await service.close();
  expect(await refusal('list_orders', {})).toContain('Nothing was delivered');
});

test('a changed document takes effect when an owner accepts it', async () => {
  const { owner, service, client, update, tool, refusal } = await setUp();
  const statuses = ({ pinnedTools }) =>
    pinnedTools.filter(({ status }) => status !== 'ACCEPTED').map(({ name }) => name);
  const document = DOCUMENT.replace(
    'reason: { type: string }',
    '$&\n                notify: { type: boolean }',
  );
  const changed = await update({ document });
  expect(statuses(changed)).toEqual(['shop__cancel_order']);
  const args = { orderId: '7', mode: 'soft', notify: true };
  expect(JSON.stringify(await client.listTools())).not.toContain('notify');
  expect(await refusal('cancel_order', args)).toContain('Refused');
  expect(service.requests).toEqual([]);

  await mcpAdmin(owner).accept(changed);
  expect((await tool('cancel_order')).inputSchema.properties.notify).toEqual({ type: 'boolean' });
  await client.call('shop__cancel_order', args);
  expect(service.requests).toMatchObject([
    { body: { notify: true }, headers: { authorization: `Bearer ${TOKEN}` } },
  ]);

  // The schema is the same, and the request is not.
  const joined = document.replace('name: status, in: query,', '$& explode: false,');
  expect(statuses(await update({ document: joined }))).toEqual(['shop__list_orders']);
});

test('a looser category needs its name typed, and a new address keeps no credential or hold', async () => {
  const { owner, service, update, order } = await setUp();
  const hold = await order({ sku: 'a' });
  const whitelist = WHITELIST.replace('publish.external', 'write.internal');
  await expect(update({ whitelist })).rejects.toMatchObject({ code: 'CONFIRMATION_REQUIRED' });
  expect((await update({})).pinnedTools[1].categories).toEqual(['PUBLISH_EXTERNAL']);
  expect((await update({ whitelist }, 'Create and edit')).pinnedTools[1].categories).toEqual([
    'WRITE_INTERNAL',
  ]);
  expect((await owner.hold(hold.id)).state).toBe('WAITING');
  expect((await update({ baseUrl: `${service.url}v2` })).credentials).toEqual([]);
  expect((await owner.hold(hold.id)).state).toBe('DISCARDED');
});

test('a whitelist that names a barred route is rejected whole, and only an owner here may look', async () => {
  const { workspace, owner, input, connection } = await setUp();
  const naming = (route) => ({
    whitelist: `${WHITELIST}- { ${route}, toolName: extra, category: write.internal }`,
  });
  for (const [change, says] of [
    [naming('method: delete, path: /orders/:id'), 'DELETE /orders/{orderId}: It is marked x-human-only.'],
    [naming('method: GET, path: /orders/export'), 'GET /orders/export: It is marked x-mcp: not-exposed.'],
    [naming('method: POST, path: /keys'), 'POST /keys: Its response holds the secret "key".'],
    [{ whitelist: '[]' }, 'It exposes no route.'],
    // More than a key may send in one request, so this is refused by the review and not on the way in.
    [{ document: DOCUMENT.padEnd(16 * 2 ** 20 + 1) }, 'The document is past the limit of 16 MiB.'],
    [{ baseUrl: `${input.baseUrl}?key=1` }, 'cannot have a query'],
    [{ headers: [{ name: 'Idempotency-Key', value: 'fixed' }] }, 'Handrail sets itself'],
  ])
    await expect(owner.gql(CREATE, { input: { ...input, name: 'Other', ...change } })).rejects.toThrow(says);
  expect(await owner.gql('{ toolConnections { name } }')).toEqual([{ name: 'Shop' }]);

  const review = `{ openApiReview(connectionId: "${connection.id}") { title } }`;
  await expect((await workspace.invite('APPROVER')).gql(review)).rejects.toMatchObject({ code: 'FORBIDDEN' });
  await expect((await handrail.workspace()).owner.gql(review)).rejects.toMatchObject({ code: 'NOT_FOUND' });
});

test('a document with 1,000 operations loads, with every one a tool', async () => {
  const numbers = Array.from({ length: 1000 }, (_, index) => index);
  const operation = (index) => `  /things${index}/{id}:
    put:
      summary: Change a thing of kind ${index}
      parameters: [{ name: id, in: path, required: true, schema: { type: integer } }]
      requestBody: { content: { application/json: { schema: { $ref: '#/components/schemas/Line' } } } }
      responses: { '200': { description: Changed } }\n`;
  const document = DOCUMENT.replace(/(?<=^paths:\n).*(?=^components:)/ms, () =>
    numbers.map(operation).join(''),
  );
  const whitelist = JSON.stringify(
    numbers.map((n) => ({
      method: 'PUT',
      path: `/things${n}/:id`,
      toolName: `put_${n}`,
      category: 'write.internal',
    })),
  );
  const { service, client } = await setUp(undefined, { document, whitelist });
  expect(await shopTools(client)).toHaveLength(1000);
  await client.call('shop__put_999', { id: 5, sku: 'a' });
  expect(service.requests).toMatchObject([{ route: 'PUT /v1/things999/5', body: { sku: 'a' } }]);
});

test("an answer brings its paging headers or its error's body, masked, and no other header", async () => {
  const link = `</v1/orders?after=c42&key=${TOKEN}>; rel="next"`;
  const answers = [
    { headers: { link, 'x-total-count': '90', 'set-cookie': 'session=1' }, body: '[]' },
    { status: 503, body: `Reindexing for ${TOKEN}` },
    { status: 500, body: `Disk full for ${TOKEN}` },
  ];
  const { client, refusal } = await setUp(() => answers.shift());
  const { content } = await client.call('shop__list_orders', {});
  expect(content.map(({ text }) => text)).toEqual([
    '[]',
    expect.stringMatching(/^Paging headers:\nlink: <\/v1\/orders\?after=c42&key=.*\nx-total-count: 90$/),
  ]);
  const read = await refusal('list_orders', {});
  const write = await refusal('cancel_order', { orderId: '7', mode: 'soft' });
  expect(read).toContain('Reindexing');
  expect(read).not.toContain('may have');
  expect(write).toContain('status 500. It said: Disk full');
  expect(JSON.stringify([content, read, write])).not.toContain(TOKEN);
});

test('a multipart form arrives as it was written, and a header argument never replaces a credential', async () => {
  const text = { type: 'string' };
  const post = {
    parameters: ['If-Match', 'X_Tenant'].map((name) => ({ name, in: 'header', schema: text })),
    requestBody: { content: { 'multipart/form-data': { schema: { properties: { note: text } } } } },
  };
  const { service, client, refusal } = await setUp(undefined, {
    document: JSON.stringify({ openapi: '3.0.3', paths: { '/notes': { post } } }),
    whitelist:
      '[{ method: POST, path: /notes, toolName: note, category: write.internal, headerArgs: [If-Match, X_Tenant] }]',
    headers: [{ name: 'X-Tenant', value: 'ours' }],
  });
  expect(await refusal('note', { X_Tenant: 'theirs' })).toContain('X_Tenant is a saved credential');
  await client.call('shop__note', { note: 'é\nline', 'If-Match': '"7"' });
  expect(service.requests).toMatchObject([{ headers: { 'if-match': '"7"', 'x-tenant': 'ours' } }]);
  const [{ rawBody, headers }] = service.requests;
  const form = await new Response(rawBody, {
    headers: { 'content-type': headers['content-type'] },
  }).formData();
  expect([...form]).toEqual([['note', 'é\nline']]);
});

test('an OAuth client gets a token, shares it, replaces it when refused, and shows neither it nor its secret', async () => {
  const clientSecret = 'client-secret-0123456789';
  const state = { issued: 0, valid: '', isDown: false };
  const issuer = await startWebhookReceiver(({ rawBody }) => {
    if (state.isDown || !rawBody.includes(clientSecret))
      return { status: 401, body: `invalid_client ${rawBody}` };
    state.valid = `opaque${++state.issued}value`;
    return { body: { access_token: state.valid, token_type: 'Bearer', expires_in: 3600 } };
  });
  onTestFinished(issuer.close);
  const clientCredentials = { tokenUrl: issuer.url, clientId: 'shop', clientSecret, scope: 'orders' };
  const { owner, connection, service, client, update, refusal } = await setUp(
    ({ headers }) => ({
      status: headers.authorization === `Bearer ${state.valid}` ? 200 : 401,
      body: headers,
    }),
    { headers: [], clientCredentials },
  );
  const list = async (search) => textOf(await client.call('shop__list_orders', { search }));
  const said = await Promise.all([list('a'), list('b')]);
  expect(issuer.requests.at(-1).rawBody).toMatch(/scope=orders.*grant_type=client_credentials/);
  state.valid = 'revoked';
  said.push(await list('c'));
  expect(service.requests.map(({ headers }) => headers.authorization)).toEqual(
    [1, 1, 1, 2].map((n) => `Bearer opaque${n}value`),
  );
  Object.assign(state, { valid: 'revoked', isDown: true });
  said.push(await refusal('list_orders', {}));
  expect(said[3]).toMatch(/Nothing was delivered/);
  expect(said[3]).toContain('invalid_client');
  expect(JSON.stringify([said, service.requests])).not.toContain(clientSecret);
  expect(said.join()).not.toMatch(/opaque\dvalue/);

  const settings = `{ toolConnectionSettings(id: "${connection.id}") { clientCredentials { clientId } values { name } } }`;
  expect(await owner.gql(settings)).toEqual({ clientCredentials: { clientId: 'shop' }, values: [] });
  const moved = { ...clientCredentials, tokenUrl: `${issuer.url}other`, clientSecret: null };
  await expect(update({ clientCredentials: moved })).rejects.toThrow('Give the client secret');
  expect((await update({ removeClientCredentials: true })).credentials).toEqual([]);
  expect((await owner.gql(settings)).clientCredentials).toBeNull();
});
