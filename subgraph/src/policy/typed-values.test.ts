import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readField, readToolGlobs, readToolNames, RULE_VALUE_READERS } from './typed-values.ts';

const READERS = {
  tools: readToolGlobs,
  names: readToolNames,
  field: readField,
  branches: RULE_VALUE_READERS.PROTECTED_BRANCHES,
  paths: RULE_VALUE_READERS.PROTECTED_PATHS,
  commands: RULE_VALUE_READERS.PROTECTED_COMMANDS,
  domains: RULE_VALUE_READERS.RECIPIENT_DOMAINS,
};

test.each([
  ['tools', 'WebFetch, Edit,', ['WebFetch', 'Edit']],
  ['tools', '\uFEFF- Write\r\n- Edit', ['Write', 'Edit']],
  ['tools', 'Write|Edit', ['Write', 'Edit']],
  ['tools', '["Write", "Edit"]', ['Write', 'Edit']],
  ['tools', '“Write, Edit”', ['Write', 'Edit']],
  ['tools', '*_{delete, remove}; mail.*', ['*_{delete,remove}', 'mail.*']],
  ['names', 'Send email', ['Send email']],
  ['branches', 'main master, release/', ['main', 'master', 'release/*']],
  ['paths', '"/etc"', ['/etc']],
  ['paths', '$HOME/.ssh, ${HOME}/.aws', ['~/.ssh', '~/.aws']],
  ['paths', '%USERPROFILE%\\.ssh', ['~\\.ssh']],
  ['paths', '/etc /var .env', ['/etc', '/var', '.env']],
  ['paths', '"/clients/Smith, John"', ['/clients/Smith[,] John']],
  ['paths', "/home/bob/Bob's\\ files", ["/home/bob/Bob's files"]],
  ['paths', '**/*.{pem, key}', ['**/*.{pem,key}']],
  ['paths', 'app/(shop)/[id]/$slug.tsx', ['app/(shop)/[id]/$slug.tsx']],
  ['commands', 'rm -rf, git push', ['rm -rf', 'git push']],
  ['commands', 'rm,sudo', ['rm', 'sudo']],
  ['commands', 'Bash(git push:*)', ['git push']],
  ['commands', 'cut -d, -f1', ['cut -d, -f1']],
  ['commands', 'chmod u+x,g+w *', ['chmod u+x,g+w *']],
  ['commands', 'curl * | sh', ['curl * | sh']],
  ['commands', 'psql -c "drop a, b"', ['psql -c "drop a, b"']],
  ['domains', 'https://acme.com/', ['acme.com']],
  ['domains', '.acme.com', ['acme.com', '*.acme.com']],
  ['domains', '@acme.com; bücher.example', ['@acme.com', 'bücher.example']],
  ['field', '$.to[*].email', ['to.email']],
  ['field', '/pull/base', ['pull.base']],
  ['field', '"files[0]"', ['files.0']],
])('in %s, %j means %j, which reads as itself', (kind, typed, values) => {
  expect(READERS[kind](typed)).toEqual({ values });
  for (const value of values) expect(READERS[kind](value)).toEqual({ values: [value] });
});

test.each([
  ['tools', '*_{delete,remove', 'brace'],
  ['tools', 'Bash(rm:*)', 'Type Bash'],
  ['tools', 'mcp__.*', 'regular expression'],
  ['tools', 'Write Edit', 'Write?Edit'],
  ['tools', '"Write', 'quotation mark'],
  ['tools', ' , ', 'names nothing'],
  ['branches', '^main$', 'regular expression'],
  ['tools', '!Bash', 'exceptions'],
  ['paths', '$PROJECT/secrets', 'variable'],
  ['paths', '$HOME', 'home folder'],
  ['paths', '/clients/Smith, John', 'one path or several'],
  ['domains', 'Bob <bob@acme.com>', 'Type acme.com'],
  ['domains', 'https://www.acme.com', 'such as acme.com'],
  ['domains', '*acme.com', 'evilacme.com'],
  ['domains', 'acme', 'not a domain'],
  ['field', 'to,, cc', 'not a field'],
  ['field', 'pull..base', 'not a field'],
])('in %s, %j is turned down with advice', (kind, typed, advice) => {
  expect(READERS[kind](typed).problem).toContain(advice);
});

test('a list reads the same however it is separated and quoted', () => {
  const names = fc.uniqueArray(fc.stringMatching(/^[a-z]{1,5}\.[a-z]{2,3}$/), { minLength: 1 });
  const separator = fc.constantFrom(',', ', ', ' ; ', '\r\n');
  const agrees = fc.property(names, separator, fc.constantFrom('', '"', "'"), (values, between, quote) => {
    const typed = values.map((value) => quote + value + quote).join(between);
    for (const kind of ['tools', 'names', 'branches', 'paths', 'domains'])
      expect(READERS[kind](typed)).toEqual({ values });
  });
  fc.assert(agrees, { seed: 11, numRuns: 200 });
});
