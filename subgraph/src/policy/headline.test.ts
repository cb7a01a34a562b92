import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCall } from './effects/read-call.ts';
import { headlineOf } from './headline.ts';

const context = { cwd: '/srv/app', projectDir: '/srv/app' };

function headline(payload, roles = {}) {
  const findings = readCall(roles, payload, context).parts.map((part) => ({
    part,
    decisive: part.effects.some(({ category }) => category !== null),
  }));
  return headlineOf({ tool: 'some_tool', payload, context }, findings);
}

test.each([
  ['cd /srv/app/packages/a && npm test && git push origin main', '… git push origin main'],
  ['git push && ls', 'git push …'],
  ['cd /srv/app/packages/a && npm test', '… npm test'],
  ['sudo rm -rf /etc/app', 'sudo rm -rf /etc/app'],
  ['ls\npwd', 'ls ↵ pwd'],
])('the command %j is headed %j', (command, text) => {
  expect(headline({ command }, { shell: 'command' })).toEqual({ kind: 'COMMAND', text });
});

test.each([
  [{ file_path: '/srv/app/src/a.ts', content: 'private' }, 'FILE', 'src/a.ts'],
  [
    { to: ['a@example.com'], cc: 'b@example.com', subject: 'Hi', body: 'private' },
    'MESSAGE',
    'a@example.com, b@example.com · Hi',
  ],
  [{ to: ['a', 'b', 'c', 'd', 'e'], subject: 'Hi' }, 'MESSAGE', 'a, b, c +2 · Hi'],
  [{ order: 'A-17', amount: 49.9, currency: 'EUR' }, 'OTHER', '49.9 EUR · order: A-17'],
  [{ body: { amount_cents: 4990 } }, 'OTHER', 'amount_cents: 4990'],
  [{ apiKey: 'short', env: 'prod' }, 'OTHER', 'env: prod'],
  [{ name: 'DB_PASSWORD', value: 'hunter' }, 'OTHER', 'name: DB_PASSWORD'],
  [{ element: 'Password field', text: 'hunter' }, 'OTHER', 'element: Password field'],
  [{ name: 'LOG_LEVEL', value: 'debug' }, 'OTHER', 'name: LOG_LEVEL · value: debug'],
  [{ secrets: { db: 'hunter' }, passwordAgain: 'hunter', otp: 123456, user: 'a' }, 'OTHER', 'user: a'],
  [{}, 'OTHER', 'some_tool'],
])('%j is headed by what matters in it', (payload, kind, text) => {
  expect(headline(payload)).toEqual({ kind, text });
});

test.each([
  [{ pattern: 'API_KEY' }, '"API_KEY" in /srv/app'],
  [{ pattern: 'SECRET', path: 'config', glob: '*.local' }, '"SECRET" in config, *.local'],
  [{ pattern: 'PORT', path: '.env' }, '"PORT" in .env'],
  [{ pattern: 'password=hunter', path: 'config' }, '"password=•••" in config'],
  [{ pattern: 'a'.repeat(300), path: '.env' }, `"${'a'.repeat(79)}…" in .env`],
])('the search %j is headed by its pattern and its place', (payload, text) => {
  expect(headline(payload, { search: 'pattern', reads: ['path', 'glob'] })).toEqual({ kind: 'FILE', text });
});

test('a search that reads no path is headed by its pattern', () => {
  expect(headline({ query: 'API_KEY' }, { search: 'query' })).toEqual({ kind: 'OTHER', text: '"API_KEY"' });
});

test('a patch is headed by its files', () => {
  const command = '*** Begin Patch\n*** Update File: src/a.ts\n+x\n*** Add File: b.ts\n+y\n*** End Patch';
  expect(headline({ command }, { patch: 'command' })).toEqual({ kind: 'FILE', text: 'src/a.ts, b.ts' });
});

test.each([
  'curl -H "Authorization: Bearer SECRET" example.com',
  'curl -u me:SECRET example.com',
  'psql postgres://me:SECRET@db/app',
  'psql "postgres://me:two SECRET@db/app"',
  'psql postgres://me:a/SECRET@db/app',
  'send smtp://me@example.com:SECRET@mail.example.com',
  'curl "example.com/?password=two SECRET&a=1"',
  'DB_PASSWORD="two SECRET" make',
  'deploy --api-key SECRET',
  'DB_PASSWORD_PROD=SECRET make',
  'aws configure set aws_secret_access_key SECRET',
  'npm config set //example.com/:_authToken SECRET',
  'gh secret set DEPLOY --body SECRET',
  'aws ssm put-parameter --name db --value SECRET',
  `psql -c "alter user app with password 'SECRET'"`,
  `mysql -e "create user app identified by 'SECRET'"`,
  'echo SECRET | docker login -u me --password-stdin',
  'mysql -u root -pSECRET',
  'curl example.com/?token=SECRET&a=1',
  'login ghp_a1B2SECRETc3D4e5F6g7H8i9J0',
  `echo ${'a '.repeat(90)}x9y8SECRETz7w6v5u4t3s2r1q0`,
])('a credential is masked in %j', (command) => {
  const { text } = headline({ command: command.replace('SECRET', 'hunter') });
  expect(text).toContain('•••');
  expect(text).not.toContain('hunter');
});

test('any payload gives one short line', () => {
  const key = fc.constantFrom('command', 'to', 'path', 'amount', 'subject', 'body', 'x');
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.string({ unit: 'binary', maxLength: 300, size: 'max' }),
  );
  fc.assert(
    fc.property(fc.oneof(value, fc.dictionary(key, value)), (payload) => {
      const { text } = headline(payload);
      expect(text).toMatch(/^\P{Cc}{1,200}$/u);
      expect(text.isWellFormed()).toBe(true);
    }),
    { seed: 16, numRuns: 200 },
  );
});
