import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

/** It empties dist/, as a build does, and then loads a chunk and reads its page. */
const COMMAND = `import { readFileSync, rmSync } from 'node:fs';
  rmSync('dist', { recursive: true });
  const { chunk } = await import('./chunk.js');
  console.log(chunk, readFileSync(new URL('ui/index.html', import.meta.url), 'utf8'));`;

test('what npm start runs outlives a rebuild, and only the copies of running processes stay', () => {
  const clone = mkdtempSync(join(tmpdir(), 'handrail-clone-'));
  onTestFinished(() => rmSync(clone, { recursive: true }));
  for (const name of ['start.mjs', 'setup'])
    cpSync(join(import.meta.dirname, name), join(clone, 'scripts', name), { recursive: true });
  const copies = join(clone, 'node_modules/.cache/handrail');
  const ended = spawnSync(process.execPath, ['--version']).pid;
  for (const pid of [process.pid, ended]) mkdirSync(join(copies, String(pid)), { recursive: true });
  mkdirSync(join(clone, 'dist/ui'), { recursive: true });
  for (const [name, text] of Object.entries({
    'package.json': '{ "type": "module" }',
    'scripts/setup/install.mjs': 'export function install() {}',
    'scripts/setup/build.mjs': 'export function build() {}',
    'dist/handrail.js': COMMAND,
    'dist/chunk.js': "export const chunk = 'chunk';",
    'dist/ui/index.html': 'page',
  }))
    writeFileSync(join(clone, name), text);

  const run = spawnSync(process.execPath, ['scripts/start.mjs'], { cwd: clone, encoding: 'utf8' });
  expect(run).toMatchObject({ status: 0, stdout: 'chunk page\n' });
  expect(readdirSync(copies)).toEqual([String(process.pid)]);
});
