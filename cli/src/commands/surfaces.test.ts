import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { launch, repository, temporaryFolder } from '@handrail/testing/launcher';
import { expect, test } from 'vitest';

const sample = (name) => readFile(join(repository, 'examples/openapi', name), 'utf8');
const [DOCUMENT, WHITELIST] = await Promise.all([sample('shop.openapi.yaml'), sample('shop.whitelist.yaml')]);

/** With no setting at all, so no server or database could be found. */
async function check(document, whitelist, ...flags) {
  const cwd = await temporaryFolder();
  await Promise.all([writeFile(join(cwd, 'api'), document), writeFile(join(cwd, 'list'), whitelist)]);
  const command = ['surfaces', 'check', '--openapi', 'api', '--whitelist', 'list', ...flags];
  return launch([process.execPath, join(repository, 'dist/handrail.js'), ...command], {}, { cwd }).ended;
}

test('it prints the table in the manual, however the files were saved', async () => {
  const fromWindows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  const whitelist = WHITELIST.replace('POST', 'post').replace('write.internal', 'WRITE_INTERNAL');
  const copied = ['```yaml', DOCUMENT.replace(/(?<=^ *) /gm, '\u00A0'), '```'].join('\n');
  const { code, output } = await check(fromWindows(copied), fromWindows(whitelist));
  expect(code).toBe(0);
  expect(output).toContain('4 exposed, 1 human-only, 1 not-exposed, 1 secret, 1 undecided');
  expect(await readFile(join(repository, 'docs/reference/openapi.md'), 'utf8')).toContain(output);
});

test('a violation exits 1, and a missing route only warns', async () => {
  const whitelist = `- { method: DELETE, path: /orders/:id, toolName: drop, category: write.destructive }
- { method: GET, path: /gone, toolName: gone, category: read.internal }`;
  const { code, output } = await check(DOCUMENT, whitelist, '--json');
  expect(code).toBe(1);
  expect(JSON.parse(output)).toMatchObject({
    ok: false,
    tools: [],
    violations: [expect.stringContaining('DELETE /orders/{orderId}: It is marked x-human-only.')],
    warnings: [expect.stringContaining('GET /gone')],
  });
});

test('a file that cannot be used exits 2 and says why', async () => {
  const [misspelt, swagger, empty] = await Promise.all([
    check(DOCUMENT, WHITELIST.replace('omitArgs', 'omitArg')),
    check('swagger: "1.2"', WHITELIST),
    check(DOCUMENT, ''),
  ]);
  expect(empty).toEqual({ code: 2, output: 'The whitelist is empty.\n' });
  expect(misspelt).toEqual({
    code: 2,
    output: expect.stringContaining('Entry 4 of the whitelist has the field "omitArg"'),
  });
  expect(swagger).toEqual({
    code: 2,
    output: expect.stringContaining('Handrail reads OpenAPI 3.0 and 3.1, and Swagger 2.0'),
  });
});
