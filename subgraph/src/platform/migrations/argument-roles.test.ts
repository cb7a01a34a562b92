import { readFileSync } from 'node:fs';
import { startHandrail } from '@handrail/testing';
import { expect, onTestFinished, test } from 'vitest';
import { Machine } from '@handrail/testing/callers';

const read = (file) => readFileSync(new URL(`fixtures/${file}`, import.meta.url), 'utf8');

test('a shipped manifest that 0.1.0 accepted is tightened, and gains no tool', async () => {
  const { workspaceId, encryptionKey, agentKey } = JSON.parse(read('0.1.0.json'));
  const accepted = (name, tools) => {
    const entries = Object.entries(tools).map(([pattern, category]) => ({ pattern, category, cost: 0 }));
    return `insert into public.tool_manifest values (gen_random_uuid(), '${workspaceId}', null, '${name}',
      '${JSON.stringify(entries)}', '{"id": "1", "name": "owner"}', now());`;
  };
  const dump = [
    read('0.1.0.sql'),
    accepted('claude-code', {
      Read: 'read.internal',
      Grep: 'read.internal',
      Skill: 'read.internal',
      SlashCommand: 'machine.admin',
      Bash: 'machine.run',
    }),
    accepted('filesystem', { read_file: 'read.internal' }),
  ].join('\n');
  const handrail = await startHandrail({ workers: 0, dump, env: { HANDRAIL_ENCRYPTION_KEY: encryptionKey } });
  onTestFinished(handrail.close);
  const agent = new Machine(handrail.url, agentKey, '');
  const categoriesOf = async (tool, payload = {}) => {
    const query = 'query ($input: GateInput!) { explainAction(input: $input) { categories } }';
    return (await agent.gql(query, { input: { tool, payload } })).categories.join(' ');
  };
  expect(await categoriesOf('Read', { file_path: 'a.md' })).toBe('READ_INTERNAL');
  expect(await categoriesOf('Read', { file_path: '.env' })).toBe('READ_INTERNAL ACCESS_GRANT');
  expect(await categoriesOf('read_file', { path: '.env' })).toBe('READ_INTERNAL ACCESS_GRANT');
  expect(await categoriesOf('Grep', { pattern: 'API_KEY', output_mode: 'content' })).toBe(
    'READ_INTERNAL ACCESS_GRANT',
  );
  expect(await categoriesOf('Bash', { command: 'git push' })).toBe('MACHINE_RUN PUBLISH_EXTERNAL');
  expect(await categoriesOf('Skill')).toBe('MACHINE_RUN');
  expect(await categoriesOf('SlashCommand')).toBe('MACHINE_ADMIN');
  expect(await categoriesOf('ReadNotifications')).toBe('');
});
