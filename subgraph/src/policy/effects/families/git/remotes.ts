import {
  destroys,
  EVERYDAY,
  fetches,
  messages,
  publishes,
  unusual,
  type Arg,
  type Does,
  type Usage,
  type Use,
} from '../../program.ts';
import { DISCARDS, FETCHES, REWRITES } from './effects.ts';

const FORCE_PUSHES = destroys('force-pushes');
const DELETES_REMOTE = destroys('deletes a remote branch or tag');

function push(use: Use): Does {
  if (use.has('--dry-run')) return fetches('tries a push without making it');
  if (use.operands.some(({ text }) => text.startsWith('+'))) use.add(FORCE_PUSHES);
  if (use.operands.some(({ text }) => /^:./.test(text))) use.add(DELETES_REMOTE);
  // A remote given as a URL may hold a password.
  return publishes(`pushes to ${use.operands[0]?.text.replace(/\/\/[^/]*@/, '//') ?? 'its remote'}`);
}

function fetch(use: Use): Does {
  const overwrites = ({ text }: Arg) =>
    (text.startsWith('+') || use.has('--force')) && /:(?!refs\/remotes)/.test(text);
  if (use.operands.slice(1).some(overwrites)) return [...FETCHES, REWRITES];
  return /:|^[./~]/.test(use.operands[0]?.text ?? '') ? fetches('fetches from another repository') : FETCHES;
}

/** The subcommands that talk to another repository or host. */
export const REMOTES: Usage['subcommands'] = {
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
  remote: {
    does: EVERYDAY,
    flags: '-v|--verbose',
    subcommands: {
      'show get-url': EVERYDAY,
      'update prune': FETCHES,
      'add set-url rename remove rm': unusual('changes where git pushes and fetches'),
    },
  },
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
};
