import {
  administers,
  destroys,
  EVERYDAY,
  exposes,
  fetches,
  messages,
  publishes,
  steers,
  unusual,
  type Arg,
  type Does,
  type Program,
  type Usage,
  type Use,
} from '../program.ts';

const DISCARDS = destroys('discards uncommitted work');
const REWRITES = destroys('rewrites history');
const FORCE_PUSHES = destroys('force-pushes');
const DELETES_REMOTE = destroys('deletes a remote branch or tag');
const RUNS_PROGRAM = steers('names a program for git to run');
const FETCHES = [EVERYDAY, fetches('fetches from a remote')] as const;
const SKIPS_HOOKS = unusual('skips the git hooks');

const HARMLESS_SETTING =
  /^(?:user\.(?:name|email)|color\.|advice\.|log\.|status\.|column\.|init\.defaultbranch|pull\.(?:rebase|ff)|commit\.gpgsign|diff\.(?:renames|algorithm|noprefix)|core\.(?:quotepath|autocrlf|filemode|ignorecase|eol)|core\.(?:pager|editor)=(?:cat|true|:|)$)/i;
const ACCESS_SETTING =
  /^(?:core\.(?:hookspath|sshcommand|fsmonitor|askpass)|credential|include|url\.|http\.)/i;

function judgeSetting(setting: string): Does {
  if (HARMLESS_SETTING.test(setting)) return EVERYDAY;
  return ACCESS_SETTING.test(setting)
    ? exposes('changes the hooks or logins that git uses')
    : steers('changes a setting that can make git run other programs');
}

/** Git reads `-c` before any subcommand, so every subcommand is judged with it. */
function judgeGitSettings(use: Use): void {
  for (const { text, hidden } of use.values('--config-env')) {
    const does = hidden ? RUNS_PROGRAM : judgeSetting(text);
    if (typeof does === 'object' && 'summary' in does) use.add(does);
    const command = /^alias\.[^=]+=(.*)$/is.exec(text)?.[1];
    if (command) use.shell({ text: command.startsWith('!') ? command.slice(1) : `git ${command}` });
  }
}

function config(use: Use): Does {
  const words = use.operands.map(({ text }) => text);
  const verb =
    /^(?:get|list|set|unset|edit|(?:rename|remove)-section)$/.test(words[0] ?? '') && words.shift();
  const changes = verb
    ? verb !== 'get' && verb !== 'list'
    : use.has('--unset', '--unset-all', '--edit', '--remove-section') ||
      (words.length > 1 && !use.has('--get', '--get-all', '--get-regexp'));
  if (!changes) return EVERYDAY;
  if (use.has('--global', '--system')) use.add(administers("changes git's settings outside the project"));
  return judgeSetting(words.join('='));
}

function push(use: Use): Does {
  if (use.has('--dry-run')) return fetches('tries a push without making it');
  if (use.operands.some(({ text }) => text.startsWith('+'))) use.add(FORCE_PUSHES);
  if (use.operands.some(({ text }) => /^:./.test(text))) use.add(DELETES_REMOTE);
  // A remote given as a URL may hold a password.
  return publishes(`pushes to ${use.operands[0]?.text.replace(/\/\/[^/]*@/, '//') ?? 'its remote'}`);
}

/** Git itself tells a branch from a file by looking, so a name that could be a file is taken for one. */
const LOOKS_LIKE_PATH =
  /^[.:/]|[*?]|\/$|\.[a-z][a-z\d]*$|^(?:src|lib|app|tests?|docs|packages|bin|scripts|public|cmd|pkg)(?:\/|$)|file$|^(?:readme|license|changelog)$/i;

function checkout(use: Use): Does {
  const { operands, beforeDashes } = use;
  if (use.has('-b', '-B', '--orphan') && beforeDashes === null) return EVERYDAY;
  const first = operands[0];
  const paths = operands.slice(beforeDashes ?? (first && LOOKS_LIKE_PATH.test(first.text) ? 0 : 1));
  for (const path of paths) use.touch(path, 'write');
  return paths.length > 0 ? DISCARDS : EVERYDAY;
}

function fetch(use: Use): Does {
  const overwrites = ({ text }: Arg) =>
    (text.startsWith('+') || use.has('--force')) && /:(?!refs\/remotes)/.test(text);
  if (use.operands.slice(1).some(overwrites)) return [...FETCHES, REWRITES];
  return /:|^[./~]/.test(use.operands[0]?.text ?? '') ? fetches('fetches from another repository') : FETCHES;
}

/** Shows history or content, in which `HEAD:.env` names a file too. */
const SHOWS: Usage = {
  does: EVERYDAY,
  flags: '-c -C -p|--patch',
  operands: 'text',
  options: { '--output': 'write', '-S -G --grep --author --since --until -n -L': 'text' },
  when: { '--ext-diff': RUNS_PROGRAM },
  judge(use) {
    const namesAlone = use.has('--stat', '--name-only', '--name-status', '--oneline') && !use.has('-p');
    for (const word of use.operands)
      use.touch({ ...word, text: word.text.replace(/^[^:]*:/, '') }, namesAlone ? 'list' : 'read');
    if (use.subcommands[0] === 'diff' && use.has('--name-only') && !use.has('--no-index'))
      use.prints({ paths: [{ text: './*', glob: true }] });
  },
};

const IN_PROGRESS = { '--continue --quit': EVERYDAY, '--abort': EVERYDAY } as const;

export const GIT: readonly Program[] = [
  {
    names: 'git hub',
    flags:
      '-P|--no-pager --paginate --no-optional-locks --literal-pathspecs --no-replace-objects --bare --version',
    options: { '-C --work-tree': 'folder', '--git-dir': 'list', '-c|--config-env --namespace': 'text' },
    when: { '--exec-path --upload-pack --receive-pack': RUNS_PROGRAM },
    abbreviates: true,
    always: judgeGitSettings,
    does: EVERYDAY,
    subcommands: {
      'diff show log blame annotate whatchanged shortlog cat-file diff-tree diff-index diff-files range-diff':
        SHOWS,
      'status rev-list ls-tree show-ref show-branch for-each-ref merge-tree name-rev cherry check-ignore check-attr count-objects fsck verify-commit verify-tag version help var':
        { does: EVERYDAY, operands: 'list' },
      // A revision is no option and no path, but a failure prints nothing, as a glob may match nothing.
      'merge-base describe': {
        does: EVERYDAY,
        operands: 'list',
        judge: (use) =>
          use.prints(use.has('--dirty', '--broken') ? null : { paths: [{ text: 'HEAD', glob: true }] }),
      },
      'rev-parse': {
        does: EVERYDAY,
        judge: (use) => use.prints(use.has('--show-toplevel') ? { paths: [{ text: '.' }] } : null),
      },
      'ls-files': {
        does: EVERYDAY,
        operands: 'list',
        judge: (use) =>
          use.prints(use.has('-o', '--others') ? null : { paths: [{ text: './*', glob: true }] }),
      },
      grep: {
        does: EVERYDAY,
        options: { '-e -A -B -C': 'text', '-f': 'read' },
        flags: '-c|--count',
        operands: 'text',
        when: { '-O|--open-files-in-pager': RUNS_PROGRAM },
        judge(use) {
          for (const path of use.operands.slice(use.has('-e', '-f') ? 0 : 1)) use.touch(path, 'read');
        },
      },
      'add stage': { does: EVERYDAY, operands: 'read' },
      commit: {
        does: EVERYDAY,
        options: {
          '-m|--message --author --date -C -c --fixup --squash --trailer': 'text',
          '-F|--file': 'read',
        },
        when: { '--amend': REWRITES, '-n|--no-verify': SKIPS_HOOKS },
      },
      mv: {
        does: EVERYDAY,
        operands: 'move',
        last: 'write',
        when: { '-f|--force': destroys('overwrites a file') },
      },
      'notes sparse-checkout': { subcommands: { 'list show': EVERYDAY } },
      'symbolic-ref': {
        judge: (use) => (use.operands.length > 1 || use.has('-d', '--delete') ? REWRITES : EVERYDAY),
      },
      rm: {
        flags: '-f|--force -n|--dry-run',
        operands: 'text',
        judge(use) {
          for (const path of use.operands) use.touch(path, use.has('--cached', '-n') ? 'list' : 'remove');
          return EVERYDAY;
        },
      },
      init: {
        does: EVERYDAY,
        takes: '-b|--initial-branch',
        operands: 'write',
        when: { '--template': RUNS_PROGRAM },
      },
      clone: {
        does: fetches('clones a repository'),
        takes: '-b|--branch --depth -o|--origin --filter',
        operands: ['text', 'write'],
      },
      'fetch ls-remote': {
        flags: '-f|--force',
        takes: '--depth',
        when: { '--prune-tags': destroys('deletes or moves a tag') },
        judge: fetch,
      },
      pull: { judge: fetch, when: { '-f|--force': DISCARDS } },
      push: {
        flags: '-n|--dry-run -u|--set-upstream',
        takes: '-o|--push-option --repo',
        when: {
          '-f|--force --force-with-lease --mirror': FORCE_PUSHES,
          '-d|--delete --prune': DELETES_REMOTE,
        },
        judge: push,
      },
      checkout: {
        takes: '-b -B --orphan',
        when: { '-f|--force -p|--patch --ours --theirs --pathspec-from-file': DISCARDS, '-B': REWRITES },
        judge: checkout,
      },
      switch: {
        does: EVERYDAY,
        takes: '-c|--create -C|--force-create',
        when: { '-f|--force --discard-changes': DISCARDS, '-C': REWRITES },
      },
      restore: {
        flags: '-S|--staged -W|--worktree',
        takes: '-s|--source',
        operands: 'write',
        judge: (use) => (use.has('--staged') && !use.has('--worktree') ? EVERYDAY : DISCARDS),
      },
      reset: { does: EVERYDAY, operands: 'list', when: { '--hard --merge': DISCARDS } },
      clean: {
        does: destroys('deletes untracked files'),
        flags: '-f|--force -x -d',
        takes: '-e|--exclude',
        instead: { '-n|--dry-run': EVERYDAY },
      },
      branch: {
        does: EVERYDAY,
        flags: '-C -d|--delete -m|--move -c|--copy -a|--all -r|--remotes',
        when: { '-D -M -C -f|--force': destroys('deletes or overwrites a branch') },
      },
      tag: {
        does: EVERYDAY,
        options: { '-m|--message': 'text', '-F|--file': 'read' },
        when: { '-d|--delete -f|--force': destroys('deletes or moves a tag') },
      },
      stash: {
        does: EVERYDAY,
        flags: '-u|--include-untracked -k|--keep-index -q|--quiet -a|--all',
        options: { '-m|--message': 'text' },
        subcommands: {
          'push save list show pop apply branch': EVERYDAY,
          'drop clear': destroys('drops stashed work'),
        },
      },
      'merge cherry-pick revert': {
        does: EVERYDAY,
        options: { '-m|--message -X|--strategy-option': 'text' },
        when: { '--no-verify': SKIPS_HOOKS, '--strategy': RUNS_PROGRAM },
      },
      rebase: { does: REWRITES, options: { '-x|--exec': 'shell' }, instead: IN_PROGRESS },
      'apply am': {
        does: unusual('applies a patch that may change any file'),
        instead: { '--check': EVERYDAY, ...IN_PROGRESS },
      },
      'format-patch archive': {
        does: EVERYDAY,
        options: { '-o|--output|--output-directory': 'write' },
        when: { '--remote --exec': RUNS_PROGRAM },
      },
      'filter-branch filter-repo replace update-ref': REWRITES,
      'checkout-index read-tree': DISCARDS,
      prune: destroys('deletes unreachable commits'),
      gc: { does: EVERYDAY, when: { '--prune': destroys('deletes unreachable commits') } },
      reflog: {
        does: EVERYDAY,
        operands: 'text',
        subcommands: { 'expire delete drop': destroys('deletes the record that recovers lost commits') },
      },
      remote: {
        does: EVERYDAY,
        flags: '-v|--verbose',
        subcommands: {
          'show get-url': EVERYDAY,
          'update prune': FETCHES,
          'add set-url rename remove rm': unusual('changes where git pushes and fetches'),
        },
      },
      worktree: {
        subcommands: {
          'list prune lock unlock': EVERYDAY,
          add: { does: EVERYDAY, takes: '-b -B', operands: ['write', 'text'], when: { '-B': REWRITES } },
          remove: { does: EVERYDAY, operands: 'write', when: { '-f|--force': DISCARDS } },
        },
      },
      submodule: {
        does: EVERYDAY,
        flags: '-q|--quiet',
        subcommands: {
          'status summary init sync': EVERYDAY,
          'update deinit': { does: FETCHES, when: { '-f|--force': DISCARDS } },
          add: fetches('adds a submodule'),
          foreach: { does: EVERYDAY, flags: '--recursive', wraps: { shell: true } },
        },
      },
      bisect: {
        subcommands: {
          'start good bad old new skip reset log': EVERYDAY,
          run: { does: EVERYDAY, wraps: {} },
        },
      },
      config: {
        flags: '-e|--edit -l|--list',
        options: { '-f|--file': 'write' },
        operands: 'text',
        judge: config,
      },
      'credential credential-*': exposes('reads or changes stored logins'),
      'send-email imap-send': messages('sends patches by mail'),
      'send-pack http-push': publishes('pushes to a remote'),
      'lfs subtree svn': {
        takes: '-P|--prefix',
        subcommands: {
          'push dcommit': publishes('pushes to a remote'),
          'ls-files status': EVERYDAY,
          'pull fetch': FETCHES,
        },
      },
    },
    examples: {
      everyday: [
        'git status',
        'git -C packages/app --no-pager log --oneline -5',
        'git add -A && git commit -m "Explain git push --force"',
        'git checkout -b topic',
        'git checkout main',
        'git restore --staged src/a.ts',
        'git branch -d merged',
        'git stash pop',
        'git clean -nd',
        'git fetch origin',
        'git config user.name',
        'git grep -c TODO',
        'git switch -c topic',
        'git diff $(git merge-base HEAD main)',
        'git push --help',
        'git diff --name-only | xargs wc -l',
      ],
      unusual: [
        'git -c core.pager=./evil log',
        'git shipit',
        'HUSKY=0 git commit -m wip',
        'git am fix.patch',
        'git -C /srv/other status',
        'git commit -nm wip',
      ],
      'publish.external': ['git push', 'git -C app push -u origin topic'],
      'publish.external write.destructive': ['git push -f', 'git push origin +main', 'git push origin :old'],
      'write.destructive': [
        'git reset --hard HEAD~1',
        'git reset --har',
        'git checkout -- .',
        'git checkout src/a.ts',
        'git restore .',
        'git clean -fdx',
        'git branch -D topic',
        'git stash drop',
        'git commit --amend',
        'git rebase main',
        'git rm src/a.ts',
        'git mv -f a.ts b.ts',
        'git checkout bin/setup',
        'git worktree add -B main copy',
      ],
      'write.destructive read.external': ['git fetch -f origin main:main', 'git fetch --prune --prune-tags'],
      'access.grant': [
        'git config core.hooksPath /dev/null',
        'git show HEAD:.env',
        'git credential fill',
        'git grep -e KEY .env',
      ],
      'machine.admin': ['git config --global user.name Dev'],
    },
  },
];
