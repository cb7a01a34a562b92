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
async function route(operation, { schemas = {}, entry = {}, path = '/things', paths = {} } = {}) {
  const document = {
    openapi: '3.1.0',
    paths: { [path]: { post: operation }, ...paths },
    components: { schemas },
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
  return { ...routes[0], violations, schema: tools[0]?.inputSchema, call };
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

test('a path value cannot spell a more particular route', async () => {
  const paths = { '/jobs/{id}:purge': { post: {} }, '/{kind}/{id}': { post: {} } };
  const { call } = await route({}, { path: '/jobs/{id}', paths });
  expect(call({ id: '7:purge' })).toContain('another route, /jobs/{id}:purge');
  expect(call({ id: 'v1.2:a@b' })).toBe('/jobs/v1.2%3Aa%40b');
});
