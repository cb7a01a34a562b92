import {
  destroys,
  EVERYDAY,
  exposes,
  fetches,
  messages,
  publishes,
  unusual,
  type Does,
  type Program,
  type Usage,
  type Use,
} from '../program.ts';
import {
  CHANGES_ACCESS,
  CHANGES_LOGIN,
  HANDLES_SECRETS,
  INSTALLS_OUTSIDE,
  SHOWS_SECRET,
  texts,
} from './common.ts';

const READS = [EVERYDAY, fetches('reads from the code host')] as const;
const COMMENTS = messages('writes where others will read it');
const CHANGES = publishes('changes something on the code host');
const DELETES = [CHANGES, destroys('deletes from the code host')] as const;

/** Most groups of subcommands share their verbs, and a verb that is not known is taken to change something. */
const group = (own: Usage['subcommands'] = {}): Usage => ({
  subcommands: {
    'list ls view status diff checks check watch get trace *-list': { does: READS, operands: 'text' },
    'delete delete-* *-delete': DELETES,
    download: { does: fetches('downloads files'), options: { '-D|--dir -O|--output': 'write' } },
    ...own,
    '*': CHANGES,
  },
});

function api(use: Use): Does {
  const fields = use.values('--field', '--raw-field');
  for (const field of use.values('--field')) {
    const path = /^[^=]*=@(.*)/s.exec(field.text)?.[1];
    if (path) use.touch({ ...field, text: path }, 'read');
  }
  const path = use.operands[0]?.text ?? '';
  const method = use.values('--method').at(-1)?.text.toUpperCase();
  if (path === 'graphql' && !use.has('--input')) {
    const isQuery = fields.every(({ text, hidden }) => !hidden && !/mutation|=@/.test(text));
    return isQuery ? READS : CHANGES;
  }
  if (method === 'GET' || (!method && fields.length === 0 && !use.has('--input')))
    return path.includes('://') ? fetches('fetches from another host') : READS;
  if (/\/(?:collaborators|keys|secrets|hooks|protection|rulesets|memberships)\b/.test(path))
    use.add(CHANGES_ACCESS);
  if (/\/(?:comments|reviews|notes|issues)\b/.test(path)) use.add(COMMENTS);
  return method === 'DELETE' ? DELETES : CHANGES;
}

export const FORGES: readonly Program[] = [
  {
    names: 'gh glab',
    options: {
      '-R|--repo -b|--body --title -m|--message --notes -q|--jq --json -S|--search --template': 'text',
      '-F|--body-file|--notes-file': 'read',
    },
    takes: '--hostname',
    when: { '--hostname': unusual('names another host') },
    always(use) {
      if (texts(use.values('--jq')).some((filter) => /\$ENV|(?<![.\w"])env\b/.test(filter)))
        use.add(exposes('prints the environment'));
    },
    subcommands: {
      'pr mr': group({
        'checkout co': { does: READS, when: { '-f|--force': destroys('discards local commits') } },
        'create new': publishes('opens a pull request'),
        'merge accept': publishes('merges a pull request'),
        'comment note review approve': COMMENTS,
      }),
      issue: group({ 'create new comment note edit update close reopen': COMMENTS }),
      repo: group({
        clone: { does: fetches('clones a repository'), operands: ['text', 'write'] },
        'deploy-key': CHANGES_ACCESS,
        edit: { does: CHANGES, when: { '--visibility': CHANGES_ACCESS } },
        sync: { does: CHANGES, when: { '--force': destroys('overwrites a branch') } },
      }),
      release: group({ 'create new upload': publishes('makes a release') }),
      'gist snippet': group({ 'create new': { does: publishes('publishes files'), operands: 'read' } }),
      'run workflow ci pipeline job label project cache ruleset org milestone': group(),
      'search status': { does: READS, operands: 'text' },
      'version help': EVERYDAY,
      api: {
        options: { '-X|--method -F|--field -f|--raw-field -H|--header': 'text', '--input': 'read' },
        operands: 'text',
        judge: api,
      },
      auth: {
        subcommands: {
          status: { does: EVERYDAY, when: { '-t|--show-token': SHOWS_SECRET } },
          token: SHOWS_SECRET,
          '*': CHANGES_LOGIN,
        },
      },
      'secret variable token': HANDLES_SECRETS,
      'ssh-key gpg-key deploy-key': CHANGES_ACCESS,
      'extension extensions ext': INSTALLS_OUTSIDE,
    },
    examples: {
      everyday: [
        'gh pr view 12 --json title -q .title',
        'gh -R a/b issue list',
        'gh issue view https://github.com/a/b/issues/1',
        'gh run view 1 --log-failed',
        'gh api repos/a/b/pulls/1/comments',
        "gh api graphql -f query='{ viewer { login } }'",
      ],
      'publish.external': [
        'gh pr merge 1 --squash',
        'gh pr create --fill',
        'gh workflow run ci',
        'gh api repos/a/b -f name=c',
      ],
      'message.external': ['gh pr comment 1 -b "rm -rf is gone"', 'glab issue create'],
      'publish.external write.destructive': ['gh repo delete a/b --yes', 'gh api -XDELETE repos/a/b'],
      'access.grant': ['gh auth token', 'gh auth status -t', 'gh secret set KEY'],
      'access.grant publish.external': ['gh gist create .env'],
    },
  },
];
