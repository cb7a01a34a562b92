import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startWebhookReceiver } from '@handrail/testing';
import { temporaryFolder } from '@handrail/testing/launcher';
import { expect, onTestFinished, test } from 'vitest';
import { checkCall } from './check-call.ts';
import { reviewSurface } from './check/review.ts';

const TEXT = { type: 'string' };
const SECRET = { type: 'string', 'x-secret': true };
const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const object = (properties, rest = {}) => ({ type: 'object', properties, ...rest });
const json = (schema) => ({ content: { 'application/json': { schema } } });
const inQuery = (name, schema, rest = {}) => ({ name, in: 'query', schema, ...rest });

/** One whitelisted route. `call` gives a request as text, or the refusal. */
async function route(
  operation,
  { schemas = {}, entry = {}, path = '/things', paths = {}, securitySchemes = {} } = {},
) {
  const document = {
    openapi: '3.1.0',
    paths: { [path]: { post: operation }, ...paths },
    components: { schemas, securitySchemes },
  };
  const whitelist = [{ method: 'POST', path, toolName: 'it', category: 'write.internal', ...entry }];
  const { routes, tools, violations } = await reviewSurface(
    JSON.stringify(document),
    JSON.stringify(whitelist),
  );
  function call(args) {
    const checked = checkCall(tools[0], args);
    return checked.problem ?? `${checked.target} ${checked.body?.text ?? ''}`.trim();
  }
  return { ...routes[0], violations, tool: tools[0], schema: tools[0]?.inputSchema, call };
}

const withBody = (schema, rest?) => route({ requestBody: json(schema) }, rest);
const REFUSED = /^it was not called/;

test.for([
  ['beside a $ref', object({ token: { ...ref('Text'), 'x-secret': true } })],
  ['behind a $ref', object({ token: ref('Secret') })],
  ['behind a $ref whose sibling denies it', object({ token: { ...ref('Secret'), 'x-secret': false } })],
  ['in one part of an allOf', { allOf: [object({ token: TEXT }), object({ token: SECRET })] }],
  ['on one form of the value', object({ token: { anyOf: [SECRET, { type: 'null' }] } })],
  ['on the items of a list', object({ token: { type: 'array', items: SECRET } })],
  ['in an open object', object({ token: SECRET }, { additionalProperties: true })],
  ['beside a free-form branch', { oneOf: [object({ token: SECRET }), { type: 'object' }] }],
  ['as a password', object({ token: { type: 'string', format: 'password' } })],
  ['as a person types it', object({ token: { type: 'string', 'X-Secret': 'yes' } })],
  ['for people only', object({ token: { type: 'string', 'x-human-only': true } })],
])('a mark cuts its property: %s', async ([, auth]) => {
  const { schema, call } = await withBody(object({ auth }), { schemas: { Text: TEXT, Secret: SECRET } });
  expect(JSON.stringify(schema)).not.toContain('token');
  expect(call({ auth: {} })).toBe('/things {"auth":{}}');
  expect(call({ auth: { token: 'a' } })).toMatch(REFUSED);
  expect(call({ auth: { TOKEN: 'a' } })).toMatch(REFUSED);
});

test('a name that is secret in one place stays usable in another', async () => {
  const { call } = await withBody(object({ value: TEXT, key: object({ value: SECRET }) }));
  expect(call({ value: 'a' })).toBe('/things {"value":"a"}');
  expect(call({ key: { value: 'a' } })).toContain('key.value is not an argument');
});

test.for([
  ['SECRET', { requestBody: json(object({ token: SECRET }, { required: ['token'] })) }],
  ['SECRET', { parameters: [inQuery('key', TEXT, { required: true, 'x-secret': true })] }],
  ['SECRET', { responses: { 200: json({ type: 'array', items: object({ token: SECRET }) }) } }],
  ['EXPOSED', { responses: { 200: json(object({ token: { ...SECRET, writeOnly: true } })) } }],
  ['SECRET', { responses: { 200: { headers: { Link: { schema: SECRET } } } } }],
  ['UNSUPPORTED', { requestBody: json({ patternProperties: { '^key': SECRET } }) }],
  ['UNSUPPORTED', { requestBody: { required: true, content: { 'multipart/form-data': {} } } }],
])('a route is %s: %j', async ([expected, operation]) => {
  const { decision, violations } = await route(operation);
  expect([decision, violations.length]).toEqual([expected, expected === 'EXPOSED' ? 0 : 1]);
});

test('a $ref to an address or a file is never followed', async () => {
  const server = await startWebhookReceiver(() => ({ body: TEXT }));
  onTestFinished(server.close);
  const file = join(await temporaryFolder(), 'text.json');
  await writeFile(file, JSON.stringify(TEXT));
  for (const $ref of [`${server.url}text.json`, file, pathToFileURL(file).href]) {
    const { decision, reason } = await withBody(object({ name: { $ref } }));
    expect([decision, reason]).toEqual(['UNSUPPORTED', expect.stringContaining(`It needs ${$ref},`)]);
  }
  expect(server.requests).toEqual([]);
});

test('schemas that loop or double at each level stay small', async () => {
  const levels = Array.from({ length: 60 }, (_, n) => [
    `L${n}`,
    object({ a: ref(`L${n + 1}`), b: ref(`L${n + 1}`) }),
  ]);
  const schemas = {
    ...Object.fromEntries(levels),
    L60: TEXT,
    Pet: object({ name: TEXT, friend: ref('Pet'), chip: SECRET }, { oneOf: [ref('Cat'), ref('Dog')] }),
    Cat: { allOf: [ref('Pet'), object({ lives: { type: 'integer' } })] },
    Dog: { allOf: [ref('Pet'), ref('Dog'), object({ good: { type: 'boolean' } })] },
  };
  const { schema, call } = await withBody(object({ tree: ref('L0'), pet: ref('Pet') }), { schemas });
  expect(JSON.stringify(schema).length).toBeLessThan(20_000);
  const pet = { lives: 9, friend: { good: true, friend: { name: 'Rex' } } };
  expect(call({ pet })).toBe(`/things ${JSON.stringify({ pet })}`);
  expect(call({ pet: { friend: { friend: { chip: '1' } } } })).toContain(
    'pet.friend.friend.chip is a secret',
  );
});

test('YAML aliases may be many, but may not multiply or loop', async () => {
  const start = 'openapi: 3.0.0\npaths: { /a: { get: {} } }\n';
  const doubling = (use) =>
    `x-0: &n0 { a: b }\n${Array.from({ length: 40 }, (_, n) => `x-${n + 1}: &n${n + 1} ${use(`[*n${n}, *n${n}]`)}`).join('\n')}`;
  for (const aliases of [doubling((list) => list), doubling((list) => `{ <<: ${list} }`), 'x-a: &a [*a]'])
    await expect(reviewSurface(start + aliases, '[]')).rejects.toThrow('YAML aliases');
  const many = `${start}x-a: &a { type: string }\nx-b: [${'*a, '.repeat(1000)}]`;
  expect((await reviewSurface(many, '[]')).routes).toHaveLength(1);
});

test('a pattern that would never finish refuses the call', async () => {
  const { call } = await withBody(object({ code: { type: 'string', pattern: '^(a+)+$' } }));
  expect(call({ code: `${'a'.repeat(60)}!` })).toContain('took too long');
  expect(call({ code: 'aa' })).toBe('/things {"code":"aa"}');
});

test('omitArgs and onlyArgs reach nested fields, every branch, and both a parameter and a field', async () => {
  const mode = (value) => object({ mode: { const: value }, options: ref('Options'), purge: TEXT });
  const { call, violations } = await route(
    { parameters: [inQuery('purge', TEXT)], requestBody: json({ oneOf: [mode('soft'), mode('hard')] }) },
    {
      schemas: { Options: object({ force: TEXT, note: TEXT }, { additionalProperties: true }) },
      entry: { omitArgs: ['purge', 'options.force'], onlyArgs: { mode: 'soft' } },
    },
  );
  expect(violations).toEqual([]);
  const body = { mode: 'soft', options: { note: 'a' } };
  expect(call({ body })).toBe(`/things ${JSON.stringify(body)}`);
  for (const args of [
    {},
    { body: {} },
    { body, purge: 'a' },
    { body: { ...body, purge: 'a' } },
    { body: { ...body, mode: 'hard' } },
    { body: { ...body, options: { force: 'a' } } },
  ])
    expect(call(args)).toMatch(REFUSED);
});

test('a free-form body cannot carry a parameter that omitArgs or onlyArgs names', async () => {
  const parameters = [
    inQuery('purge', TEXT),
    inQuery('mode', TEXT),
    inQuery('options', object({ force: TEXT }), { style: 'deepObject' }),
  ];
  const { call } = await route(
    { parameters, requestBody: json({ type: 'object' }) },
    { entry: { omitArgs: ['purge', 'options.force'], onlyArgs: { mode: 'soft' } } },
  );
  for (const body of [{ purge: 'a' }, { Purge: 'a' }, { mode: 'hard' }, { options: { force: 'a' } }])
    expect(call({ mode: 'soft', body })).toMatch(REFUSED);
  const body = { note: { purge: 'a' }, options: { other: 'a' } };
  expect(call({ mode: 'soft', body })).toBe(`/things?mode=soft ${JSON.stringify(body)}`);
});

test.for([
  [{ omitArgs: ['prge'] }, 'omitArgs names "prge", which is not one of its arguments'],
  [{ omitArgs: ['id'] }, 'which the route requires'],
  [{ onlyArgs: { mod: ['soft'] } }, 'onlyArgs names "mod"'],
  [{ onlyArgs: { mode: ['sotf'] } }, 'the value "sotf"'],
  [{ annotations: { readOnlyHint: true } }, 'is not a read'],
])('a mistaken entry is a violation: %j', async ([entry, says]) => {
  const parameters = [inQuery('purge', TEXT), inQuery('mode', { enum: ['soft'] })];
  const { violations } = await route({ parameters }, { entry, path: '/things/{id}' });
  expect(violations).toEqual([expect.stringContaining(says)]);
});

test('queries and forms are written in the style that the document gives', async () => {
  const list = { type: 'array', items: TEXT };
  const { call } = await route({
    parameters: [
      inQuery('ids', list, { explode: false }),
      inQuery('filter', { type: 'object' }, { style: 'deepObject' }),
      inQuery('page', object({ size: TEXT }, { additionalProperties: true })),
    ],
    requestBody: {
      content: { 'application/x-www-form-urlencoded': { schema: object({ constructor: TEXT, tags: list }) } },
    },
  });
  expect(call({ ids: ['1', '2'], filter: { a: 1 }, page: { size: '5' }, tags: ['x y', 'z'] })).toBe(
    '/things?ids=1%2C2&filter%5Ba%5D=1&size=5 tags=x%20y&tags=z',
  );
  expect(call({ page: { _method: 'DELETE' } })).toContain('page._method is not an argument');
});

test.for(['application/json', 'application/x-www-form-urlencoded'])(
  'an open %s body cannot name another method',
  async (type) => {
    const schema = object({ note: TEXT }, { additionalProperties: true });
    const { call } = await route({ requestBody: { content: { [type]: { schema } } } });
    expect(call({ body: { method: 'card' } })).toMatch(/^\/things .*card/);
    for (const key of ['_method', '_METHOD', ' .method'])
      expect(call({ body: { [key]: 'DELETE' } })).toContain('could make it another route');
  },
);

test('a path value cannot spell a more particular route', async () => {
  const paths = { '/jobs/{id}:purge': { post: {} }, '/{kind}/{id}': { post: {} } };
  const { call } = await route({}, { path: '/jobs/{id}', paths });
  expect(call({ id: '7:purge' })).toContain('another route, /jobs/{id}:purge');
  expect(call({ id: 'v1.2:a@b' })).toBe('/jobs/v1.2%3Aa%40b');
});

const ID = { type: 'integer', format: 'int64' };
const inPath = (name, schema, rest = {}) => ({ name, in: 'path', schema, ...rest });
const inHeader = (name, rest = {}) => ({ name, in: 'header', schema: TEXT, ...rest });
const offering = (types, schema, rest = {}) => ({
  requestBody: { content: Object.fromEntries(types.map((type) => [type, { schema, ...rest }])) },
});

test('a tool that uses nothing new has the binding that the first release pinned', async () => {
  const { tool } = await route({ parameters: [inQuery('q', TEXT)], requestBody: json(object({ a: TEXT })) });
  expect(tool.binding).toStrictEqual({
    method: 'POST',
    path: '/things',
    query: [{ name: 'q', style: 'exploded', keys: [] }],
    body: { mediaType: 'application/json', required: false, fields: ['a'] },
  });
});

test('a 64-bit integer is taken as digits, sent as a number, and still checked', async () => {
  const ids = { type: 'array', items: ID, uniqueItems: true };
  const fields = { ids, plain: { type: 'integer' }, few: { ...ID, maximum: 10 }, code: TEXT };
  const { call, schema } = await route(
    { parameters: [inPath('id', ID)], requestBody: json(object(fields)) },
    { path: '/things/{id}' },
  );
  const [big, next] = ['9007199254740992', '9007199254740993'];
  expect(schema.properties.id.type).toEqual(['integer', 'string']);
  expect(call({ id: next, ids: [big, next, '7'], plain: next, code: next })).toBe(
    `/things/${next} {"ids":[${big},${next},7],"plain":${next},"code":"${next}"}`,
  );
  for (const bad of [{ few: '11' }, { few: big }, { plain: '7' }, { ids: ['07'] }, { ids: ['1,"x":2'] }])
    expect(call({ id: 1, ...bad })).toMatch(REFUSED);
});

test('null leaves out an optional parameter, and removes a field only in a merge patch', async () => {
  const fields = object({ note: TEXT, purge: TEXT, options: object({ force: SECRET }) });
  const parameters = [inQuery('sort', TEXT), inQuery('mode', TEXT)];
  const entry = { omitArgs: ['purge'], onlyArgs: { mode: 'soft' } };
  const patch = await route({ parameters, ...offering(['application/merge-patch+json'], fields) }, { entry });
  expect(patch.call({ mode: 'soft', sort: null, note: null })).toBe('/things?mode=soft {"note":null}');
  for (const bad of [{ mode: null }, { purge: null }, { options: null }])
    expect(patch.call({ mode: 'soft', ...bad })).toMatch(REFUSED);
  expect((await withBody(fields)).call({ note: null })).toMatch(REFUSED);
});

test.for([
  [['*/*'], {}, 'application/json'],
  [['application/json-patch+json', 'application/json'], {}, 'application/json'],
  [
    ['application/json-patch+json', 'application/strategic-merge-patch+json', 'application/merge-patch+json'],
    {},
    'application/merge-patch+json',
  ],
  [
    ['application/json', 'application/json-patch+json'],
    { bodyType: 'application/json-patch+json' },
    'application/json-patch+json',
  ],
])('of %j with %j, the body is %s', async ([types, entry, expected]) => {
  const { tool } = await route(offering(types, { type: 'object' }), { entry });
  expect(checkCall(tool, { body: { a: 1 } }).body).toEqual({ mediaType: expected, text: '{"a":1}' });
});

test("a form follows its fields' encodings, and takes no file", async () => {
  const list = { type: 'array', items: TEXT };
  const fields = { kinds: list, ids: list, meta: object({ a: TEXT }), 'tags[]': list };
  const encoding = {
    kinds: { style: 'deepObject' },
    ids: { explode: false },
    meta: { contentType: 'application/json' },
  };
  const form = await route(offering(['application/x-www-form-urlencoded'], object(fields), { encoding }));
  expect(
    decodeURIComponent(form.call({ kinds: ['a', 'b'], ids: ['1', '2'], meta: { a: 'b' }, 'tags[]': ['c'] })),
  ).toBe('/things kinds[]=a&kinds[]=b&ids=1,2&meta={"a":"b"}&tags[]=c');
  const upload = { title: TEXT, file: { type: 'string', format: 'binary' } };
  const multipart = (rest?) => route(offering(['multipart/form-data'], object(upload, rest)));
  expect((await multipart()).optionalArguments).toEqual(['title']);
  expect((await multipart({ required: ['file'] })).reason).toContain('It needs the file "file"');
});

test('a slash is taken only where it is opted into, and never leaves the route', async () => {
  const paths = { '/r/{repo}/b/{name}/protection': { post: { 'x-human-only': true } } };
  const branch = (rest, entry = {}) =>
    route({ parameters: [inPath('name', TEXT, rest)] }, { path: '/r/{repo}/b/{name}', paths, entry });
  const args = { repo: 'a', name: 'fix/one two' };
  const marked = { 'x-multi-segment': true };
  expect((await branch({})).call(args)).toMatch(REFUSED);
  expect((await branch(marked, { slashArgs: { name: 'refused' } })).call(args)).toMatch(REFUSED);
  for (const [{ call }, sent] of [
    [await branch(marked), '/r/a/b/fix/one%20two'],
    [await branch({}, { slashArgs: { name: 'encoded' } }), '/r/a/b/fix%2Fone%20two'],
  ]) {
    expect(call(args)).toBe(sent);
    expect(call({ ...args, repo: 'a/b' })).toMatch(REFUSED);
    for (const name of ['a/../b', '/a', 'a/', 'a//b', 'a/%2e%2e', 'a/．．', 'a/b?c', 'a\\b'])
      expect(call({ ...args, name })).toMatch(REFUSED);
    for (const name of ['main/protection', 'fix/one/PROTECTION', 'a/protection.json'])
      expect(call({ ...args, name })).toContain('another route');
  }
});

test('a header is an argument only where it is opted into, and never one that steers or signs in', async () => {
  const barred = [
    'Authorization',
    'Cookie',
    'Host',
    'X_HTTP_Method_Override',
    'X-Forwarded-For',
    'X-Shop-Key',
  ];
  const offered = { 'x-mcp': 'exposed' };
  const parameters = [
    inHeader('If-Match'),
    inHeader('Prefer', offered),
    ...barred.map((name) => inHeader(name, offered)),
  ];
  const securitySchemes = { key: { type: 'apiKey', in: 'header', name: 'x-shop-key' } };
  const naming = (headerArgs) => route({ parameters }, { securitySchemes, entry: { headerArgs } });
  expect(await naming([])).toMatchObject({ optionalArguments: ['Prefer'], optionalHeaders: ['If-Match'] });
  const { tool, call } = await naming(['if-match']);
  expect(checkCall(tool, { 'If-Match': '"7"', Prefer: null }).headers).toEqual([['If-Match', '"7"']]);
  expect(call({ Prefer: 'a\r\nHost: b' })).toMatch(REFUSED);
  for (const name of [...barred, 'X-Undeclared'])
    expect((await naming([name])).violations).toEqual([
      expect.stringContaining(`headerArgs names "${name}"`),
    ]);
});

test('Swagger 2.0 is read with all of its marks', async () => {
  const document = `swagger: 2.0
host: shop.example.com
basePath: /v2
produces: []
parameters:
  Force: { name: force, in: query, type: boolean }
  Pin: { name: pin, in: formData, type: string, x-secret: true }
definitions:
  Pet: { type: object, properties: { tag: { type: string, x-nullable: true }, chip: { x-secret: true } } }
paths:
  /pets/{id}:
    post:
      parameters:
        - { $ref: '#/parameters/Force', x-human-only: true }
        - { $ref: '#/parameters/Pin' }
        - { name: size, in: formData, type: string, enum: [small] }
        - { name: tags, in: formData, type: array, items: { type: string } }
        - { name: ids, in: query, type: array, items: { type: integer }, collectionFormat: pipes }
    put: { parameters: [{ name: pet, in: body, schema: { $ref: '#/definitions/Pet' } }] }
    get: { responses: { 200: { schema: { $ref: '#/definitions/Pet' } } } }
    delete: { x-human-only: true }
    parameters: [{ name: id, in: path, required: true, type: integer }]`;
  const entries = ['POST', 'PUT'].map((method) => ({
    method,
    path: '/pets/:id',
    toolName: method,
    category: 'write.internal',
  }));
  const { serverUrl, routes, tools } = await reviewSurface(document, JSON.stringify(entries));
  expect(serverUrl).toBe('https://shop.example.com/v2');
  expect(routes.map(({ decision, withheldArguments }) => [decision, ...withheldArguments])).toEqual([
    ['EXPOSED', 'force', 'pin'],
    ['EXPOSED', 'chip'],
    ['SECRET'],
    ['HUMAN_ONLY'],
  ]);
  expect(checkCall(tools[0], { id: 1, ids: [1, 2], size: 'small', tags: ['a', 'b'] })).toMatchObject({
    target: '/pets/1?ids=1%7C2',
    body: { mediaType: 'application/x-www-form-urlencoded', text: 'size=small&tags=a%2Cb' },
  });
  expect(checkCall(tools[0], { id: 1, size: 'large' })).toHaveProperty('problem');
  expect(checkCall(tools[1], { id: 1, tag: null }).body.text).toBe('{"tag":null}');
});
