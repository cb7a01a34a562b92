import { EVERYDAY, type Usage } from '../../program.ts';
import { HERE, scriptAndFiles } from '../common.ts';
import { rootsWithSecrets, SEARCHES_FOR_CREDENTIALS } from '../credential-search.ts';
import { RUNS_PROGRAM } from './effects.ts';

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

/** The subcommands that only look. */
export const LOOKING: Usage['subcommands'] = {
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
    judge: (use) => use.prints(use.has('-o', '--others') ? null : { paths: [{ text: './*', glob: true }] }),
  },
  grep: {
    does: EVERYDAY,
    options: { '-e -A -B -C': 'text', '-f': 'read' },
    flags: '-c|--count -l|--name-only|--files-with-matches -i|--ignore-case -v|--invert-match',
    operands: 'text',
    when: { '-O|--open-files-in-pager': RUNS_PROGRAM },
    judge(use) {
      const [patterns, files] = scriptAndFiles(use);
      for (const path of files) use.touch(path, 'read');
      const seesAll = use.has('--no-index', '--no-exclude-standard') && !use.has('-l', '-c');
      const roots = files.length > 0 ? files : [HERE];
      if (rootsWithSecrets(use, { patterns, roots, seesAll }).length > 0) use.add(SEARCHES_FOR_CREDENTIALS);
    },
  },
};
