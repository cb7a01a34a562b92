import {
  destroys,
  EVERYDAY,
  exposes,
  fetches,
  unusual,
  type Does,
  type Program,
  type Use,
} from '../../program.ts';
import { DISCARDS, FETCHES, REWRITES, RUNS_PROGRAM } from './effects.ts';
import { LOOKING } from './looking.ts';
import { REMOTES } from './remotes.ts';
import { config, judgeGitSettings } from './settings.ts';

const SKIPS_HOOKS = unusual('skips the git hooks');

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
      ...LOOKING,
      ...REMOTES,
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
        'git grep API_KEY',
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
        'git grep --no-index API_KEY',
      ],
      'machine.admin': ['git config --global user.name Dev'],
    },
  },
];
