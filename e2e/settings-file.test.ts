import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { repository } from '@handrail/testing/launcher';
import { expect } from 'vitest';
import { appears, button, confirm, expectAccessible } from './support/browser.ts';
import { test } from './support/test.ts';

test('a file is proposed from the command line, and an owner reads and approves it', async ({
  open,
  workspace,
  agent,
}) => {
  const { url, key } = await workspace.issueKey('SERVICE');
  const config = (args, input = '') =>
    new Promise<any>((resolve) => {
      const command = [join(repository, 'dist/handrail.js'), 'config', ...args];
      const env = { HANDRAIL_URL: url, HANDRAIL_KEY: key };
      const child = execFile(process.execPath, command, { env }, (_, stdout, stderr) =>
        resolve({ code: child.exitCode, stdout, stderr }),
      );
      child.stdin.end(input);
    });
  await agent.ask('run_command', { command: 'make release' });
  const exported = (await config(['export'])).stdout;
  const file = exported.replace('machine.run: ask', 'machine.run: auto');
  const [diff, mistyped, apply] = await Promise.all([
    config(['diff', '-'], file),
    config(['diff', '-'], file.replace('workspace:', 'workspaec:')),
    config(['apply', '-', '--no-open'], file),
  ]);
  expect(diff).toMatchObject({
    code: 9,
    stdout: expect.stringContaining('"machine.run" changed  ! LOOSENS'),
  });
  expect(mistyped).toMatchObject({ code: 2, stderr: expect.stringContaining('Line 2: workspaec') });
  expect(apply.code).toBe(8);

  const page = await open(apply.stdout.trim());
  await appears(page.getByRole('heading', { name: 'Ladder: Run commands' }));
  await appears(page.getByText('1 call would have had another outcome.'));
  await expectAccessible(page);
  await button(page, 'Approve and apply').click();
  await page.getByLabel('Type “Run commands” to confirm').fill('run commands');
  await confirm(page, 'Approve and apply');
  await appears(page.getByText('All of these changes were applied.'));
  expect(await config(['diff', '-'], file)).toMatchObject({ code: 0, stdout: 'Nothing differs.\n' });
});
