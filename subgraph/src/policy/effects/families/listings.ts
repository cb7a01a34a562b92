import { EVERYDAY, unusual, type Arg, type Program, type Use } from '../program.ts';
import { HERE, NAMES_PROGRAM } from './common.ts';

const below = (folder: Arg, name: string): Arg => ({ ...folder, text: `${folder.text}/${name}`, glob: true });

const FIND_RUNS = new Set(['-exec', '-execdir', '-ok', '-okdir']);
const FIND_WRITES = new Set(['-fprint', '-fprint0', '-fprintf', '-fls']);

/** Puts the paths that a search finds where a command has `{}`. */
const filledWith = (command: readonly Arg[], found: readonly Arg[]) =>
  command.flatMap((word) =>
    word.text.includes('{}')
      ? found.map((path) => ({
          ...path,
          hidden: path.hidden || word.hidden,
          text: word.text.replaceAll('{}', () => path.text),
        }))
      : [word],
  );

function find(use: Use): void {
  const args = use.args.slice(
    Math.max(
      0,
      use.args.findIndex(({ text }) => !/^-[HLPEXdsx]$/.test(text)),
    ),
  );
  const firstTest = args.findIndex(({ text }) => /^[-(!]/.test(text));
  const given = firstTest < 0 ? args : args.slice(0, firstTest);
  const roots = given.length > 0 ? given : [HERE];
  for (const root of roots) use.touch(root, 'list');
  // A name narrows what is found only if it comes before the action, and nothing negates it or offers another way.
  const action = args.findIndex(({ text }) => FIND_RUNS.has(text) || /^-(?:delete|print)/.test(text));
  const tests = action < 0 ? args : args.slice(0, action);
  const names = tests.filter((_, at) => /^-i?(?:name|path)$/.test(tests[at - 1]?.text ?? '')).slice(0, 8);
  const isNarrowed = names.length > 0 && !args.some(({ text }) => /^(?:-o|-or|-not|!|,)$/.test(text));
  const patterns = [...names.map(({ text }) => text), ...(isNarrowed ? [] : ['*'])];
  const choosesNames = tests.some(
    ({ text }, at) =>
      /^-i?(?:name|path|regex)$/.test(text) &&
      !/^(?:-not|!)$/.test(tests[at - 1]?.text ?? '') &&
      tests[at + 1]?.text !== '*' &&
      tests[at + 2]?.text !== '-prune',
  );
  const found: Arg[] = roots
    .slice(0, 8)
    .flatMap((root) =>
      patterns.map((pattern) => ({ ...below(root, pattern), sweeps: !choosesNames && pattern === '*' })),
    );
  if (roots.length > 8 || args.some(({ text }) => text === '-files0-from'))
    found.push({ text: '$found', hidden: true });
  let printsPaths = true;
  for (let at = given.length; at < args.length; at++) {
    const { text, hidden } = args[at]!;
    if (text === '-delete') for (const path of found) use.touch(path, 'remove');
    else if (FIND_WRITES.has(text) && args[at + 1]) use.touch(args[++at]!, 'write');
    else if (FIND_RUNS.has(text)) {
      const command = [];
      while (
        ++at < args.length &&
        args[at]!.text !== ';' &&
        !(args[at]!.text === '+' && args[at - 1]!.text === '{}')
      )
        command.push(args[at]!);
      for (const path of found) use.run(filledWith(command, [path]));
    } else if (hidden && !/^-i?(?:name|path|newer|mtime)$/.test(args[at - 1]?.text ?? ''))
      use.add(unusual('has an argument that a variable hides'));
    if (FIND_RUNS.has(text) || text === '-printf' || text === '-ls') printsPaths = false;
  }
  use.prints(printsPaths ? { paths: found } : null);
}

function fd(use: Use): void {
  const runs = use.args.findIndex(({ text }) => /^(?:-[a-zA-Z]*[xX]|--exec(?:-batch)?)$/.test(text));
  const own = new Set(runs < 0 ? use.args : use.args.slice(0, runs));
  const roots = use.operands.slice(1).filter((word) => own.has(word));
  for (const root of roots) use.touch(root, 'list');
  const name = use.has('--hidden', '--unrestricted') ? '.*' : '*';
  const found = (roots.length > 0 ? roots : [HERE]).map((root) => below(root, name));
  if (runs < 0)
    return use.has('--exec', '--exec-batch') ? use.add(NAMES_PROGRAM) : use.prints({ paths: found });
  const command = use.args.slice(runs + 1);
  use.run(
    command.some(({ text }) => text.includes('{}')) ? filledWith(command, found) : [...command, ...found],
  );
}

export const LISTINGS: readonly Program[] = [
  {
    names: 'ls dir eza exa tree du df stat realpath readlink',
    does: EVERYDAY,
    options: { '-I|--ignore --exclude --format --printf': 'text' },
    operands: 'list',
    judge(use) {
      if (use.program === 'tree' && use.has('-o')) use.add(unusual('writes its listing to a file'));
      const namesAlone = use.program === 'ls' && use.args.every(({ text }) => !/^-.*[^1dtr]/.test(text));
      const listed = use.operands.length > 0 ? use.operands : [HERE];
      if (namesAlone) use.prints({ paths: listed.map((path) => (path.glob ? path : below(path, '*'))) });
    },
    examples: {
      everyday: ['ls -la src', 'ls .env', 'du -sh node_modules'],
      unusual: ['ls /etc'],
      'access.grant': ['ls ~/.ssh'],
    },
  },
  {
    names: 'find',
    does: EVERYDAY,
    wholeOptions: true,
    operands: 'text',
    judge: find,
    examples: {
      everyday: [
        'find . -name "*.ts" -exec wc -l {} +',
        'find . -name "*.pyc" -delete',
        'find src -type f | xargs grep TODO',
        'find . -type f | xargs grep TODO',
        'find . -type f | xargs wc -l',
        'find src -type f -exec cat {} +',
        'find . -name "*.ts" -o -name "*.js" | xargs grep API_KEY',
      ],
      'write.destructive': [
        'find . -delete -name "*.pyc"',
        'find src -exec rm {} \\;',
        'find . ! -name "*.pyc" -delete',
      ],
      'access.grant': [
        'find . -name .env -exec cat {} \\;',
        'find . -type f -exec cat {} +',
        'find . -type f -not -path "./.git/*" | xargs head',
        'find . -type f -print0 | xargs -0 grep SECRET',
      ],
    },
  },
  {
    names: 'fd fdfind',
    does: EVERYDAY,
    flags: '-H|--hidden -u|--unrestricted -x|--exec -X|--exec-batch',
    options: {
      '-e|--extension -t|--type -E|--exclude -d|--max-depth': 'text',
      '--base-directory --search-path': 'folder',
    },
    operands: 'text',
    judge: fd,
    examples: { everyday: ['fd -e ts . src'], 'write.destructive': ['fd -e ts -x rm'] },
  },
];
