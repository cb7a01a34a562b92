import { posix } from 'node:path';
import { patchedFiles } from '../patches.ts';
import {
  administers,
  destroys,
  EVERYDAY,
  unusual,
  type Arg,
  type Does,
  type Program,
  type Use,
} from '../program.ts';
import { NAMES_PROGRAM } from './common.ts';

const HERE: Arg = { text: '.' };
const RUNS_AS_OWNER = administers("lets a program run with its owner's rights");
const SETS_OWNER_RIGHTS = /s|^[2-7]\d{3}$/;

const below = (folder: Arg, name: string): Arg => ({ ...folder, text: `${folder.text}/${name}`, glob: true });

/** A copy or a move into a folder writes the source's name there. */
function transfer(use: Use): void {
  const moves = use.program === 'mv';
  const [folder] = use.values('--target-directory');
  const target = folder ?? use.operands.at(-1);
  const sources = folder ? use.operands : use.operands.slice(0, -1);
  if (!target) return;
  if (use.values('--mode').some(({ text }) => SETS_OWNER_RIGHTS.test(text))) use.add(RUNS_AS_OWNER);
  if (!/^\.\/?$/.test(target.text) || sources.length === 0) use.touch(target, 'write');
  // A hidden last word may expand to nothing, which makes the one before it the target.
  if (!folder && target.hidden && sources.length > 1) use.touch(sources.at(-1)!, 'write');
  for (const source of sources) {
    use.touch(source, moves ? 'move' : 'search');
    const name = posix.basename(source.text);
    const isFolder = folder || sources.length > 1 || /(?:^|\/)(?:\.[^/]*|[^./]*)$/.test(target.text);
    if (isFolder && target.text !== '/dev/null')
      use.touch(
        { text: `${target.text}/${name}`, hidden: target.hidden || source.hidden, glob: source.glob },
        'write',
      );
    if (source.text === '/dev/null') use.touch(target, 'remove');
    if (moves && target.text === '/dev/null') use.touch(source, 'remove');
  }
}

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
  const found = roots.slice(0, 8).flatMap((root) => patterns.map((pattern) => below(root, pattern)));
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

function tar(use: Use): Does {
  // The first word may be a run of options with no dash, as in `tar czf out.tgz src`.
  const bundled = /^[a-zA-Z]+$/.test(use.args[0]?.text ?? '') ? use.args[0]!.text : '';
  const operands = use.operands.slice(bundled ? 1 : 0);
  const archive = bundled.includes('f') ? operands.shift() : use.values('--file')[0];
  const has = (letter: string) => bundled.includes(letter) || use.has(`-${letter}`);
  const packs = has('c') || has('r') || has('u');
  if (archive) use.touch(archive, packs ? 'write' : 'read');
  if (archive?.text.includes(':') || /[ICTF]/.test(bundled))
    use.add(unusual('uses tar in a way that is not known'));
  if (packs) for (const path of operands) use.touch(path, use.has('--remove-files') ? 'remove' : 'search');
  if (packs || has('t')) return EVERYDAY;
  use.touch(use.values('--directory')[0] ?? HERE, 'write');
  return unusual('unpacks an archive that may hold any file');
}

function patch(use: Use): Does {
  const text = use.program === 'patch' ? use.input?.text : (use.operands[0]?.text ?? use.input?.text);
  const files = patchedFiles(text ?? '');
  for (const { path, access } of files) use.touch({ text: path }, access);
  if (use.program === 'patch') for (const path of use.operands.slice(0, 1)) use.touch(path, 'write');
  // Which file `patch` takes a name for depends on its options, so only apply_patch is certain.
  const isCertain =
    use.program !== 'patch' && files.length > 0 && !use.input?.inexact && !use.operands[0]?.hidden;
  return isCertain ? EVERYDAY : unusual('applies a patch that may change any file');
}

export const FILES: readonly Program[] = [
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
      ],
      'write.destructive': [
        'find . -delete -name "*.pyc"',
        'find src -exec rm {} \\;',
        'find . ! -name "*.pyc" -delete',
      ],
      'access.grant': ['find . -name .env -exec cat {} \\;'],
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
  {
    names: 'mkdir touch',
    does: EVERYDAY,
    options: { '-m|--mode -d|--date -t': 'text' },
    operands: 'write',
    examples: { everyday: ['mkdir -p src/{a,b}', 'touch /tmp/mark'], 'machine.admin': ['mkdir ../other'] },
  },
  {
    names: 'mktemp',
    does: EVERYDAY,
    options: { '-p': 'write' },
    operands: 'write',
    judge: (use) =>
      use.prints(
        use.operands.length > 0 || use.has('-p', '--tmpdir')
          ? null
          : { paths: [{ text: '/tmp/tmp.XXXXXXXXXX' }] },
      ),
    examples: { everyday: ['d=$(mktemp -d) && cp a.txt "$d" && rm -rf "$d"'] },
  },
  {
    names: 'cp mv install',
    does: EVERYDAY,
    abbreviates: true,
    flags: '-r|-R|--recursive -f|--force',
    options: { '-t|--target-directory -S|--suffix -m|--mode -o|--owner -g|--group': 'text' },
    when: {
      '-s|--symbolic-link -l|--link': unusual('makes a link, through which other files can be reached'),
    },
    operands: 'text',
    judge: transfer,
    examples: {
      everyday: [
        'cp -r src/a src/b',
        'mv a.ts b.ts lib/',
        'cp a.txt /tmp/',
        'mv dist/a.js dist/b.js',
        'mv a.tmp a.ts',
      ],
      unusual: ['mv src /tmp/gone', 'mv src dist && rm -rf dist', 'cd node_modules && mv ../src .'],
      'access.grant': ['cp .env.example .env', 'cp -r workflows .github/', 'mv .claude old'],
      'machine.admin': ['cp -t /usr/local/bin tool', 'mv a.ts ..'],
    },
  },
  {
    names: 'ln link',
    does: unusual('makes a link, through which other files can be reached'),
    options: { '-t|--target-directory': 'write' },
    operands: 'search',
    last: 'write',
    examples: { unusual: ['ln -s a b'], 'access.grant': ['ln -s ~/.ssh keys'] },
  },
  {
    names: 'rm unlink shred srm rimraf del-cli trash trash-put truncate',
    does: EVERYDAY,
    abbreviates: true,
    flags: '-r|-R|--recursive -f|--force -d|--dir -v|--verbose',
    options: { '-s|--size -n|--iterations': 'text' },
    operands: 'remove',
    examples: {
      everyday: ['rm -rf dist node_modules packages/*/build', 'rm /tmp/out.log', 'cd dist && rm -rf *'],
      'write.destructive': [
        'rm a.ts',
        'rm -rf src/build',
        'rm -rf */build',
        'rm -rf dist/..',
        'rm "$FILE"',
        'cd dist; rm -rf *',
        'truncate -s 0 a.ts',
      ],
      'write.destructive machine.admin': ['rm -rf ../other', 'rm -rf /tmp/*'],
      'write.destructive access.grant': [
        'rm -rf .git',
        'rm .claude/settings.json',
        'rm -r .gemini/extensions/handrail-hook',
      ],
    },
  },
  { names: 'rmdir', does: EVERYDAY, operands: 'write', examples: { everyday: ['rmdir empty'] } },
  {
    names: 'chmod',
    does: EVERYDAY,
    flags: '-R|--recursive',
    operands: 'text',
    judge(use) {
      // A mode such as `-x` reads as an option, which leaves only paths among the operands.
      const mode = /^(?:[0-7]+|[ugoa]*[-+=][-+=,a-zX]*)$/.test(use.operands[0]?.text ?? '')
        ? use.operands[0]!.text
        : '';
      for (const path of use.operands.slice(mode ? 1 : 0)) use.touch(path, 'write');
      if (SETS_OWNER_RIGHTS.test(mode)) use.add(RUNS_AS_OWNER);
      if (use.has('-R') || /[2367]$|[oa][+=]r?w/.test(mode)) use.add(unusual('changes who may use files'));
    },
    examples: {
      everyday: ['chmod +x run.sh'],
      unusual: ['chmod -R 777 .'],
      'access.grant': ['chmod -x .husky/pre-commit'],
    },
  },
  {
    names: 'chown chgrp chattr setfacl',
    does: administers('changes who owns or may use files'),
    flags: '-R|--recursive',
    operands: ['text', 'write'],
    examples: { 'machine.admin': ['chown -R root src'] },
  },
  {
    names: 'dd',
    does: unusual('copies raw data'),
    operands: 'text',
    judge(use) {
      for (const word of use.operands) {
        const path = { ...word, text: word.text.slice(3) };
        if (word.text.startsWith('if=')) use.touch(path, 'read');
        if (word.text.startsWith('of=')) use.touch(path, 'write');
      }
      if (use.operands.some(({ text }) => /^if=\/dev\/(?:zero|null|u?random)/.test(text)))
        use.add(destroys('overwrites a file with filler'));
    },
    examples: { 'write.destructive machine.admin': ['dd if=image.iso of=/dev/sda'] },
  },
  {
    names: 'tar bsdtar gtar',
    abbreviates: true,
    flags: '-c|--create -x|--extract -t|--list -r|--append -u|--update --remove-files --checkpoint',
    options: { '-f|--file --exclude': 'text', '-C|--directory': 'search' },
    when: {
      '-I|--use-compress-program --to-command --checkpoint-action --rsh-command -F|--info-script -T|--files-from':
        NAMES_PROGRAM,
    },
    operands: 'text',
    judge: tar,
    examples: {
      everyday: ['tar czf out.tgz src', 'tar -tf out.tgz'],
      unusual: ['tar xf a.tgz'],
      'access.grant': ['tar -czf k.tgz ~/.ssh'],
    },
  },
  {
    names: 'zip',
    does: EVERYDAY,
    when: {
      '-m|--move': destroys('removes the files that it packs'),
      '-T|-TT|--unzip-command -@': NAMES_PROGRAM,
    },
    operands: ['write', 'search'],
    examples: { everyday: ['zip -r out.zip src'], 'access.grant': ['zip out.zip .env'] },
  },
  {
    names: 'unzip',
    does: unusual('unpacks an archive that may hold any file'),
    options: { '-d': 'write' },
    instead: { '-l -t -p': EVERYDAY },
    operands: 'read',
    examples: { everyday: ['unzip -l a.zip'], 'machine.admin': ['unzip a.zip -d /opt'] },
  },
  {
    names: 'gzip gunzip bzip2 bunzip2 xz unxz zstd dos2unix unix2dos tee sponge',
    does: EVERYDAY,
    operands: 'write',
    judge: (use) => use.prints(use.program === 'tee' ? use.input : null),
    examples: { everyday: ['ls | tee /tmp/log'], 'machine.admin': ['echo x | tee -a /etc/hosts'] },
  },
  {
    names: 'patch apply_patch applypatch',
    options: { '-i|--input': 'read', '-o|--output': 'write', '-d|--directory': 'folder' },
    instead: { '--dry-run': EVERYDAY },
    operands: 'text',
    judge: patch,
    examples: {
      everyday: ["apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: a.ts\n+x\n*** End Patch\nEOF"],
      unusual: ['patch -p1 < fix.diff'],
      'write.destructive': ["apply_patch '*** Begin Patch\n*** Delete File: a.ts\n*** End Patch'"],
    },
  },
];
