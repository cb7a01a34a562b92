import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Machine } from '@handrail/testing/callers';
import { launch, repository, temporaryFolder } from '@handrail/testing/launcher';
import { beforeAll, expect } from 'vitest';
import { build } from '../scripts/setup/build.mjs';
import { appears, button } from './support/browser.ts';
import { test } from './support/test.ts';

beforeAll(build);

test('an owner confirms a connect by its code, and the agent’s page says when its hook was heard', async ({
  open,
  handrail,
  owner,
}) => {
  const home = await temporaryFolder();
  const args = [
    join(repository, 'dist/handrail.js'),
    'connect',
    'opencode',
    '--no-open',
    '--url',
    handrail.url,
  ];
  const command = launch([process.execPath, ...args], { HOME: home }, { cwd: home });
  const [, link, code] = await command.printed(/(\/connect\?\S+)\s.*the code (\w{4}-\w{4})/);

  const page = await open(link);
  await appears(page.getByText(code));
  await appears(page.getByText('webfetch', { exact: true }));
  const confirmation = page.getByLabel('Type “Run commands” to confirm');
  await confirmation.fill('yes');
  await button(page, 'Connect opencode').click();
  await appears(page.getByRole('alert').getByText('Run commands'));
  expect(await owner.gql('{ gateKeys { id } }')).toEqual([]);
  await confirmation.fill('run commands');
  await confirmation.press('Enter');
  expect(await command.ended).toMatchObject({
    code: 0,
    output: expect.stringContaining('the hook passed a read'),
  });
  await appears(page.getByText('The command has its key'));

  await page.getByRole('link', { name: 'Open the agent’s page' }).click();
  await appears(page.getByText('No hook heard from'));
  const { key } = JSON.parse(await readFile(join(home, '.config/handrail/opencode.json'), 'utf8'));
  const inSession = { session: { id: 'first' } };
  const verdict = await new Machine(handrail.url, key, '').ask('bash', { command: 'ls' }, inSession);
  expect(verdict.outcome).toBe('ALLOW');
  await appears(page.getByText('Hook last heard from:'));
});
